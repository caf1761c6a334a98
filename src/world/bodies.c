#include "world/bodies.h"

#include "base/memory.h"
#include "world/mesh.h"

#include <string.h>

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
        dg_body_tree_give(&grown.tree, 2 * i + 1);
        dg_body_tree_give(&grown.tree, 2 * i);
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
    if (shape->kind == DG_SHAPE_MESH) {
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
static void plant_body(dg_bodies *bodies, dg_body_slot *body, const dg_aabb *bounds, vec3 lead) {
    vec3 margin = vec3_splat(bodies->margin);
    dg_aabb loose = {vec3_add(vec3_sub(bounds->low, margin), vec3_min(lead, VEC3_ZERO)),
                     vec3_add(vec3_add(bounds->high, margin), vec3_max(lead, VEC3_ZERO))};
    body->leaf = dg_body_tree_insert(&bodies->tree, &loose, (uint32_t)(body - bodies->slots));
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
        plant_body(bodies, slot, &bounds, VEC3_ZERO);
    }
    return true;
}

void dg_bodies_move(dg_bodies *bodies, dg_body_slot *body, const dg_placement *placement) {
    vec3 step = vec3_sub(placement->position, body->placement.position);
    body->placement = *placement;
    if (body->shape.kind == DG_SHAPE_PLANE) return;
    dg_aabb bounds = bounds_of_body(body);
    if (dg_aabb_contains(&bodies->tree.nodes[body->leaf].bounds, &bounds)) return;
    dg_body_tree_remove(&bodies->tree, body->leaf);
    // A body tends to keep going. The limit stops a teleport from leaving a huge box.
    plant_body(bodies, body, &bounds,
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
        dg_body_tree_remove(&bodies->tree, body->leaf);
    }
    free_body_slot(bodies, index);
    bodies->count--;
}
