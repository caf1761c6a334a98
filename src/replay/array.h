// A list that grows, for reading traces. Nothing that runs in an update uses one.
#ifndef DG_REPLAY_ARRAY_H
#define DG_REPLAY_ARRAY_H

#include "replay/codec.h"

#include <dollygrip/allocator.h>

/// Zero is empty.
typedef struct dg_array {
    void *items;
    size_t count;
    /// In bytes.
    size_t room;
} dg_array;

/// The fault of a reading that ran out of memory.
extern const char dg_no_memory_to_read[];

/// Makes room for `count` items in all, which may move them. If it cannot, that is a fault.
bool dg_array_reserve(dg_array *array, size_t count, size_t item_size,
                      const dg_allocator *allocator, dg_reading *reading);

/// Appends an item of zeros, or gives NULL.
void *dg_array_add(dg_array *array, size_t item_size, const dg_allocator *allocator,
                   dg_reading *reading);

void dg_array_release(dg_array *array, const dg_allocator *allocator);

#endif
