#include "play/body.h"

#define MAX_PUSHES 4
/// The least height of a normal that can be stood on: slopes of about 50 degrees.
#define WALKABLE 0.64
#define PROBE_RADIUS 0.3
#define TERMINAL_SPEED 60.0

static void push_out(body *self, dg_dvec3 offset, double radius, const dg_world *world) {
    for (int i = 0; i < MAX_PUSHES; i++) {
        dg_query query = {.from = moved(self->feet, offset, 1), .radius = (float)radius};
        dg_hit hit = {0};
        if (dg_world_overlap(world, &query, &hit) != DG_QUERY_HIT) return;
        dg_dvec3 normal = widened(hit.normal);
        double depth = hit.depth, sideways = magnitude(flattened(normal));
        if (self->grounded && sideways > 0.5) { // Or it would ride up whatever it leans on.
            normal = scaled(flattened(normal), 1 / sideways);
            depth /= sideways;
        }
        self->feet = moved(self->feet, normal, depth);
        self->velocity = moved(self->velocity, normal, -fmin(inner(self->velocity, normal), 0));
    }
}

// On a step's edge the probe's normal is slanted, so the face just beyond the contact decides.
static bool find_footing(const dg_hit *contact, const dg_world *world, dg_dvec3 *slope) {
    dg_dvec3 beyond = moved(contact->point, flattened(widened(contact->normal)), -0.02);
    dg_query query = {.from = raised(beyond, 0.1), .to = raised(beyond, -0.1)};
    dg_hit face = {0};
    bool has_face = dg_world_segment(world, &query, &face) == DG_QUERY_HIT;
    *slope = widened(has_face && face.normal.y >= WALKABLE ? face.normal : contact->normal);
    return slope->y >= WALKABLE;
}

static void find_ground(body *self, const hull *shape, const dg_world *world) {
    bool was_grounded = self->grounded;
    dg_query query = {
        .from = raised(self->feet, shape->centres[0].y),
        .to = raised(self->feet, PROBE_RADIUS - (was_grounded ? shape->cling : 0)),
        .radius = (float)PROBE_RADIUS,
    };
    dg_hit hit = {0};
    self->grounded = false;
    if (dg_world_sweep(world, &query, &hit) != DG_QUERY_HIT ||
        !find_footing(&hit, world, &self->slope))
        return;
    self->feet.y = query.from.y + hit.fraction * (query.to.y - query.from.y) - PROBE_RADIUS;
    self->grounded = was_grounded || self->velocity.y <= 0;
    if (self->grounded && !was_grounded) self->velocity.y = 0;
}

void body_move(body *self, const hull *shape, const dg_world *world, double dt) {
    self->velocity = at_most(self->velocity, TERMINAL_SPEED);
    // In steps this short, no centre can cross a wall and be pushed out of its far side.
    int steps = 1 + (int)(magnitude(self->velocity) * dt / (shape->radius / 2));
    for (int i = 0; i < steps; i++) {
        self->feet = moved(self->feet, self->velocity, dt / steps);
        for (size_t k = 0; k < sizeof shape->centres / sizeof *shape->centres; k++)
            push_out(self, shape->centres[k], shape->radius, world);
        find_ground(self, shape, world);
    }
    if (self->grounded) self->travelled += magnitude(flattened(self->velocity)) * dt;
}

body body_between(const body *before, const body *after, double alpha) {
    body shown = *after;
    shown.feet = moved(before->feet, between(before->feet, after->feet), alpha);
    shown.yaw = before->yaw + alpha * (after->yaw - before->yaw);
    shown.pitch = before->pitch + alpha * (after->pitch - before->pitch);
    shown.roll = before->roll + alpha * (after->roll - before->roll);
    shown.travelled = before->travelled + alpha * (after->travelled - before->travelled);
    return shown;
}

dg_pose body_pose(const body *self) {
    return (dg_pose){self->feet, rotation_by(self->yaw, self->pitch, self->roll)};
}
