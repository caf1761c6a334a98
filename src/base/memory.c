#include "base/memory.h"

#include "base/error.h"

#include <stdlib.h>

dg_status dg_take_allocator(const dg_allocator *given, dg_allocator *out) {
    *out = given ? *given : (dg_allocator){0};
    if ((out->allocate == NULL) == (out->release == NULL)) return DG_OK;
    return dg_fail_field(DG_ERROR_ARGUMENT, "allocator", " must have both functions or neither");
}

dg_status dg_check_layout(uint32_t layout_version) {
    if (layout_version == DG_LAYOUT_VERSION) return DG_OK;
    return dg_fail_field(DG_ERROR_VERSION, "layout_version",
                         " is not the library's; start from the default config, and build with "
                         "the library's own headers");
}

dg_status dg_check_config_head(uint32_t layout_version, const dg_allocator *allocator) {
    if (dg_check_layout(layout_version) != DG_OK) return DG_ERROR_VERSION;
    return dg_take_allocator(allocator, &(dg_allocator){0});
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
