// Sums impulses, handheld noise and head bob, within the limits of the rig and of comfort.
#include "effects/mix.h"

#include <dollygrip/rig.h>

// Clamps, then scales for comfort, so that a player's setting also weakens a shake that is at its
// limit. A `view_height` above 0 makes it a flat view, in which yaw and pitch become a slide.
static void limit_offsets(dg_offsets *offsets, const dg_noise_def *clamps,
                          const dg_comfort *comfort, double view_height) {
    vec3 turn = vec3_limit(offsets->turn, clamps->max_rotation);
    if (view_height > 0) {
        vec3 slide = {-turn.y, turn.x, 0};
        offsets->local = vec3_along(offsets->local, slide, view_height);
        turn.x = turn.y = 0;
    }
    offsets->turn =
        (vec3){turn.x * comfort->rotation, turn.y * comfort->rotation, turn.z * comfort->roll};

    // The sum of the two lengths bounds the whole, whichever way the camera ends up facing.
    double reach = vec3_length(offsets->local) + vec3_length(offsets->world);
    double kept = reach > clamps->max_translation ? clamps->max_translation / reach : 1;
    offsets->local = vec3_scale(offsets->local, kept * comfort->translation);
    offsets->world = vec3_scale(offsets->world, kept * comfort->translation);

    if (offsets->zoom == 0) return;
    double most = dg_log(clamps->max_zoom) / DG_LN2;
    offsets->zoom = dg_clamp(offsets->zoom, -most, most) * comfort->zoom_kick;
}

dg_effects_report dg_offsets_report(const dg_offsets *offsets, vec3 translation,
                                    const dg_converter *space) {
    return (dg_effects_report){
        .translation = vec3_narrow(dg_point_out(space, translation)),
        .yaw = (float)offsets->turn.y,
        .pitch = (float)offsets->turn.x,
        .roll = (float)offsets->turn.z,
        .zoom = (float)dg_offsets_zoom_factor(offsets),
        .missing_sequences = offsets->missing_sequences,
    };
}

// A slow wander, with a fainter tremor whose knots never line up with the wander's.
static const double TREMOR_SHARE = 0.15;
static const double TREMOR_RATE = 3.37;
// Years of noise at the highest frequency, and well within a double's precision.
static const double NOISE_PERIOD = 0x1p36;

static void mix_impulses(dg_offsets *sum, const dg_mix *mix, const dg_impulse_pool *pool) {
    for (uint32_t i = 0; i < pool->count; i++) {
        const dg_live_impulse *impulse = &pool->impulses[i];
        bool is_left_out = impulse->shown ? mix->only_unshown : mix->only_shown;
        if (is_left_out || !(impulse->channels & pool->channels)) continue;
        dg_impulse_add_to(sum, impulse, impulse->age + mix->steps[impulse->clock], mix->listener,
                          mix->noise->impulse_scale, &mix->clips);
    }
}

// Each period is a power of 2, so this is exact.
static double advance_phase(double phase, double rate, double dt, double period) {
    phase += rate * dg_min(dt, NOISE_PERIOD);
    return phase < period ? phase : phase - period * floor(phase / period);
}

static bool has_handheld(const dg_noise_def *def) {
    return def->translation != 0 || def->rotation != 0 || def->roll != 0;
}

static void mix_handheld(dg_offsets *sum, const dg_mix *mix, dg_noise_state *state) {
    const dg_noise_def *def = mix->noise;
    state->cycles = advance_phase(state->cycles, def->frequency, mix->dt, NOISE_PERIOD);
    if (!has_handheld(def)) return;
    uint64_t seed = dg_hash(~(uint64_t)mix->noise_seed);
    dg_lanes wander = dg_smooth_noise(seed, state->cycles, false);
    dg_lanes tremor = dg_smooth_noise(dg_hash(seed), state->cycles * TREMOR_RATE, false);
    dg_lanes lanes = {{def->translation, def->translation, def->translation, def->rotation,
                       def->rotation, def->roll}};
    for (int i = 0; i < DG_NOISE_LANES; i++) {
        lanes.at[i] *= (float)dg_lerp(wander.at[i], tremor.at[i], TREMOR_SHARE);
    }
    dg_offsets_add(sum, &lanes, 1);
}

static void mix_bob(dg_offsets *sum, const dg_mix *mix, dg_noise_state *state) {
    const dg_noise_def *def = mix->noise;
    double cadence = dg_min(mix->speed / def->bob_stride, def->bob_max_frequency);
    state->steps = advance_phase(state->steps, cadence, mix->dt, 2);
    if (def->bob_height == 0 && def->bob_sway == 0 && def->bob_roll == 0) {
        state->bob_level = 0;
        return;
    }
    double wanted = dg_min(mix->speed / def->bob_full_speed, 1);
    if (mix->dt > 0) {
        state->bob_level = dg_lerp(wanted, state->bob_level, dg_decay(def->bob_half_life, mix->dt));
    }
    // The head is highest over each foot, and lowest as it crosses the middle.
    double side = dg_sin(DG_PI * state->steps);
    double size = state->bob_level * mix->comfort->bob;
    sum->world = vec3_along(sum->world, mix->up, size * def->bob_height * (2 * side * side - 1));
    sum->local.x += size * def->bob_sway * side;
    sum->turn.z -= size * def->bob_roll * side * mix->comfort->roll;
}

dg_offsets dg_mix_effects(const dg_mix *mix, const dg_impulse_pool *pool, dg_noise_state *state) {
    dg_offsets sum = {0};
    mix_impulses(&sum, mix, pool);
    mix_handheld(&sum, mix, state);
    if (pool->count > 0 || has_handheld(mix->noise))
        limit_offsets(&sum, mix->noise, mix->comfort, mix->view_height);
    mix_bob(&sum, mix, state);
    return sum;
}

dg_noise_def dg_noise_between(const dg_noise_def *from, const dg_noise_def *to, double weight) {
#define FADED(member) .member = (float)dg_lerp(from->member, to->member, weight)
    return (dg_noise_def){
        FADED(translation),       FADED(rotation),      FADED(roll),
        FADED(frequency),         FADED(bob_height),    FADED(bob_sway),
        FADED(bob_roll),          FADED(bob_stride),    FADED(bob_full_speed),
        FADED(bob_max_frequency), FADED(bob_half_life), FADED(impulse_scale),
        FADED(max_translation),   FADED(max_rotation),  FADED(max_zoom),
    };
#undef FADED
}

dg_status dg_noise_init(dg_noise_def *out, const dg_space *space) {
    if (!DG_GIVEN(out)) return DG_ERROR_ARGUMENT;
    dg_rig_def rig;
    dg_status status = dg_rig_init(&rig, DG_PRESET_THIRD_PERSON, space);
    *out = rig.noise;
    return status;
}
