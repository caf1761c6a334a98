// The start of the boom: the pivot, moved clear of walls, and then out towards the shoulder.
#include "math/damping.h"
#include "safety/bounds.h"
#include "safety/room.h"
#include "safety/solver.h"

// The room wanted at the root beyond the guard's. A root that only just fits would leave the boom
// no length at all as soon as it turned towards the wall.
static const double ROOT_SLACK = 0.1;

// The part of the shoulder offset that shrinks with the boom needs no snap, since the boom's own
// sweep covers it, so it gives way this quickly.
static const double SHOULDER_YIELD_HALF_LIFE = 0.06;

static double shoulder_share(dg_solver *solver, vec3 body) {
    const dg_shot *shot = solver->shot;
    const dg_safety_state *state = solver->state;
    double width = vec3_length(shot->shoulder);
    if (width < 1e-9) return 1;
    // Stopping a margin short leaves the boom's sweep a start that is not in contact.
    double margin = solver->guard.margin;
    dg_contact side = dg_probe_sweep(solver->prober, DG_PURPOSE_SHOULDER, body,
                                     vec3_scale(shot->shoulder, 1 / width), width + margin,
                                     dg_guard_reach(&solver->guard));
    double free = dg_is_clear(&side) ? 1 : dg_max(side.distance - margin, 0) / width;
    if (!state->continues) return free;

    double half_life = free < state->shoulder_share ? SHOULDER_YIELD_HALF_LIFE
                                                    : solver->collision->release_half_life;
    double share = dg_lerp(free, state->shoulder_share, dg_decay(half_life, solver->dt));
    double rigid = 1 - shot->shoulder_shrink;
    return !dg_is_clear(&side) && share * rigid > free ? free / rigid : share;
}

static void point_boom(dg_solver *solver, vec3 wanted_eye) {
    dg_boom *boom = &solver->boom;
    vec3 reach = vec3_sub(dg_bounds_clamp(solver->bounds, wanted_eye), boom->root);
    boom->full_length = vec3_length(reach);
    boom->direction = vec3_direction(reach, quat_rotate(solver->shot->rotation, VEC3_BACK));
}

bool dg_root_boom(dg_solver *solver) {
    const dg_shot *shot = solver->shot;
    double needed = dg_guard_reach(&solver->guard);
    dg_room room = dg_find_room(solver->prober, DG_PURPOSE_PIVOT, shot->pivot, needed + ROOT_SLACK);
    if (room.radius_at_start < solver->guard.radius) solver->quality |= DG_QUALITY_PIVOT_CRAMPED;
    if (room.radius_at_start <= 0) solver->quality |= DG_QUALITY_PIVOT_BLOCKED;

    bool fits = room.radius > needed + solver->guard.margin / 4;
    double share = fits ? shoulder_share(solver, room.centre) : 0;
    solver->state->shoulder_share = share;
    double rigid_share = share * (1 - shot->shoulder_shrink);
    solver->boom.root = vec3_along(room.centre, shot->shoulder, rigid_share);
    solver->boom.root_room = room.radius - rigid_share * vec3_length(shot->shoulder);
    point_boom(solver, vec3_along(shot->eye, shot->shoulder, share - 1));
    return fits;
}
