// Short ways to drive a standalone shake.
#ifndef TESTS_EFFECTS_SHAKES_H
#define TESTS_EFFECTS_SHAKES_H

#include "support/check.h"

static inline dg_shake *shake_for(uint32_t max_impulses, const dg_space *space) {
    dg_shake_config config = dg_shake_config_default(NULL);
    config.max_impulses = max_impulses;
    if (space) config.space = *space;
    dg_shake *shake = NULL;
    CHECK_OK(dg_shake_create(&shake, &config, NULL));
    return shake;
}

static inline void fire(dg_shake *shake, dg_impulse impulse) {
    CHECK_OK(dg_shake_add_impulse(shake, &impulse, NULL));
}

static inline dg_shake_sample shake_through(dg_shake *shake, dg_shake_frame frame) {
    dg_shake_sample sample = {0};
    CHECK_OK(dg_shake_update(shake, &frame, &sample));
    return sample;
}

static inline dg_effects_report after(dg_shake *shake, double dt) {
    return shake_through(shake, (dg_shake_frame){.dt = dt}).effects;
}

/// Holds the eye a distance to the right.
static inline dg_impulse push_right(float distance, float seconds) {
    return (dg_impulse){.wave = DG_WAVE_PUSH, .hold = seconds, .translation = {distance, 0, 0}};
}

static inline vec3 turn_of(dg_effects_report effects) {
    return (vec3){effects.pitch, effects.yaw, effects.roll};
}

#endif
