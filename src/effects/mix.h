// All the effects of one frame, summed. In the core's space.
#ifndef DG_EFFECTS_MIX_H
#define DG_EFFECTS_MIX_H

#include "effects/impulse.h"

#include <dollygrip/allocator.h>
#include <dollygrip/shake.h>

// pool.c: a fixed number of impulses, and the event ids of those that ended recently.

typedef struct dg_past_event {
    uint64_t id;
    dg_clock clock;
    /// The time on that clock at which it is forgotten.
    double until;
} dg_past_event;

typedef struct dg_impulse_pool {
    /// In the order that they were added.
    dg_live_impulse *impulses;
    uint32_t count, capacity;
    /// A ring buffer that overwrites the oldest.
    dg_past_event *past;
    uint32_t past_count, past_next;
    double now[DG_CLOCK_COUNT];
    /// The listener's mask.
    uint32_t channels;
    uint64_t dropped, repeated;
    uint64_t last_dropped_event, last_repeated_event;
} dg_impulse_pool;

static inline uint32_t dg_past_capacity(const dg_impulse_pool *pool) { return 4 * pool->capacity; }

/// False when there is no memory. Either way the pool may be released.
bool dg_pool_init(dg_impulse_pool *pool, uint32_t capacity, const dg_allocator *allocator);
void dg_pool_release(dg_impulse_pool *pool, const dg_allocator *allocator);

void dg_pool_add(dg_impulse_pool *pool, const dg_live_impulse *impulse);

/// Moves every clock on by its step, and frees the slots of impulses that have ended. `shows` is
/// false for time in which nothing was drawn.
void dg_pool_advance(dg_impulse_pool *pool, const double steps[DG_CLOCK_COUNT], bool shows);

/// Drops the impulses that have not been shown. Their event ids may be used again at once.
void dg_pool_drop_unshown(dg_impulse_pool *pool);

/// Forgets the past events and the impulses that have been shown; with `unshown_too`, everything.
void dg_pool_clear(dg_impulse_pool *pool, bool unshown_too);

/// Rotates, then translates.
void dg_pool_warp(dg_impulse_pool *pool, quat rotation, vec3 translation);

static inline void dg_pool_report(const dg_impulse_pool *pool, dg_effects_report *report) {
    report->impulse_count = pool->count;
    report->dropped = pool->dropped;
    report->repeated = pool->repeated;
    report->last_dropped_event = pool->last_dropped_event;
    report->last_repeated_event = pool->last_repeated_event;
}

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
