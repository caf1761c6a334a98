// Where the eye goes when the boom has no answer. A short, fixed list of places is tried, each is
// checked in full against this frame's scene, and the best one wins.
#include "collision/solver.h"

// A candidate's rank is the sum of these. Seeing the subject is worth a cut.
enum { RANK_INVALID = -1, RANK_REACHABLE = 1, RANK_SEES = 2, RANK_BEST = 3 };

// The queries to find and rank one candidate, and those that the stages after the solver need.
enum { CANDIDATE_QUERIES = DG_ROOM_QUERIES + 4, LATER_QUERIES = 4 };

// In multiples of the guard's reach.
static const double GAP_SEARCH = 12;

typedef struct refuge {
    vec3 eye;
    int rank;
} refuge;

static refuge rank_eye(dg_solver *solver, vec3 eye) {
    vec3 inside = dg_bounds_clamp(&solver->def->bounds, eye);
    if (!dg_guard_fits(solver->scene_query, &solver->guard, inside)) {
        return (refuge){inside, RANK_INVALID};
    }
    // A pivot that is inside something can be seen from nowhere, so its way out stands in for it.
    bool buried = solver->quality & DG_QUALITY_PIVOT_BLOCKED;
    vec3 pivot = buried ? solver->boom.root : solver->shot->pivot;
    solver->scene_query->filter.mask = dg_solid_layers(solver->def);
    bool sees = dg_way_is_clear(solver->scene_query, DG_PURPOSE_FALLBACK, pivot, inside, 0);
    solver->scene_query->filter.mask = solver->def->collision.mask;
    bool reachable = dg_eye_can_reach(solver, inside);
    return (refuge){inside, (sees ? RANK_SEES : 0) + (reachable ? RANK_REACHABLE : 0)};
}

static bool wants_more(const dg_solver *solver, const refuge *best) {
    return best->rank < RANK_BEST &&
           dg_queries_left(solver->scene_query) >= CANDIDATE_QUERIES + LATER_QUERIES;
}

static void try_near(dg_solver *solver, vec3 place, refuge *best) {
    if (!wants_more(solver, best)) return;
    dg_room room = dg_depenetrate(solver->scene_query, DG_PURPOSE_FALLBACK,
                                  dg_bounds_clamp(&solver->def->bounds, place),
                                  dg_guard_reach(&solver->guard));
    if (room.radius <= solver->guard.radius) return;
    refuge found = rank_eye(solver, vec3_sub(room.centre, solver->guard.ahead));
    if (found.rank > best->rank) *best = found;
}

// A line of sight passes through gaps that the guard does not, and there may be room beyond them.
static void try_in_sight(dg_solver *solver, vec3 direction, double length, refuge *best) {
    if (!wants_more(solver, best)) return;
    vec3 root = solver->boom.root;
    dg_contact wall =
        dg_probe_sweep(solver->scene_query, DG_PURPOSE_FALLBACK, root, direction, length, 0);
    if (!dg_is_clear(&wall)) {
        length = dg_max(wall.distance - dg_guard_reach(&solver->guard), wall.distance / 2);
    }
    try_near(solver, vec3_along(root, direction, length), best);
}

static void search_around_pivot(dg_solver *solver, refuge *best) {
    const dg_boom *boom = &solver->boom;
    const dg_boom_state *last = solver->state;
    double length =
        last->continues ? dg_min(last->extension.length, boom->full_length) : boom->full_length;
    double step_out = 3 * dg_guard_reach(&solver->guard);
    vec3 right = quat_right(solver->shot->rotation);
    try_in_sight(solver, boom->direction, length, best);
    try_in_sight(solver, boom->direction, length + step_out, best);
    try_in_sight(solver, boom->direction, length / 2, best);
    try_in_sight(solver, solver->shot->up, step_out, best);
    try_in_sight(solver, right, step_out, best);
    try_in_sight(solver, vec3_scale(right, -1), step_out, best);
    try_in_sight(solver, vec3_scale(boom->direction, -1), step_out, best);
    try_near(solver, solver->shot->eye, best);
}

// The last resort, as when a door pins the camera to a wall: a long way along the gap.
static void search_along_gap(dg_solver *solver, refuge *best) {
    double reach = dg_guard_reach(&solver->guard);
    dg_contact wall =
        dg_probe_overlap(solver->scene_query, DG_PURPOSE_FALLBACK, solver->boom.root, reach);
    if (!dg_is_hit(&wall)) return;
    vec3 along = vec3_direction(vec3_cross(wall.normal, solver->shot->up),
                                quat_right(solver->shot->rotation));
    try_in_sight(solver, along, GAP_SEARCH * reach, best);
    try_in_sight(solver, vec3_scale(along, -1), GAP_SEARCH * reach, best);
}

// The boom keeps its length. Were it cut to the eye's distance, it would grow back out of the
// bounds and be cut again, for ever.
bool dg_slide_along_bounds(dg_solver *solver, vec3 stir) {
    vec3 tip = dg_eye_on_boom(solver);
    if (vec3_equal(dg_bounds_clamp(&solver->def->bounds, tip), tip)) return false;
    refuge slid = rank_eye(solver, vec3_add(tip, stir));
    if (slid.rank < RANK_BEST) return false;
    solver->eye = slid.eye;
    solver->quality |= DG_QUALITY_BOUNDED;
    return true;
}

bool dg_fall_back(dg_solver *solver) {
    const dg_boom_state *last = solver->state;
    refuge best = {solver->eye, RANK_INVALID};
    // Ranked first, while the budget is sure to allow it, but it loses ties: it does not follow.
    refuge retained = {last->eye, RANK_INVALID};
    if (last->continues) retained = rank_eye(solver, last->eye);

    search_around_pivot(solver, &best);
    // The way back along the last boom was clear a frame ago.
    if (last->continues && retained.rank < RANK_BEST) try_near(solver, last->root, &best);
    if (retained.rank > best.rank) {
        best = retained;
        solver->quality |= DG_QUALITY_RETAINED;
    }
    if (best.rank == RANK_INVALID && wants_more(solver, &best)) search_along_gap(solver, &best);
    if (best.rank == RANK_INVALID) return false;

    solver->cut = !(best.rank & RANK_REACHABLE);
    if (!(best.rank & RANK_SEES)) solver->quality |= DG_QUALITY_TARGET_HIDDEN;
    solver->quality |= DG_QUALITY_FALLBACK;
    solver->eye = best.eye;
    solver->boom.length = dg_length_to(solver, best.eye);
    return true;
}
