#ifndef TESTS_SUPPORT_COUNTING_ALLOCATOR_H
#define TESTS_SUPPORT_COUNTING_ALLOCATOR_H

#include <dollygrip/allocator.h>

typedef struct allocation_counts {
    size_t allocations;
    size_t live_bytes;
    /// The allocation with this number, counted from 1, returns NULL. 0 fails none.
    size_t fail_at;
} allocation_counts;

dg_allocator counting_allocator(allocation_counts *counts);

#endif
