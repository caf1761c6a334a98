// All the effects of one frame, summed. In the core's space.
#ifndef DG_EFFECTS_MIX_H
#define DG_EFFECTS_MIX_H

#include "effects/pool.h"

#include <dollygrip/shake.h>

/// What noise and bob remember. The phases are integrated, so a change of rate never makes them
/// jump. All zeros is a fresh start.
typedef struct dg_noise_state {
    double cycles;
    /// Steps taken, modulo the two that a sway lasts.
    double steps;
    /// The bob's share of its full size.
    double bob_level;
} dg_noise_state;

typedef struct dg_mix {
    const dg_noise_def *noise;
    const dg_comfort *comfort;
    uint32_t noise_seed;
    /// Each clock's step, for impulses, and the step for noise and bob.
    double steps[DG_CLOCK_COUNT], dt;
    /// Leaves out the impulses that have been shown, because this frame is a cut.
    bool only_unshown;
    /// Leaves out those not yet shown, because they were added while the director was suspended.
    bool only_shown;
    vec3 listener, up;
    double speed;
    /// Above 0 for a flat view.
    double view_height;
    dg_clips clips;
} dg_mix;

/// The offsets at the end of the steps. It advances `state` but only reads the pool, so that a
/// frame that fails later has consumed no impulse.
dg_offsets dg_mix_effects(const dg_mix *mix, const dg_impulse_pool *pool, dg_noise_state *state);

/// Cross-fades two groups.
dg_noise_def dg_noise_between(const dg_noise_def *from, const dg_noise_def *to, double weight);

/// What a shake without a director keeps.
struct dg_shake {
    dg_shake_config config;
    dg_converter converter;
    /// In the core's space.
    dg_noise_def noise;
    dg_comfort comfort;
    dg_noise_state state;
    dg_impulse_pool pool;
};

#endif
