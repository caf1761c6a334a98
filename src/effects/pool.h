// A fixed number of impulses, and the event ids of those that ended recently.
#ifndef DG_EFFECTS_POOL_H
#define DG_EFFECTS_POOL_H

#include "effects/impulse.h"

#include <dollygrip/allocator.h>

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

#endif
