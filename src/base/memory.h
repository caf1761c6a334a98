#ifndef DG_BASE_MEMORY_H
#define DG_BASE_MEMORY_H

#include <dollygrip/allocator.h>
#include <dollygrip/status.h>

/// Copies an allocator, which may be NULL, and checks that it has both functions or neither.
dg_status dg_take_allocator(const dg_allocator *given, dg_allocator *out);

dg_status dg_check_layout(uint32_t layout_version);

/// Checks the two members that every config starts with.
dg_status dg_check_config_head(uint32_t layout_version, const dg_allocator *allocator);

/// Uninitialised room for `count` items, or NULL when there is none, or the size is 0 or overflows.
void *dg_allocate(const dg_allocator *allocator, size_t count, size_t item_size);

/// Accepts NULL. The count and size are the ones that the block was allocated with. The allocator
/// may lie in the block.
void dg_release(const dg_allocator *allocator, void *memory, size_t count, size_t item_size);

#endif
