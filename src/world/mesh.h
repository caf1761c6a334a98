// A mesh as it is searched: a tree with eight children a node and up to eight triangles a leaf,
// stored a coordinate at a time so that all eight are tested at once.
#ifndef DG_WORLD_MESH_H
#define DG_WORLD_MESH_H

#include "world/shapes.h"

#include <dollygrip/world.h>

enum {
    DG_MESH_WIDTH = 8,
    DG_MESH_MAX_TRIANGLES = 1 << 28,
    /// Below this depth every split halves its triangles, which bounds the depth of any tree.
    DG_MESH_SAH_DEPTH = 24,
    DG_MESH_MAX_DEPTH = DG_MESH_SAH_DEPTH + 26,
};

/// Searching in floats, shapes are grown by this share of the lengths involved: 32 roundings.
#define DG_MESH_SLACK 0x1p-19

/// A child is a node's index, or this flag with a leaf's index * 8 + its triangle count - 1.
#define DG_MESH_LEAF 0x80000000u

typedef struct dg_mesh_node {
    /// Low x, y, z, then high x, y, z. An unused child's box is inside out, and infinite.
    float bounds[6][DG_MESH_WIDTH];
    uint32_t children[DG_MESH_WIDTH];
} dg_mesh_node;

typedef struct dg_mesh_leaf {
    float normal[3][DG_MESH_WIDTH];
    /// DG_MESH_SLACK of each triangle's size.
    float slack[DG_MESH_WIDTH];
    float corners[3][3][DG_MESH_WIDTH];
    /// Each triangle's place in the caller's mesh.
    uint32_t triangles[DG_MESH_WIDTH];
} dg_mesh_leaf;

/// This struct heads one block that also holds its nodes and leaves.
typedef struct dg_mesh_tree {
    /// The first is the root.
    dg_mesh_node *nodes;
    dg_mesh_leaf *leaves;
    vec3 low, high;
    /// No vertex is further from the origin.
    double reach;
    size_t bytes;
    uint32_t triangle_count;
    /// The bodies that share it.
    uint32_t users;
} dg_mesh_tree;

/// Checks the caller's mesh and builds its tree, with no users yet.
dg_status dg_mesh_tree_create(dg_mesh_tree **out, const dg_mesh *mesh,
                              const dg_allocator *allocator);
void dg_mesh_tree_destroy(dg_mesh_tree *tree, const dg_allocator *allocator);

#endif
