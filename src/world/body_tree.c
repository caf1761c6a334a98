#include "world/body_tree.h"

static double aabb_area(const dg_aabb *box) {
    vec3 size = vec3_sub(box->high, box->low);
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

static double joint_area(const dg_aabb *a, const dg_aabb *b) {
    dg_aabb both = dg_aabb_union(a, b);
    return aabb_area(&both);
}

void dg_body_tree_give(dg_body_tree *tree, uint32_t node) {
    tree->nodes[node].parent = tree->first_spare;
    tree->first_spare = node;
}

static uint32_t take_spare_node(dg_body_tree *tree) {
    uint32_t node = tree->first_spare;
    tree->first_spare = tree->nodes[node].parent;
    return node;
}

// The link that points to a node from above.
static uint32_t *link_to_node(dg_body_tree *tree, uint32_t node) {
    uint32_t parent = tree->nodes[node].parent;
    if (parent == DG_NO_INDEX) return &tree->root;
    uint32_t *children = tree->nodes[parent].children;
    return &children[children[1] == node];
}

static void refit_node(dg_body_tree *tree, dg_body_node *node) {
    const dg_body_node *a = &tree->nodes[node->children[0]];
    const dg_body_node *b = &tree->nodes[node->children[1]];
    node->bounds = dg_aabb_union(&a->bounds, &b->bounds);
    node->height = 1 + (a->height > b->height ? a->height : b->height);
}

// Swaps a node's lower child with a grandchild on the other side, when the heights demand it, or
// when they allow it and the boxes get smaller.
static void rotate_node(dg_body_tree *tree, uint32_t index) {
    dg_body_node *nodes = tree->nodes;
    uint32_t *children = nodes[index].children;
    int tall_side = nodes[children[1]].height > nodes[children[0]].height;
    uint32_t low = children[!tall_side];
    dg_body_node *tall = &nodes[children[tall_side]];
    if (tall->height == nodes[low].height) return;

    const dg_body_node *a = &nodes[tall->children[0]];
    const dg_body_node *b = &nodes[tall->children[1]];
    double with_a = joint_area(&nodes[low].bounds, &a->bounds);
    double with_b = joint_area(&nodes[low].bounds, &b->bounds);
    int raised = a->height != b->height ? b->height > a->height : with_a < with_b;
    bool is_lopsided = tall->height > nodes[low].height + 1;
    if (!is_lopsided && (raised ? with_a : with_b) >= aabb_area(&tall->bounds)) return;

    children[!tall_side] = tall->children[raised];
    nodes[tall->children[raised]].parent = index;
    tall->children[raised] = low;
    nodes[low].parent = children[tall_side];
    refit_node(tree, tall);
}

static void repair_upwards(dg_body_tree *tree, uint32_t node) {
    for (; node != DG_NO_INDEX; node = tree->nodes[node].parent) {
        rotate_node(tree, node);
        refit_node(tree, &tree->nodes[node]);
    }
}

// The area that a box would add under a node: what the node grows by, and a new parent's share.
static double cost_of_joining(const dg_body_node *node, const dg_aabb *bounds) {
    double joint = joint_area(&node->bounds, bounds);
    return node->height == 0 ? joint : joint - aabb_area(&node->bounds) + aabb_area(bounds);
}

static uint32_t choose_sibling(const dg_body_tree *tree, const dg_aabb *bounds) {
    uint32_t index = tree->root;
    while (tree->nodes[index].height > 0) {
        const uint32_t *children = tree->nodes[index].children;
        index = children[cost_of_joining(&tree->nodes[children[1]], bounds) <
                         cost_of_joining(&tree->nodes[children[0]], bounds)];
    }
    return index;
}

uint32_t dg_body_tree_insert(dg_body_tree *tree, const dg_aabb *bounds, uint32_t body) {
    uint32_t leaf = take_spare_node(tree);
    tree->nodes[leaf] = (dg_body_node){.bounds = *bounds, .parent = DG_NO_INDEX, .body = body};
    if (tree->root == DG_NO_INDEX) {
        tree->root = leaf;
        return leaf;
    }
    uint32_t sibling = choose_sibling(tree, bounds);
    uint32_t parent = take_spare_node(tree);
    tree->nodes[parent] =
        (dg_body_node){.parent = tree->nodes[sibling].parent, .children = {sibling, leaf}};
    *link_to_node(tree, sibling) = parent;
    tree->nodes[sibling].parent = tree->nodes[leaf].parent = parent;
    repair_upwards(tree, parent);
    return leaf;
}

void dg_body_tree_remove(dg_body_tree *tree, uint32_t leaf) {
    uint32_t parent = tree->nodes[leaf].parent;
    dg_body_tree_give(tree, leaf);
    if (parent == DG_NO_INDEX) {
        tree->root = DG_NO_INDEX;
        return;
    }
    const uint32_t *children = tree->nodes[parent].children;
    uint32_t sibling = children[children[0] == leaf];
    *link_to_node(tree, parent) = sibling;
    tree->nodes[sibling].parent = tree->nodes[parent].parent;
    dg_body_tree_give(tree, parent);
    repair_upwards(tree, tree->nodes[sibling].parent);
}
