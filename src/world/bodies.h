// A world's bodies: found by id through a hash table, and by place through a balanced binary tree
// of boxes.
#ifndef DG_WORLD_BODIES_H
#define DG_WORLD_BODIES_H

#include "math/quat.h"
#include "world/shapes.h"
#include "world/simd.h"

#include <dollygrip/allocator.h>

#define DG_NO_INDEX UINT32_MAX

/// A tree whose siblings differ in height by at most 1 is lower than this with 2^32 nodes.
enum { DG_BODY_TREE_MAX_HEIGHT = 48 };

typedef struct dg_aabb {
    vec3 low, high;
} dg_aabb;

typedef struct dg_body_node {
    dg_aabb bounds;
    /// For a spare node, the next spare.
    uint32_t parent;
    uint32_t children[2];
    /// 0 for a leaf.
    uint32_t height;
    /// A leaf's body.
    uint32_t body;
} dg_body_node;

typedef struct dg_body_tree {
    dg_body_node *nodes;
    uint32_t root, first_spare;
} dg_body_tree;

typedef struct dg_placement {
    vec3 position;
    quat rotation;
    bool is_rotated;
} dg_placement;

typedef struct dg_body_slot {
    uint64_t id;
    /// 0 in a free slot.
    uint32_t layers;
    /// The next slot with the same hash or, in a free slot, the next free one.
    uint32_t next;
    /// Planes have no bounds, so they are in a list and not in the tree.
    uint32_t leaf, next_plane;
    dg_placement placement;
    dg_shape shape;
} dg_body_slot;

typedef struct dg_bodies {
    /// One block holds the slots, the tree's nodes and the buckets.
    dg_body_slot *slots;
    uint32_t *buckets;
    dg_body_tree tree;
    /// The capacity is 0 or a power of two.
    uint32_t count, capacity;
    uint32_t first_free, first_plane;
    /// How far a body can move before the tree has to change.
    double margin;
} dg_bodies;

#define DG_BYTES_PER_BODY (sizeof(dg_body_slot) + 2 * sizeof(dg_body_node) + sizeof(uint32_t))

dg_bodies dg_bodies_empty(double margin);
void dg_bodies_release(dg_bodies *bodies, const dg_allocator *allocator);

/// NULL when no body has that id.
dg_body_slot *dg_bodies_find(const dg_bodies *bodies, uint64_t id);

/// Copies a body with a new id. False, with nothing changed, when out of memory.
bool dg_bodies_add(dg_bodies *bodies, const dg_body_slot *body, const dg_allocator *allocator);
void dg_bodies_move(dg_bodies *bodies, dg_body_slot *body, const dg_placement *placement);
void dg_bodies_remove(dg_bodies *bodies, dg_body_slot *body);

/// What world.c changes and query.c searches.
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
