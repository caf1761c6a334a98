// The rows for shots of more than one target.
#include "base/lens.h"
#include "def/rows.h"

static const char *const GROUP_FITS[] = {"dolly", "zoom", "both"};

// clang-format off
static const dg_field GROUP_FIELDS[] = {
    CHOICE(group.fit, GROUP_FITS, DG_GROUP_FIT_BOTH,
           "How a group is fitted. Both widens the lens once the dolly is at its limit."),
    NUMBER(group.yaw, ANGLE, DEG(-360), DEG(360), 0, "A group camera's turn to the left."),
    NUMBER(group.pitch, ANGLE, DEG(-90), DEG(90), DEG(-30), "A group camera's tilt upwards."),
    FLAG(group.use_aim, false, "Takes a group camera's yaw and pitch from the aim instead."),
    NUMBER(group.padding, NONE, 0, 0.45, 0.1,
           "The share of the viewport that is kept empty at each edge."),
    NUMBER(group.min_radius, LENGTH, 0, 1e6, 1,
           "A member with a smaller radius counts as having this one."),
    NUMBER(group.distance, LENGTH, 0.01, 1e6, 15,
           "How far the eye is behind the group's centre when it does not dolly."),
    NUMBER(group.distance_min, LENGTH, 0.01, 1e6, 7, "The nearest that the eye dollies."),
    NUMBER(group.distance_max, LENGTH, 0.01, 1e6, 30, "The furthest that the eye dollies."),
    NUMBER(group.fov_y_min, ANGLE, DG_MIN_FOV, DG_MAX_FOV, DEG(20),
           "The narrowest that a perspective lens zooms."),
    NUMBER(group.fov_y_max, ANGLE, DG_MIN_FOV, DG_MAX_FOV, DEG(80),
           "The widest that a perspective lens zooms."),
    NUMBER(group.height_min, LENGTH, 1e-4, 1e7, 6, "The least that an orthographic lens shows."),
    NUMBER(group.height_max, LENGTH, 1e-4, 1e7, 50, "The most that an orthographic lens shows."),
    NUMBER(group.widen_half_life, TIME, 0, 60, 0.08,
           "Time for the view to get halfway to a wider fit."),
    NUMBER(group.tighten_half_life, TIME, 0, 60, 0.5,
           "Time for the view to get halfway to a tighter fit."),
    NUMBER(group.fade_time, TIME, 0, 60, 1.5,
           "Time for a member to gain its influence on joining, or to lose it on leaving."),

    NUMBER(lock_on.target_x, NONE, 0, 1, 0.52,
           "Where the locked target is drawn, from the left of the viewport."),
    NUMBER(lock_on.target_y, NONE, 0, 1, 0.42,
           "Where the locked target is drawn, from the top of the viewport."),
    NUMBER(lock_on.target_height, LENGTH, -1e4, 1e4, 1.5,
           "The height above the locked target of the point that is drawn there."),
    NUMBER(lock_on.half_life, TIME, 0, 60, 0.1,
           "Time for a locked view to get halfway to where it belongs."),
    NUMBER(lock_on.max_yaw_speed, ANGULAR_SPEED, 0, DEG(3600), DEG(200),
           "The fastest that a locked view swings round. 0 is unlimited."),
    NUMBER(lock_on.pitch_min, ANGLE, DEG(-89), DEG(89), DEG(-45),
           "The lowest that a locked view looks."),
    NUMBER(lock_on.pitch_max, ANGLE, DEG(-89), DEG(89), DEG(25),
           "The highest that a locked view looks."),
    NUMBER(lock_on.close_distance, LENGTH, 0.01, 1e6, 1.5,
           "Nearer than this over the ground, the locked target steers less and less."),
};
// clang-format on

const dg_rows dg_group_rows = {GROUP_FIELDS, COUNT_OF(GROUP_FIELDS)};
