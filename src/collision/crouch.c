// Under a low roof the pivot may be above the ceiling, where it has room and is still no use. The
// root then crouches towards the body, and stands up only when the eye has come out too.
#include "collision/solver.h"

// Metres, for a person. A roof is looked for each time that the body has gone this far.
static const double ROOF_STRIDE = 0.5;

// A pivot that rises by more than this in a frame, beyond its pace, was raised by the game.
static const double TALLEST_STAIR = 0.2;

// A subject that has risen through a surface, and hangs there for these seconds with its feet off
// the floor, is swimming.
static const double FLOATING_TIME = 0.4;

// Metres, for a person: water is known again this near to where it was last met.
static const double SAME_WATER = 8;

// Metres, for a person, from the middle of a crawlway to its side.
static const double WIDEST_CRAWLWAY = 4;

static const double STANDING_HALF_LIFE = 0.12;

// Between strides, the pivot can only get above a roof by coming nearer to it than its own step.
static bool may_be_cut_off(const dg_solver *solver, double room) {
    const dg_boom_state *last = solver->state;
    const dg_shot *shot = solver->shot;
    return !last->continues || last->crouch.depth > 0 ||
           vec3_distance(shot->body, last->crouch.body) > ROOF_STRIDE * solver->size ||
           (room < solver->guard.radius && vec3_distance(shot->pivot, last->pivot) >= room);
}

// A first frame has no past to go by. Water is a wide sheet and a body of its own, while a low roof
// has a thickness, soon ends, or is of a piece with the floor.
static bool looks_like_water(dg_solver *solver, const dg_contact *surface, const dg_contact *floor,
                             vec3 up) {
    const dg_shot *shot = solver->shot;
    vec3 aside = vec3_scale(vec3_direction(vec3_across(quat_right(shot->rotation), up), VEC3_RIGHT),
                            WIDEST_CRAWLWAY * solver->size);
    for (int i = 0; i < 3; i++) {
        vec3 offset = quat_rotate(dg_quat_about(up, i * DG_TAU / 3), aside);
        dg_contact top =
            dg_probe_between(solver->scene_query, DG_PURPOSE_PIVOT, vec3_add(shot->pivot, offset),
                             vec3_add(shot->body, offset), 0);
        if (!dg_is_hit(&top) || top.body != surface->body || top.body == floor->body ||
            fabs(vec3_dot(vec3_sub(top.point, surface->point), up)) > solver->guard.margin / 8)
            return false;
    }
    return true;
}

static bool is_afloat(dg_solver *solver, const dg_contact *surface, vec3 up) {
    dg_boom_state *last = solver->state;
    dg_crouch *crouch = &last->crouch;
    crouch->has_risen |= last->continues && vec3_dot(vec3_sub(last->pivot, surface->point), up) <=
                                                solver->guard.margin;
    if (last->continues && !crouch->has_risen) return false;
    double legs = 1.1 * solver->def->collision.body_height;
    dg_contact floor = dg_probe_sweep(solver->scene_query, DG_PURPOSE_PIVOT, solver->shot->body,
                                      vec3_scale(up, -1), legs, legs / 5);
    crouch->floating = dg_is_clear(&floor) ? crouch->floating + solver->dt : 0;
    if (last->continues) return crouch->floating > FLOATING_TIME;
    return dg_is_clear(&floor) || looks_like_water(solver, surface, &floor, up);
}

// Water is told from a roof by the body having passed through it, or by its floating there.
static bool is_water(dg_solver *solver, const dg_contact *surface, vec3 up) {
    dg_crouch *crouch = &solver->state->crouch;
    vec3 moved = vec3_sub(surface->point, crouch->surface);
    bool is_known = crouch->knows_surface && vec3_length(moved) < SAME_WATER * solver->size &&
                    fabs(vec3_dot(moved, up)) < solver->def->collision.body_height;
    bool was_above =
        solver->state->continues && vec3_dot(vec3_sub(crouch->body, surface->point), up) > 0;
    if (!is_known &&
        !(was_above && !dg_way_is_clear(solver->scene_query, DG_PURPOSE_PIVOT, crouch->body,
                                        solver->shot->body, 0)) &&
        !is_afloat(solver, surface, up))
        return false;
    crouch->knows_surface = true;
    crouch->surface = surface->point;
    crouch->floating = 0;
    return true;
}

// Coming up for a head that is so little above the water would mean a cut at every wave.
static bool is_barely_out(const dg_solver *solver, const dg_contact *water, vec3 up,
                          double height) {
    return solver->state->continues && height - water->distance < solver->guard.radius &&
           vec3_dot(vec3_sub(solver->state->root, water->point), up) < 0;
}

// How far the root must be below the pivot to be under whatever cuts that off from the body.
static double depth_needed(dg_solver *solver, vec3 up, double height, double clearance) {
    dg_crouch *crouch = &solver->state->crouch;
    const dg_shot *shot = solver->shot;
    dg_contact roof =
        dg_probe_sweep(solver->scene_query, DG_PURPOSE_PIVOT, shot->body, up, height, 0);
    double depth = 0;
    if (!dg_is_hit(&roof)) {
        crouch->floating = 0;
        crouch->has_risen = false;
        // A diver takes the water along.
        if (vec3_dot(vec3_sub(crouch->surface, shot->pivot), up) > 0)
            crouch->surface =
                vec3_add(crouch->surface, vec3_across(vec3_sub(shot->pivot, crouch->surface), up));
    } else if (!is_water(solver, &roof, up) || is_barely_out(solver, &roof, up, height)) {
        depth = height - dg_max(roof.distance - clearance, 0);
    } else {
        crouch->depth = 0;
    }
    crouch->body = shot->body;
    return depth;
}

vec3 dg_crouch_under_roof(dg_solver *solver, double room, double clearance) {
    const dg_shot *shot = solver->shot;
    dg_boom_state *last = solver->state;
    dg_crouch *crouch = &last->crouch;
    double height = vec3_distance(shot->pivot, shot->body);
    if (height == 0 &&
        (!shot->subject_is_target || shot->mounted > 0 || vec3_equal(shot->eye, shot->pivot))) {
        *crouch = (dg_crouch){0};
        return VEC3_ZERO;
    }
    vec3 up = vec3_direction(vec3_sub(shot->pivot, shot->body), shot->up);
    double rise = vec3_dot(vec3_sub(shot->pivot, last->pivot), up) -
                  dg_max(vec3_dot(shot->velocity, up), 0) * solver->elapsed;
    bool has_boom = last->continues && !shot->is_inside_subject;
    if (has_boom && rise > TALLEST_STAIR * solver->size) crouch->depth += rise;

    double needed = height > 0 && may_be_cut_off(solver, room)
                        ? depth_needed(solver, up, height, clearance)
                        : 0;
    if (needed > 0) solver->quality |= DG_QUALITY_PIVOT_BLOCKED;
    double spare = has_boom ? dg_min(crouch->depth, dg_max(height, solver->size)) - needed : 0;
    if (spare > 0 && dg_way_is_clear(solver->scene_query, DG_PURPOSE_PIVOT,
                                     vec3_along(shot->pivot, up, -needed), last->eye, 0))
        spare *= dg_decay(STANDING_HALF_LIFE, solver->dt);
    crouch->depth = needed + (spare > 1e-3 * solver->size ? spare : 0);
    return vec3_scale(up, -crouch->depth);
}
