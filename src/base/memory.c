#include "base/memory.h"

#include "base/message.h"

#include <stdlib.h>

bool dg_allocator_is_valid(const dg_allocator *allocator) {
    return (allocator->allocate == NULL) == (allocator->release == NULL);
}

dg_status dg_check_config_head(uint32_t layout_version, const dg_allocator *allocator,
                               dg_error *error) {
    if (layout_version != DG_LAYOUT_VERSION) {
        return dg_fail_field(error, DG_ERROR_VERSION, "layout_version",
                             " is not the library's; start from the default config, and build with "
                             "the library's own headers");
    }
    if (dg_allocator_is_valid(allocator)) return DG_OK;
    return dg_fail_field(error, DG_ERROR_ARGUMENT, "allocator",
                         " must have both functions or neither");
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
