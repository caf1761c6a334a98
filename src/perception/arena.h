// Lays arrays out in one block. Run the layout once with no block to measure it, then again.
#ifndef DG_PERCEPTION_ARENA_H
#define DG_PERCEPTION_ARENA_H

#include <dollygrip/api.h>

typedef struct dg_arena {
    char *block;
    /// Wider than a 32-bit size_t, so that a layout too large for one can be told.
    uint64_t used;
} dg_arena;

static inline void *dg_arena_take(dg_arena *arena, uint64_t count, size_t item_size) {
    void *items = arena->block ? arena->block + arena->used : NULL;
    arena->used += (count * item_size + 7) / 8 * 8;
    return items;
}

/// The size of the block to allocate, or 0, which no allocation satisfies, if it cannot be had.
static inline size_t dg_arena_size(const dg_arena *arena) {
    return arena->used < SIZE_MAX ? (size_t)arena->used : 0;
}

#endif
