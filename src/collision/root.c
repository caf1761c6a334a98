// The start of the boom: the pivot, moved clear of walls, and then out towards the shoulder.
#include "collision/solver.h"

// The part of the shoulder offset that shrinks with the boom needs no snap, since the boom's own
// sweep covers it, so it gives way this quickly.
static const double SHOULDER_YIELD_HALF_LIFE = 0.06;

static double shoulder_share(dg_solver *solver, const dg_room *room) {
    const dg_shot *shot = solver->shot;
    const dg_boom_state *state = solver->state;
    double width = vec3_length(shot->shoulder);
    if (width < 1e-9) return 1;
    // The shoulder keeps as much room as the pivot has, or the boom would start out grazing the
    // wall.
    double skin = solver->guard.margin / 8;
    dg_contact side =
        dg_probe_sweep(solver->scene_query, DG_PURPOSE_SHOULDER, room->centre,
                       vec3_scale(shot->shoulder, 1 / width), width, room->radius - skin);
    double free = dg_is_clear(&side) ? 1 : side.distance / width;
    if (!state->continues) return free;

    double half_life = free < state->shoulder_share ? SHOULDER_YIELD_HALF_LIFE
                                                    : solver->def->collision.release_half_life;
    double dt = state->rest.is_held ? solver->crept / width * SHOULDER_YIELD_HALF_LIFE : solver->dt;
    double share = dg_lerp(free, state->shoulder_share, dg_decay(half_life, dt));
    if (fabs(share - free) < 1e-5) share = free;
    double rigid = 1 - shot->shoulder_shrink;
    return !dg_is_clear(&side) && share * rigid > free ? free / rigid : share;
}

static void point_boom(dg_solver *solver, vec3 wanted_eye) {
    dg_boom *boom = &solver->boom;
    vec3 eye = dg_bounds_clamp(&solver->def->bounds, wanted_eye);
    vec3 reach = vec3_sub(vec3_add(eye, solver->guard.ahead), boom->root);
    boom->full_length = vec3_length(reach);
    boom->axis = vec3_direction(reach, quat_back(solver->shot->rotation));
    boom->direction = boom->axis;
}

bool dg_root_boom(dg_solver *solver) {
    const dg_shot *shot = solver->shot;
    dg_guard *guard = &solver->guard;
    double clearance =
        dg_min(solver->def->collision.pivot_clearance, vec3_distance(shot->eye, shot->pivot));
    double wanted = dg_guard_reach(guard) + dg_max(clearance, guard->margin);
    dg_room room = dg_depenetrate(solver->scene_query, DG_PURPOSE_PIVOT, shot->pivot, wanted);
    if (room.radius_at_start < solver->guard.radius) solver->quality |= DG_QUALITY_PIVOT_CRAMPED;
    // With no boom the guard leaves the eye only as far as it must, since turning then moves the
    // eye.
    if (shot->is_inside_subject && guard->lead == 0 && room.radius_at_start < wanted) {
        double lead =
            dg_lead_for_room(guard, shot, solver->def, room.radius_at_start - 2 * guard->margin);
        *guard = dg_lead_guard(*guard, shot, solver->def, lead);
        wanted = dg_guard_reach(guard) + guard->margin;
        if (lead > 0)
            room = dg_depenetrate(solver->scene_query, DG_PURPOSE_PIVOT, shot->pivot, wanted);
    }
    if (room.radius_at_start <= 0) solver->quality |= DG_QUALITY_PIVOT_BLOCKED;
    solver->duck = dg_crouch_under_roof(solver, room.radius_at_start, wanted);
    if (!vec3_is_zero(solver->duck))
        room = dg_depenetrate(solver->scene_query, DG_PURPOSE_PIVOT,
                              vec3_add(shot->pivot, solver->duck), wanted);

    bool fits = room.radius > dg_guard_reach(guard) + guard->margin / 4;
    double share = fits ? shoulder_share(solver, &room) : 0;
    solver->state->shoulder_share = share;
    solver->pivot_shift = vec3_sub(room.centre, shot->pivot);
    solver->boom.root =
        vec3_along(room.centre, shot->shoulder, share * (1 - shot->shoulder_shrink));
    solver->boom.root_room = room.radius;
    point_boom(solver, vec3_along(shot->eye, shot->shoulder, share - 1));
    return fits;
}
