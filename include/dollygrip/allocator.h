/// @file
/// The host's memory. Creation allocates, and so may adding to a world, publishing affordances
/// and stepping a replay. An object keeps a copy of its allocator, so `user` must outlive it.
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
