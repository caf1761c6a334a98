#include "support/counting_allocator.h"

#include <stdlib.h>

static void *allocate(void *user, size_t size) {
    allocation_counts *counts = user;
    if (++counts->allocations == counts->fail_at) return NULL;
    counts->live_bytes += size;
    return malloc(size);
}

static void release(void *user, void *memory, size_t size) {
    allocation_counts *counts = user;
    counts->live_bytes -= size;
    free(memory);
}

dg_allocator counting_allocator(allocation_counts *counts) {
    return (dg_allocator){allocate, release, counts};
}
