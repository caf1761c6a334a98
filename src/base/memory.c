#include "base/memory.h"

#include <stdlib.h>

bool dg_allocator_is_valid(const dg_allocator *allocator) {
    return (allocator->allocate == NULL) == (allocator->release == NULL);
}

void *dg_allocate(const dg_allocator *allocator, size_t count, size_t item_size) {
    if (count == 0 || item_size == 0 || count > SIZE_MAX / item_size) return NULL;
    size_t size = count * item_size;
    return allocator->allocate ? allocator->allocate(allocator->user, size) : malloc(size);
}

void dg_release(const dg_allocator *allocator, void *memory, size_t count, size_t item_size) {
    if (!memory) return;
    if (allocator->release) {
        allocator->release(allocator->user, memory, count * item_size);
    } else {
        free(memory);
    }
}
