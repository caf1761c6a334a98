// An overlap reports only its deepest contact. Pushing out of each in turn would bounce for ever
// between the two walls of a narrow passage, so every contact is kept as a plane, and the point is
// placed to suit all of them: in the passage, that is its middle.
#include "collision/guard.h"

enum { MAX_WALLS = DG_ROOM_QUERIES - 1 };

// The cost of moving, against the cost of an overlap of the same size. It stops two walls that are
// nearly parallel from squeezing the point far away, and leaves this share of a push undone.
static const double MOVE_COST = 0.02;

// A push satisfies the wall when its part along `normal` is at least `depth`.
typedef struct pressing_wall {
    vec3 normal;
    double depth;
} pressing_wall;

// Least squares over the walls that `push` does not yet satisfy, by Cramer's rule.
static vec3 refine_push(const pressing_wall *walls, int count, vec3 push) {
    vec3 x = {MOVE_COST, 0, 0};
    vec3 y = {0, MOVE_COST, 0};
    vec3 z = {0, 0, MOVE_COST};
    vec3 pull = VEC3_ZERO;
    for (int i = 0; i < count; i++) {
        vec3 normal = walls[i].normal;
        if (vec3_dot(push, normal) > walls[i].depth) continue;
        x = vec3_along(x, normal, normal.x);
        y = vec3_along(y, normal, normal.y);
        z = vec3_along(z, normal, normal.z);
        pull = vec3_along(pull, normal, walls[i].depth);
    }
    vec3 solved = {vec3_dot(pull, vec3_cross(y, z)), vec3_dot(pull, vec3_cross(z, x)),
                   vec3_dot(pull, vec3_cross(x, y))};
    return vec3_scale(solved, 1 / vec3_dot(x, vec3_cross(y, z)));
}

dg_room dg_depenetrate(dg_scene_query *scene_query, dg_query_purpose purpose, vec3 start,
                       double wanted) {
    dg_room best = {start, -HUGE_VAL, -HUGE_VAL};
    pressing_wall walls[MAX_WALLS];
    vec3 push = VEC3_ZERO;
    for (int count = 0; count < MAX_WALLS; count++) {
        dg_contact contact = dg_probe_overlap(scene_query, purpose, vec3_add(start, push), wanted);
        if (!dg_is_clear(&contact) && !dg_is_hit(&contact)) break;
        double radius = wanted - contact.depth;
        if (count == 0) best.radius_at_start = radius;
        if (radius > best.radius) {
            best.centre = vec3_add(start, push);
            best.radius = radius;
        }
        if (dg_is_clear(&contact)) break;

        walls[count] =
            (pressing_wall){contact.normal, contact.depth + vec3_dot(push, contact.normal)};
        vec3 next = push;
        for (int pass = 0; pass <= count; pass++) next = refine_push(walls, count + 1, next);
        next = vec3_limit(next, walls[0].depth + wanted);
        if (vec3_distance(next, push) < 1e-3 * wanted) break;
        push = next;
    }

    // The two free spheres meet, or else the way between them has to be looked at.
    bool may_cross = best.radius_at_start > 0 &&
                     vec3_distance(start, best.centre) >= best.radius_at_start + best.radius;
    if (may_cross && !dg_way_is_clear(scene_query, purpose, start, best.centre, 0)) {
        best.centre = start;
        best.radius = best.radius_at_start;
    }
    return best;
}
