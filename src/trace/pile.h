// A list that grows, for reading traces. Nothing that runs in an update uses one.
#ifndef DG_TRACE_PILE_H
#define DG_TRACE_PILE_H

#include "trace/codec.h"

#include <dollygrip/allocator.h>

/// Zero is empty.
typedef struct dg_pile {
    void *items;
    size_t count;
    /// In bytes.
    size_t room;
} dg_pile;

/// The fault of a reading that ran out of memory.
extern const char dg_no_memory_to_read[];

/// Makes room for `count` items in all, which may move them. If it cannot, that is a fault.
bool dg_pile_reserve(dg_pile *pile, size_t count, size_t item_size, const dg_allocator *allocator,
                     dg_reading *reading);

/// Appends an item of zeros, or gives NULL.
void *dg_pile_add(dg_pile *pile, size_t item_size, const dg_allocator *allocator,
                  dg_reading *reading);

void dg_pile_release(dg_pile *pile, const dg_allocator *allocator);

#endif
