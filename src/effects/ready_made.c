// Ready-made impulses, and the default noise.
#include "base/space.h"

#include <dollygrip/effects.h>
#include <dollygrip/rig.h>

// At strength 1, in the default space.
static const dg_impulse READY_MADE_IMPULSES[] = {
    [DG_IMPULSE_HIT] = {.attack = 0.02f,
                        .hold = 0.04f,
                        .decay = 0.5f,
                        .wave = DG_WAVE_NOISE,
                        .frequency = 15,
                        .translation = {0.06f, 0.06f, 0.03f},
                        .yaw = (float)(2.5 * DG_DEGREE),
                        .pitch = (float)(3 * DG_DEGREE),
                        .roll = (float)(2 * DG_DEGREE)},
    [DG_IMPULSE_RECOIL] = {.attack = 0.03f,
                           .decay = 0.3f,
                           .wave = DG_WAVE_PUSH,
                           .translation = {0, 0, 0.05f},
                           .pitch = (float)(2 * DG_DEGREE)},
    [DG_IMPULSE_LENS_KICK] = {.attack = 0.08f, .decay = 0.5f, .wave = DG_WAVE_PUSH, .zoom = 0.2f},
};

dg_status dg_impulse_init(dg_impulse *out, dg_impulse_kind kind, float strength,
                          const dg_space *space) {
    if (!DG_GIVEN(out)) return DG_ERROR_ARGUMENT;
    *out = (dg_impulse){0};
    dg_converter converter;
    if (!dg_need_range("kind", kind, 0, DG_IMPULSE_LENS_KICK) ||
        !dg_need_range("strength", strength, 0, 32) ||
        dg_converter_init(&converter, space) != DG_OK) {
        return DG_ERROR_ARGUMENT;
    }
    *out = READY_MADE_IMPULSES[kind];
    vec3 translation = vec3_scale(vec3_widen(out->translation), strength);
    out->translation = vec3_narrow(dg_point_out(&converter, translation));
    // Angles are the same in every space.
    if (!vec3_is_zero(translation)) out->space = space ? *space : dg_space_default();
    out->yaw *= strength;
    out->pitch *= strength;
    out->roll *= strength;
    out->zoom *= strength;
    return DG_OK;
}

dg_status dg_noise_init(dg_noise_def *out, const dg_space *space) {
    if (!DG_GIVEN(out)) return DG_ERROR_ARGUMENT;
    dg_rig_def rig;
    dg_status status = dg_rig_init(&rig, DG_PRESET_THIRD_PERSON, space);
    *out = rig.noise;
    return status;
}
