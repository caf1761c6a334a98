// The rows for the flight control.
#include "def/rows.h"

// clang-format off
static const dg_field FLIGHT_FIELDS[] = {
    FLAG(flight.fixed_up, true, "Keeps the horizon level. Without it the flight rolls and loops."),
    FLAG(flight.level_movement, false,
         "With a fixed up, flying forward keeps its height wherever the view is tilted."),
    FLAG(flight.invert_yaw, false, "Swaps looking left and right."),
    FLAG(flight.invert_pitch, false, "Swaps looking up and down."),
    NUMBER(flight.pitch_limit, ANGLE, 0, DEG(90), DEG(90),
           "With a fixed up, the most that the view tilts either way."),
    NUMBER(flight.speed, SPEED, 0, 1e7, 8, "The speed at full input."),
    NUMBER(flight.boost, NONE, 0, 1000, 4, "The factor on the speed at full boost."),
    NUMBER(flight.speed_ratio, NONE, 1, 10, 1.25, "The factor on the speed for each notch."),
    NUMBER(flight.speed_scale_min, NONE, 1e-6, 1, 0.01, "The least factor that notches reach."),
    NUMBER(flight.speed_scale_max, NONE, 1, 1e6, 100, "The greatest factor that notches reach."),
    NUMBER(flight.move_half_life, TIME, 0, 600, 0.06,
           "Time for the velocity to close half its gap to the input. 0 has no inertia."),
    NUMBER(flight.coast_half_life, TIME, 0, 600, 0.05,
           "Time for the velocity to halve without movement input."),
    NUMBER(flight.mouse_sensitivity, ANGLE, 0, DEG(90), DEG(0.1),
           "The turn for each unit of mouse movement."),
    NUMBER(flight.turn_speed, ANGULAR_SPEED, 0, DEG(3600), DEG(150),
           "The turn rate with the look stick fully over."),
    NUMBER(flight.roll_speed, ANGULAR_SPEED, 0, DEG(3600), DEG(100),
           "The roll rate at full input, without a fixed up."),
    NUMBER(flight.turn_half_life, TIME, 0, 60, 0.03,
           "Time for the stick's turn and the roll to close half their gap to the input."),
    NUMBER(flight.stick_dead_zone, NONE, 0, 0.95, 0.15,
           "The share of the look stick's radius that does nothing."),
    NUMBER(flight.stick_curve, NONE, 0.25, 8, 2,
           "The exponent of the look stick's response. Larger is finer near the centre."),
    NUMBER(flight.radius, LENGTH, 0.02, 1e4, 0.3,
           "The distance that a flight keeps from the walls of a scene."),
};
// clang-format on

const dg_rows dg_flight_rows = {FLIGHT_FIELDS, COUNT_OF(FLIGHT_FIELDS)};
