#ifndef DG_WORLD_STATE_H
#define DG_WORLD_STATE_H

#include "world/bodies.h"
#include "world/simd.h"

struct dg_world {
    dg_scene scene;
    dg_bodies bodies;
    dg_simd simd;
    /// Set by the first mesh.
    dg_mesh_kernel kernel;
    dg_allocator allocator;
    dg_space space;
    /// The host's up axis, which capsules lie along.
    vec3 up;
    /// Totals over the meshes.
    uint64_t mesh_bytes, triangle_count;
};

#endif
