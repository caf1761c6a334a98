// Adds, moves and removes bodies. The tree takes its nodes, two for each body, from the table's
// block, so only growing the table allocates.
#include "world/bodies.h"

#include "base/linked.h"
#include "base/memory.h"

#include <string.h>

static dg_aabb aabb_union(const dg_aabb *a, const dg_aabb *b) {
    return (dg_aabb){vec3_min(a->low, b->low), vec3_max(a->high, b->high)};
}

static bool aabb_contains(const dg_aabb *outer, const dg_aabb *inner) {
    dg_aabb both = aabb_union(outer, inner);
    return vec3_equal(both.low, outer->low) && vec3_equal(both.high, outer->high);
}

static double aabb_area(const dg_aabb *box) {
    vec3 size = vec3_sub(box->high, box->low);
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

static double joint_area(const dg_aabb *a, const dg_aabb *b) {
    dg_aabb both = aabb_union(a, b);
    return aabb_area(&both);
}

static void free_tree_node(dg_body_tree *tree, uint32_t node) {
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
    node->bounds = aabb_union(&a->bounds, &b->bounds);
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

// Returns the new leaf.
static uint32_t insert_tree_leaf(dg_body_tree *tree, const dg_aabb *bounds, uint32_t body) {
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

static void remove_tree_leaf(dg_body_tree *tree, uint32_t leaf) {
    uint32_t parent = tree->nodes[leaf].parent;
    free_tree_node(tree, leaf);
    if (parent == DG_NO_INDEX) {
        tree->root = DG_NO_INDEX;
        return;
    }
    const uint32_t *children = tree->nodes[parent].children;
    uint32_t sibling = children[children[0] == leaf];
    *link_to_node(tree, parent) = sibling;
    tree->nodes[sibling].parent = tree->nodes[parent].parent;
    free_tree_node(tree, parent);
    repair_upwards(tree, tree->nodes[sibling].parent);
}

// How many more steps like its last a moving body's box allows for.
enum { BODY_LEAD = 8 };

dg_bodies dg_bodies_empty(double margin) {
    return (dg_bodies){
        .tree = {.root = DG_NO_INDEX, .first_spare = DG_NO_INDEX},
        .first_free = DG_NO_INDEX,
        .first_plane = DG_NO_INDEX,
        .margin = margin,
    };
}

void dg_bodies_release(dg_bodies *bodies, const dg_allocator *allocator) {
    dg_release(allocator, bodies->slots, bodies->capacity, DG_BYTES_PER_BODY);
}

// Ids are often counters, pointers or packed handles, so every bit is mixed in.
static uint32_t *bucket_of_id(const dg_bodies *bodies, uint64_t id) {
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15u;
    uint64_t hash = id * golden_ratio;
    hash = (hash ^ (hash >> 32)) * golden_ratio;
    return &bodies->buckets[(hash >> 32) & (bodies->capacity - 1)];
}

dg_body_slot *dg_bodies_find(const dg_bodies *bodies, uint64_t id) {
    if (bodies->count == 0) return NULL;
    uint32_t index = *bucket_of_id(bodies, id);
    while (index != DG_NO_INDEX && bodies->slots[index].id != id) index = bodies->slots[index].next;
    return index == DG_NO_INDEX ? NULL : &bodies->slots[index];
}

static void link_body_id(dg_bodies *bodies, uint32_t index) {
    uint32_t *bucket = bucket_of_id(bodies, bodies->slots[index].id);
    bodies->slots[index].next = *bucket;
    *bucket = index;
}

static void free_body_slot(dg_bodies *bodies, uint32_t index) {
    bodies->slots[index] = (dg_body_slot){.next = bodies->first_free};
    bodies->first_free = index;
}

// Doubles the room of a table that is full.
static bool grow_bodies(dg_bodies *bodies, const dg_allocator *allocator) {
    if (bodies->capacity >= 1u << 30) return false;
    dg_bodies grown = *bodies;
    grown.capacity = bodies->capacity ? 2 * bodies->capacity : 4;
    grown.slots = dg_allocate(allocator, grown.capacity, DG_BYTES_PER_BODY);
    if (!grown.slots) return false;
    grown.tree.nodes = (dg_body_node *)(grown.slots + grown.capacity);
    grown.buckets = (uint32_t *)(grown.tree.nodes + (size_t)2 * grown.capacity);
    if (bodies->slots) {
        memcpy(grown.slots, bodies->slots, sizeof *grown.slots * bodies->capacity);
        memcpy(grown.tree.nodes, bodies->tree.nodes, sizeof(dg_body_node) * 2 * bodies->capacity);
    }
    for (uint32_t i = 0; i < grown.capacity; i++) grown.buckets[i] = DG_NO_INDEX;
    for (uint32_t i = 0; i < bodies->capacity; i++) link_body_id(&grown, i);
    for (uint32_t i = grown.capacity; i-- > bodies->capacity;) {
        free_body_slot(&grown, i);
        free_tree_node(&grown.tree, 2 * i + 1);
        free_tree_node(&grown.tree, 2 * i);
    }
    dg_bodies_release(bodies, allocator);
    *bodies = grown;
    return true;
}

static vec3 rotated_half_size(quat rotation, vec3 half) {
    vec3 x = vec3_abs(quat_rotate(rotation, (vec3){half.x, 0, 0}));
    vec3 y = vec3_abs(quat_rotate(rotation, (vec3){0, half.y, 0}));
    vec3 z = vec3_abs(quat_rotate(rotation, (vec3){0, 0, half.z}));
    return vec3_add(vec3_add(x, y), z);
}

static dg_aabb bounds_of_body(const dg_body_slot *body) {
    const dg_shape *shape = &body->shape;
    quat rotation = body->placement.rotation;
    vec3 centre = body->placement.position;
    vec3 half;
    if (!DG_LINKS(solids) || shape->kind == DG_SHAPE_MESH) {
        vec3 middle = vec3_lerp(shape->mesh->low, shape->mesh->high, 0.5);
        centre = vec3_add(centre, quat_rotate(rotation, middle));
        half = rotated_half_size(rotation, vec3_sub(shape->mesh->high, middle));
    } else if (shape->kind == DG_SHAPE_CAPSULE) {
        vec3 axis = vec3_abs(quat_rotate(rotation, shape->axis));
        half = vec3_along(vec3_splat(shape->radius), axis, shape->half_length);
    } else {
        half = rotated_half_size(rotation, shape->half_size);
    }
    double noise = DG_NEGLIGIBLE * (vec3_magnitude(centre) + vec3_magnitude(half));
    half = vec3_add(half, vec3_splat(noise));
    return (dg_aabb){vec3_sub(centre, half), vec3_add(centre, half)};
}

// The box in the tree has a margin, and also covers a move by `lead`.
static void put_body_in_tree(dg_bodies *bodies, dg_body_slot *body, const dg_aabb *bounds,
                             vec3 lead) {
    vec3 margin = vec3_splat(bodies->margin);
    dg_aabb loose = {vec3_add(vec3_sub(bounds->low, margin), vec3_min(lead, VEC3_ZERO)),
                     vec3_add(vec3_add(bounds->high, margin), vec3_max(lead, VEC3_ZERO))};
    body->leaf = insert_tree_leaf(&bodies->tree, &loose, (uint32_t)(body - bodies->slots));
}

bool dg_bodies_add(dg_bodies *bodies, const dg_body_slot *body, const dg_allocator *allocator) {
    if (bodies->count == bodies->capacity && !grow_bodies(bodies, allocator)) return false;
    uint32_t index = bodies->first_free;
    dg_body_slot *slot = &bodies->slots[index];
    bodies->first_free = slot->next;
    bodies->count++;
    *slot = *body;
    link_body_id(bodies, index);
    if (slot->shape.kind == DG_SHAPE_PLANE) {
        slot->next_plane = bodies->first_plane;
        bodies->first_plane = index;
    } else {
        dg_aabb bounds = bounds_of_body(slot);
        put_body_in_tree(bodies, slot, &bounds, VEC3_ZERO);
    }
    return true;
}

void dg_bodies_move(dg_bodies *bodies, dg_body_slot *body, const dg_placement *placement) {
    vec3 step = vec3_sub(placement->position, body->placement.position);
    body->placement = *placement;
    if (body->shape.kind == DG_SHAPE_PLANE) return;
    dg_aabb bounds = bounds_of_body(body);
    if (aabb_contains(&bodies->tree.nodes[body->leaf].bounds, &bounds)) return;
    remove_tree_leaf(&bodies->tree, body->leaf);
    // A body tends to keep going. The limit stops a teleport from leaving a huge box.
    put_body_in_tree(bodies, body, &bounds,
                     vec3_limit(vec3_scale(step, BODY_LEAD), BODY_LEAD * bodies->margin));
}

void dg_bodies_remove(dg_bodies *bodies, dg_body_slot *body) {
    uint32_t index = (uint32_t)(body - bodies->slots);
    uint32_t *link = bucket_of_id(bodies, body->id);
    while (*link != index) link = &bodies->slots[*link].next;
    *link = body->next;
    if (body->shape.kind == DG_SHAPE_PLANE) {
        link = &bodies->first_plane;
        while (*link != index) link = &bodies->slots[*link].next_plane;
        *link = body->next_plane;
    } else {
        remove_tree_leaf(&bodies->tree, body->leaf);
    }
    free_body_slot(bodies, index);
    bodies->count--;
}
