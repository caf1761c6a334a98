/// @file
/// The host's memory. Only creation, and adding to a world, ever allocate.
#ifndef DOLLYGRIP_ALLOCATOR_H
#define DOLLYGRIP_ALLOCATOR_H

#include "api.h"

DG_BEGIN_DECLS

/// Give both functions, or neither for malloc and free.
typedef struct dg_allocator {
    /// Returns `size` bytes aligned as malloc aligns them, or NULL. `size` is never 0.
    void *(*allocate)(void *user, size_t size);
    /// Takes back a block, with the size that it was allocated with. `memory` is never NULL.
    void (*release)(void *user, void *memory, size_t size);
    void *user;
} dg_allocator;

DG_END_DECLS

#endif
