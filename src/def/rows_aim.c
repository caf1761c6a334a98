// The rows for the aim control.
#include "def/rows.h"

// clang-format off
static const dg_field AIM_FIELDS[] = {
    NUMBER(aim.mouse_sensitivity, ANGLE, 0, DEG(90), DEG(0.1),
           "The turn for each unit of mouse movement."),
    NUMBER(aim.stick_yaw_speed, ANGULAR_SPEED, 0, DEG(3600), DEG(200),
           "The turn rate with the stick fully to one side."),
    NUMBER(aim.stick_pitch_speed, ANGULAR_SPEED, 0, DEG(3600), DEG(120),
           "The tilt rate with the stick fully up or down."),
    NUMBER(aim.stick_dead_zone, NONE, 0, 0.95, 0.15,
           "The share of the stick's radius that does nothing."),
    NUMBER(aim.stick_curve, NONE, 0.25, 8, 2,
           "The exponent of the stick's response. Larger is finer near the centre."),
    NUMBER(aim.stick_ramp_time, TIME, 0, 10, 0.15,
           "Time for the stick to go from rest to full speed."),
    FLAG(aim.invert_yaw, false, "Swaps left and right."),
    FLAG(aim.invert_pitch, false, "Swaps up and down."),
    FLAG(aim.limit_yaw, false, "Keeps yaw between aim.yaw_min and aim.yaw_max."),
    NUMBER(aim.yaw_min, ANGLE, DEG(-360), DEG(360), DEG(-180), "The furthest yaw to the right."),
    NUMBER(aim.yaw_max, ANGLE, DEG(-360), DEG(360), DEG(180), "The furthest yaw to the left."),
    NUMBER(aim.pitch_min, ANGLE, DEG(-90), DEG(90), DEG(-80), "The lowest that the aim looks."),
    NUMBER(aim.pitch_max, ANGLE, DEG(-90), DEG(90), DEG(70), "The highest that the aim looks."),
    NUMBER(aim.rest_pitch, ANGLE, DEG(-90), DEG(90), DEG(-15),
           "The pitch that a new aim starts with, and that recentring returns to."),
    NUMBER(aim.zoom_step, LENGTH, 0, 1e6, 0.5, "The distance that one notch of zoom changes."),
    NUMBER(aim.zoom_min, LENGTH, -1e6, 0, -2.5, "The least that zoom adds to the rig's distance."),
    NUMBER(aim.zoom_max, LENGTH, 0, 1e6, 6, "The most that zoom adds to the rig's distance."),
    FLAG(aim.recenter, false, "Turns back to the subject's heading when the player stops looking."),
    NUMBER(aim.recenter_delay, TIME, 0, 600, 1.5, "Time without look input before recentring."),
    NUMBER(aim.recenter_half_life, TIME, 0, 60, 0.5, "Time for recentring to close half its gap."),
    NUMBER(aim.recenter_max_speed, ANGULAR_SPEED, 0, DEG(3600), 0,
           "The fastest that recentring changes the yaw, and the pitch. 0 is unlimited."),
};
// clang-format on

const dg_rows dg_aim_rows = {AIM_FIELDS, COUNT_OF(AIM_FIELDS)};
