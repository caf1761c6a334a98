// DollyWorld: the built-in world, for the copy that a camera keeps of the colliders round it.
#include "engine.h"

#include <stdlib.h>

/// A body that moves with a node.
typedef struct carried_body {
    uint64_t id;
    int64_t node;
    bool is_interpolated;
    transform offset, placed;
} carried_body;

static dg_world *world_of(void *self) { return ((world_object *)self)->world; }

static void start_world(void *self) {
    if (dg_world_create(&((world_object *)self)->world, NULL, NULL) != DG_OK) abort();
}

static void finish_world(void *self) {
    dg_world_destroy(world_of(self));
    free(((world_object *)self)->carried);
}

/// Every add starts with an id, a placement and layers.
static dg_body body_of(const void *const *args) {
    return (dg_body){(uint64_t)ARG(int64_t, 0), pose_of(args[1]), (uint32_t)ARG(int64_t, 2)};
}

static void report(dg_status status) {
    if (status != DG_OK) print_error(dg_last_error()->message);
}

METHOD(add_box) {
    dg_body body = body_of(args);
    report(dg_world_add_box(world_of(self), &body, args[3], NULL));
}

METHOD(add_capsule) {
    dg_body body = body_of(args);
    report(dg_world_add_capsule(world_of(self), &body, (float)ARG(double, 3), (float)ARG(double, 4),
                                NULL));
}

METHOD(add_plane) {
    dg_body body = body_of(args);
    report(dg_world_add_plane(world_of(self), &body, args[3], NULL));
}

static void add_triangles(void *self, const void *const *args, bool is_hull) {
    size_t count = 0;
    const dg_vec3 *points = items_of(args[3], 'P', &count);
    if (count < 3) return;
    dg_body body = body_of(args);
    dg_mesh mesh = {&points->x, (uint32_t)count, .triangle_count = (uint32_t)count / 3};
    uint32_t *indices = is_hull ? convex_hull(points, (uint32_t)count, &mesh.triangle_count) : NULL;
    mesh.indices = indices;
    report(dg_world_add_mesh(world_of(self), &body, &mesh, NULL));
    free(indices);
}

METHOD(add_mesh) { add_triangles(self, args, false); }
METHOD(add_hull) { add_triangles(self, args, true); }

METHOD(carry) {
    world_object *world = self;
    world->carried = resized(world->carried, ++world->carried_count * sizeof *world->carried);
    world->carried[world->carried_count - 1] = (carried_body){
        (uint64_t)ARG(int64_t, 0), ARG(int64_t, 2), ARG(uint8_t, 3), .offset = ARG(transform, 1)};
}

/// The offset undoes the node's scale, which is already in the shape.
static dg_pose pose_on(const transform *node, const transform *offset) {
    transform placed = {.origin = node->origin};
    float *origin[] = {&placed.origin.x, &placed.origin.y, &placed.origin.z};
    for (int row = 0; row < 3; row++) {
        const float *by = node->rows[row];
        *origin[row] +=
            by[0] * offset->origin.x + by[1] * offset->origin.y + by[2] * offset->origin.z;
        for (int i = 0; i < 9; i++)
            placed.rows[row][i % 3] += by[i / 3] * offset->rows[i / 3][i % 3];
    }
    return pose_of(&placed);
}

// A shape with no triangles was never added, so an unknown id is no error from here on.
void follow_nodes(world_object *self) {
    transform placed = {0};
    bool is_there = false;
    for (size_t i = 0; i < self->carried_count; i++) {
        carried_body *body = &self->carried[i];
        if (i == 0 || body->node != body[-1].node)
            is_there = node_placement(body->node, body->is_interpolated, &placed);
        if (!is_there || same_transform(&placed, &body->placed)) continue;
        body->placed = placed;
        dg_pose pose = pose_on(&placed, &body->offset);
        (void)dg_world_move(self->world, body->id, &pose);
    }
}

METHOD(remove_body) {
    world_object *world = self;
    uint64_t id = (uint64_t)ARG(int64_t, 0);
    (void)dg_world_remove(world->world, id);
    size_t kept = 0;
    for (size_t i = 0; i < world->carried_count; i++)
        if (world->carried[i].id != id) world->carried[kept++] = world->carried[i];
    world->carried_count = kept;
}

METHOD(cast_sphere) {
    follow_nodes(self);
    dg_query query = {point_of(ARG(dg_vec3, 0)), point_of(ARG(dg_vec3, 1)),
                      .radius = (float)ARG(double, 2)};
    dg_hit hit = {0};
    dg_query_result found = dg_world_sweep(world_of(self), &query, &hit);
    RESULT(double) = found == DG_QUERY_HIT ? hit.fraction : (float)(found == DG_QUERY_CLEAR);
}

#define BODY "- i:id t:placement i:layers "

static const method_def WORLD_METHODS[] = {
    {"add_box", add_box, BODY "3:half_size", "Adds a box. No placement's scale counts."},
    {"add_capsule", add_capsule, BODY "f:radius f:half_length",
     "Adds a capsule along Y, or with no length a sphere."},
    {"add_plane", add_plane, BODY "3:normal", "Adds the half of space behind a plane."},
    {"add_mesh", add_mesh, BODY "P:corners", "Adds triangles, which are solid from both sides."},
    {"add_hull", add_hull, BODY "P:points", "Adds the surface of the points' convex hull."},
    {"carry", carry, "- i:id t:placement i:node b:interpolated",
     "Makes a body keep this placement on the [Node3D] of an instance id."},
    {"remove", remove_body, "- i:id", "Removes a body."},
    {"cast_sphere", cast_sphere, "f 3:from 3:to f:radius",
     "The share of the way that a sphere gets, from 0 to 1."},
    {0},
};

const class_def WORLD_CLASS = {
    "DollyWorld",          "RefCounted",  "The walls that a [DollyDirector] keeps out of.",
    sizeof(world_object),  WORLD_METHODS, .start = start_world,
    .finish = finish_world};
