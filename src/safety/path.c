// The eye's own path from one frame to the next. Two clear booms can have a pillar between them.
#include "safety/solver.h"

// What is kept of the boom, up to the obstacle, at each try. The last goes as far in as it can
// with the pivot still beyond the near plane.
static const double RETREATS[] = {0.7, 0};

// The path needs only to cross nothing. Sweeping the whole guard would snag on every corner that
// the eye slides around.
static double path_radius(const dg_solver *solver) { return solver->guard.margin / 2; }

static dg_contact probe_path(dg_solver *solver, vec3 from, vec3 to) {
    return dg_probe_between(solver->prober, DG_PURPOSE_PATH, from, to, path_radius(solver));
}

static bool path_is_clear(dg_solver *solver, vec3 from, vec3 to) {
    return probe_path(solver, from, to).result == DG_QUERY_CLEAR;
}

// The boom's swept capsule is clear and convex, so a path that starts inside it needs no query.
static bool last_eye_is_in_boom(const dg_solver *solver) {
    const dg_boom *boom = &solver->boom;
    if (dg_see_through_layers(solver->def)) return false;
    vec3 offset = vec3_sub(solver->state->eye, boom->root);
    double along = dg_clamp(vec3_dot(offset, boom->direction), 0, boom->length);
    return vec3_length(vec3_along(offset, boom->direction, -along)) <= solver->guard.radius;
}

// In a lift or a train, the walls move past where the eye used to be, and the eye has crossed
// nothing if its path is clear once it is carried along with the subject. That counts only when
// the scene has changed, and the way back along the last boom has closed.
static bool eye_was_carried(dg_solver *solver, vec3 eye) {
    const dg_safety_state *last = solver->state;
    if (!last->continues || solver->prober->scene->revision == last->scene_revision) return false;
    vec3 carried = vec3_add(last->eye, vec3_sub(solver->shot->pivot, last->pivot));
    return path_is_clear(solver, carried, eye) &&
           !(path_is_clear(solver, last->eye, last->root) &&
             path_is_clear(solver, last->root, solver->boom.root));
}

bool dg_eye_can_reach(dg_solver *solver, vec3 eye) {
    return !solver->state->has_eye || path_is_clear(solver, solver->state->eye, eye);
}

// A boom that has jumped a pillar bends back behind it if it can. Otherwise it shortens, and the
// eye passes in front; merely stopping the eye at the obstacle would strand it there.
bool dg_clear_eye_path(dg_solver *solver) {
    dg_boom *boom = &solver->boom;
    if (!solver->state->has_eye || last_eye_is_in_boom(solver)) return true;
    dg_contact obstacle = probe_path(solver, solver->state->eye, dg_boom_tip(boom));
    if (dg_is_clear(&obstacle) || eye_was_carried(solver, dg_boom_tip(boom))) return true;

    solver->quality |= DG_QUALITY_PATH_BLOCKED;
    if (dg_bend_back(solver)) return true;
    double swept_length = boom->length;
    double shortest = dg_min(solver->shot->lens.near_clip + solver->guard.margin, swept_length);
    for (size_t i = 0; i < sizeof RETREATS / sizeof *RETREATS && dg_is_hit(&obstacle); i++) {
        double along = vec3_dot(vec3_sub(obstacle.point, boom->root), boom->direction);
        boom->length = dg_max(RETREATS[i] * dg_min(along, boom->length), shortest);
        if (last_eye_is_in_boom(solver)) return true;
        obstacle = probe_path(solver, solver->state->eye, dg_boom_tip(boom));
        if (dg_is_clear(&obstacle)) return true;
    }
    boom->length = swept_length;
    return false;
}
