#ifndef TESTS_CONTROL_AIMS_H
#define TESTS_CONTROL_AIMS_H

#include "support/check.h"

#define DEG(degrees) ((degrees)*DG_DEGREE)

// Settings are floats, so an angle made from them is this close to its formula.
static const double FLOAT_ANGLE = 1e-6;

static const double RATES[] = {20, 30, 60, 144, 240};
enum { RATE_COUNT = sizeof RATES / sizeof *RATES };

/// The default aim, looking at the horizon.
static inline dg_aim level_aim(void) {
    dg_aim aim = dg_aim_default(NULL);
    aim.pitch = 0;
    return aim;
}

static inline dg_aim limited_aim(float low_degrees, float high_degrees, double yaw_degrees) {
    dg_aim aim = level_aim();
    aim.settings.limit_yaw = true;
    aim.settings.yaw_min = dg_radians(low_degrees);
    aim.settings.yaw_max = dg_radians(high_degrees);
    aim.yaw = DEG(yaw_degrees);
    return aim;
}

/// Applies the same input every frame for a time, the last frame taking what is left.
static inline void hold_input(dg_aim *aim, dg_aim_input input, double seconds, double rate) {
    for (int frame = 0; frame < seconds * rate; frame++) {
        CHECK_OK(dg_aim_apply(aim, &input, dg_clamp(seconds - frame / rate, 0, 1 / rate)));
    }
}

static inline vec3 direction_of(const dg_aim *aim) {
    dg_vec3 direction = {0};
    CHECK_OK(dg_aim_direction(aim, &direction));
    return vec3_widen(direction);
}

static inline dg_movement_basis basis_of(const dg_aim *aim) {
    dg_movement_basis basis = {0};
    CHECK_OK(dg_aim_movement_basis(aim, &basis));
    return basis;
}

#endif
