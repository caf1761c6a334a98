// A fixed number of impulses, and the event ids of those that ended recently.
#include "effects/mix.h"

#include "base/memory.h"

#include <string.h>

bool dg_pool_init(dg_impulse_pool *pool, uint32_t capacity, const dg_allocator *allocator) {
    *pool = (dg_impulse_pool){.capacity = capacity, .channels = DG_ALL_CHANNELS};
    pool->impulses = dg_allocate(allocator, capacity, sizeof *pool->impulses);
    pool->past = dg_allocate(allocator, dg_past_capacity(pool), sizeof *pool->past);
    return capacity == 0 || (pool->impulses && pool->past);
}

void dg_pool_release(dg_impulse_pool *pool, const dg_allocator *allocator) {
    dg_release(allocator, pool->impulses, pool->capacity, sizeof *pool->impulses);
    dg_release(allocator, pool->past, dg_past_capacity(pool), sizeof *pool->past);
}

static bool event_is_known(const dg_impulse_pool *pool, uint64_t id) {
    for (uint32_t i = 0; i < pool->count; i++) {
        if (pool->impulses[i].event_id == id) return true;
    }
    for (uint32_t i = 0; i < pool->past_count; i++) {
        const dg_past_event *event = &pool->past[i];
        if (event->id == id && pool->now[event->clock] < event->until) return true;
    }
    return false;
}

static void remember_event(dg_impulse_pool *pool, const dg_live_impulse *impulse) {
    if (!impulse->event_id || !pool->capacity) return;
    double since_end = dg_max(impulse->age - impulse->end, 0);
    pool->past[pool->past_next++] =
        (dg_past_event){impulse->event_id, impulse->clock,
                        pool->now[impulse->clock] - since_end + DG_REPEAT_WINDOW};
    if (pool->past_count < pool->past_next) pool->past_count = pool->past_next;
    if (pool->past_next == dg_past_capacity(pool)) pool->past_next = 0;
}

static int64_t impulse_rank(const dg_impulse_pool *pool, const dg_live_impulse *impulse) {
    return impulse->channels & pool->channels ? impulse->priority : INT64_MIN;
}

// NULL when the pool is empty.
static dg_live_impulse *least_impulse(const dg_impulse_pool *pool) {
    dg_live_impulse *least = NULL;
    for (uint32_t i = 0; i < pool->count; i++) {
        dg_live_impulse *impulse = &pool->impulses[i];
        if (!least || impulse_rank(pool, impulse) < impulse_rank(pool, least) ||
            (impulse_rank(pool, impulse) == impulse_rank(pool, least) &&
             impulse->end - impulse->age < least->end - least->age)) {
            least = impulse;
        }
    }
    return least;
}

static void count_as_dropped(dg_impulse_pool *pool, const dg_live_impulse *impulse) {
    pool->dropped++;
    pool->last_dropped_event = impulse->event_id;
}

// Drops the least important impulse from a full pool. False when that is the added one.
static bool make_room_for_impulse(dg_impulse_pool *pool, const dg_live_impulse *added) {
    if (pool->count < pool->capacity) return true;
    dg_live_impulse *least = least_impulse(pool);
    bool is_admitted = least && impulse_rank(pool, added) >= impulse_rank(pool, least);
    count_as_dropped(pool, is_admitted ? least : added);
    if (!is_admitted) return false;
    remember_event(pool, least);
    pool->count--;
    memmove(least, least + 1, (size_t)(pool->impulses + pool->count - least) * sizeof *least);
    return true;
}

void dg_pool_add(dg_impulse_pool *pool, const dg_live_impulse *impulse) {
    if (impulse->event_id && event_is_known(pool, impulse->event_id)) {
        pool->repeated++;
        pool->last_repeated_event = impulse->event_id;
    } else if (impulse->age < impulse->end && make_room_for_impulse(pool, impulse)) {
        pool->impulses[pool->count++] = *impulse;
    } else {
        remember_event(pool, impulse);
    }
}

void dg_pool_advance(dg_impulse_pool *pool, const double steps[DG_CLOCK_COUNT], bool shows) {
    // These times only expire past events, so a long step is capped to keep their precision.
    for (int i = 0; i < DG_CLOCK_COUNT; i++) pool->now[i] += dg_min(steps[i], DG_REPEAT_WINDOW);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < pool->count; i++) {
        dg_live_impulse *impulse = &pool->impulses[i];
        impulse->age += steps[impulse->clock];
        impulse->shown |= shows;
        if (impulse->age >= impulse->end) {
            remember_event(pool, impulse);
        } else if (kept++ != i) {
            pool->impulses[kept - 1] = *impulse;
        }
    }
    pool->count = kept;
}

// They are the newest, and so at the end.
void dg_pool_drop_unshown(dg_impulse_pool *pool) {
    uint32_t kept = 0;
    while (kept < pool->count && pool->impulses[kept].shown) kept++;
    for (uint32_t i = kept; i < pool->count; i++) count_as_dropped(pool, &pool->impulses[i]);
    pool->count = kept;
}

void dg_pool_clear(dg_impulse_pool *pool, bool unshown_too) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < pool->count && !unshown_too; i++) {
        if (!pool->impulses[i].shown) pool->impulses[kept++] = pool->impulses[i];
    }
    pool->count = kept;
    pool->past_count = pool->past_next = 0;
    for (int i = 0; i < DG_CLOCK_COUNT; i++) pool->now[i] = 0;
}

void dg_pool_warp(dg_impulse_pool *pool, quat rotation, vec3 translation) {
    for (uint32_t i = 0; i < pool->count; i++) {
        dg_live_impulse *impulse = &pool->impulses[i];
        impulse->position = vec3_add(quat_rotate(rotation, impulse->position), translation);
        impulse->axes = quat_normalize(quat_mul(rotation, impulse->axes));
    }
}
