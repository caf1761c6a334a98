// The top level: a binary tree of boxes round the bodies, kept balanced as they come, go and move.
// It lives in storage that its owner provides, two nodes for each body, and never allocates.
#ifndef DG_WORLD_BODY_TREE_H
#define DG_WORLD_BODY_TREE_H

#include "world/probe.h"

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

/// Hands the tree an unused node.
void dg_body_tree_give(dg_body_tree *tree, uint32_t node);

/// Returns the new leaf.
uint32_t dg_body_tree_insert(dg_body_tree *tree, const dg_aabb *bounds, uint32_t body);
void dg_body_tree_remove(dg_body_tree *tree, uint32_t leaf);

static inline dg_aabb dg_aabb_union(const dg_aabb *a, const dg_aabb *b) {
    return (dg_aabb){vec3_min(a->low, b->low), vec3_max(a->high, b->high)};
}

static inline bool dg_aabb_contains(const dg_aabb *outer, const dg_aabb *inner) {
    dg_aabb both = dg_aabb_union(outer, inner);
    return vec3_equal(both.low, outer->low) && vec3_equal(both.high, outer->high);
}

#endif
