// Turning a flight, about its own axes or about a fixed up.
#include "control/flight_state.h"

// The rotation is stored in floats, so a view this near to level, in radians, is level.
static const double FLIGHT_LEVEL_PRECISION = 1e-6;

// A view that is rolled by less than this takes its heading from its right side.
static const double FLIGHT_SLIGHT_ROLL = 1e-4;

static quat flight_level(const dg_flight_draft *draft) {
    return dg_quat_between(VEC3_UP, draft->up, VEC3_BACK);
}

// The right side of an upright view gives a heading even when it looks straight up or down.
static dg_yaw_pitch flight_angles(const dg_flight_draft *draft, quat level) {
    quat view = quat_mul(quat_inverse(level), draft->rotation);
    vec3 right = quat_right(view);
    dg_yaw_pitch angles = dg_look_angles(quat_forward(view), 0);
    if (fabs(right.y) < FLIGHT_SLIGHT_ROLL && quat_up(view).y > -FLIGHT_SLIGHT_ROLL) {
        angles.yaw = dg_atan2(-right.z, right.x);
    }
    return angles;
}

quat dg_flight_heading(const dg_flight_draft *draft) {
    quat level = flight_level(draft);
    return quat_mul(level, dg_quat_yaw_pitch(flight_angles(draft, level).yaw, 0));
}

static void turn_about_fixed_up(dg_flight_draft *draft, vec3 angles) {
    quat level = flight_level(draft);
    dg_yaw_pitch from = flight_angles(draft, level);
    double limit = dg_min(draft->settings->pitch_limit, DG_PI / 2);
    double pitch = dg_clamp(from.pitch + angles.x, -limit, limit);
    quat turned = quat_mul(level, dg_quat_yaw_pitch(from.yaw + angles.y, pitch));
    // Levelling a level view again in every step would let rounding make it creep.
    double change =
        2 * vec3_length(quat_axis_part(quat_mul(turned, quat_inverse(draft->rotation))));
    if (!vec3_is_zero(angles) || change > FLIGHT_LEVEL_PRECISION) draft->rotation = turned;
}

void dg_flight_turn(dg_flight_draft *draft, vec3 angles) {
    if (draft->settings->fixed_up) {
        turn_about_fixed_up(draft, angles);
    } else {
        draft->rotation = quat_mul(draft->rotation, dg_quat_from_turn(angles));
    }
}
