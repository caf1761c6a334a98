// The start of the boom: the pivot, moved clear of walls, and then out towards the shoulder.
#include "safety/bounds.h"
#include "safety/room.h"
#include "safety/solver.h"

// The part of the shoulder offset that shrinks with the boom needs no snap, since the boom's own
// sweep covers it, so it gives way this quickly.
static const double SHOULDER_YIELD_HALF_LIFE = 0.06;

static double shoulder_share(dg_solver *solver, const dg_room *room) {
    const dg_shot *shot = solver->shot;
    const dg_safety_state *state = solver->state;
    double width = vec3_length(shot->shoulder);
    if (width < 1e-9) return 1;
    // The shoulder keeps as much room as the pivot has, or the boom would start out grazing the
    // wall.
    double skin = solver->guard.margin / 8;
    dg_contact side =
        dg_probe_sweep(solver->prober, DG_PURPOSE_SHOULDER, room->centre,
                       vec3_scale(shot->shoulder, 1 / width), width, room->radius - skin);
    double free = dg_is_clear(&side) ? 1 : side.distance / width;
    if (!state->continues) return free;

    double half_life = free < state->shoulder_share ? SHOULDER_YIELD_HALF_LIFE
                                                    : solver->def->collision.release_half_life;
    double share = dg_lerp(free, state->shoulder_share, dg_decay(half_life, solver->dt));
    double rigid = 1 - shot->shoulder_shrink;
    return !dg_is_clear(&side) && share * rigid > free ? free / rigid : share;
}

static void point_boom(dg_solver *solver, vec3 wanted_eye) {
    dg_boom *boom = &solver->boom;
    vec3 reach = vec3_sub(dg_bounds_clamp(&solver->def->bounds, wanted_eye), boom->root);
    boom->full_length = vec3_length(reach);
    boom->axis = vec3_direction(reach, quat_back(solver->shot->rotation));
    boom->direction = boom->axis;
}

// In a crawl space the pivot may be above the ceiling, where it has room and is still no use. It
// can only get there by passing through a surface, so the body is consulted only after it may have.
static bool may_be_cut_off(const dg_solver *solver, const dg_room *room) {
    const dg_safety_state *last = solver->state;
    return !last->continues || last->ducking ||
           vec3_distance(solver->shot->pivot, last->pivot) >= room->radius_at_start;
}

// The way from the pivot down to just short of whatever cuts it off from the body, or zero.
static vec3 duck_under(dg_solver *solver, double clearance) {
    const dg_shot *shot = solver->shot;
    if (vec3_equal(shot->body, shot->pivot)) return VEC3_ZERO;
    dg_contact roof =
        dg_probe_between(solver->prober, DG_PURPOSE_PIVOT, shot->body, shot->pivot, 0);
    if (!dg_is_hit(&roof)) return VEC3_ZERO;
    vec3 rise = vec3_limit(vec3_sub(shot->pivot, shot->body), dg_max(roof.distance - clearance, 0));
    return vec3_sub(vec3_add(shot->body, rise), shot->pivot);
}

bool dg_root_boom(dg_solver *solver) {
    const dg_shot *shot = solver->shot;
    double needed = dg_guard_reach(&solver->guard);
    double wanted = needed + dg_max(solver->def->collision.pivot_clearance, solver->guard.margin);
    dg_room room = dg_find_room(solver->prober, DG_PURPOSE_PIVOT, shot->pivot, wanted);
    if (room.radius_at_start < solver->guard.radius) solver->quality |= DG_QUALITY_PIVOT_CRAMPED;
    vec3 duck = may_be_cut_off(solver, &room) ? duck_under(solver, wanted) : VEC3_ZERO;
    bool ducking = solver->state->ducking = !vec3_is_zero(duck);
    if (ducking || room.radius_at_start <= 0) solver->quality |= DG_QUALITY_PIVOT_BLOCKED;
    if (ducking)
        room = dg_find_room(solver->prober, DG_PURPOSE_PIVOT, vec3_add(shot->pivot, duck), wanted);

    bool fits = room.radius > needed + solver->guard.margin / 4;
    double share = fits ? shoulder_share(solver, &room) : 0;
    solver->state->shoulder_share = share;
    solver->pivot_shift = vec3_sub(room.centre, shot->pivot);
    solver->boom.root =
        vec3_along(room.centre, shot->shoulder, share * (1 - shot->shoulder_shrink));
    solver->boom.root_room = room.radius;
    point_boom(solver, vec3_along(vec3_add(shot->eye, duck), shot->shoulder, share - 1));
    return fits;
}
