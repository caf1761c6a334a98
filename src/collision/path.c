// The eye's own path from one frame to the next. Two clear booms can have a pillar between them.
#include "collision/solver.h"

// What is kept of the boom, up to the obstacle, at each try. The last goes as far in as it can
// with the pivot still beyond the near plane.
static const double RETREATS[] = {0.9, 0.6, 0};

// Metres a second, for a person, beyond which a subject can outrun any warning.
static const double HEADLONG = 8;

// Metres a second at which the eye closes in on such a subject, when no less keeps it in sight.
static const double FASTEST_ESCAPE = 62;

// The most queries of one try at trailing, and the tries that DG_RESERVED_QUERIES allows for.
enum { TRAIL_QUERIES = 5, RESERVED_TRAILS = 2 };

// The path needs only to cross nothing. Sweeping the whole guard would snag on every corner that
// the eye slides around.
static double path_radius(const dg_solver *solver) { return solver->guard.margin / 2; }

static dg_contact probe_path(dg_solver *solver, vec3 from, vec3 to) {
    return dg_probe_between(solver->scene_query, DG_PURPOSE_PATH, from, to, path_radius(solver));
}

static bool path_is_clear(dg_solver *solver, vec3 from, vec3 to) {
    return probe_path(solver, from, to).result == DG_QUERY_CLEAR;
}

// The boom's swept capsule is clear and convex, so a path that starts inside it needs no query.
static bool last_eye_is_in_boom(const dg_solver *solver) {
    const dg_boom *boom = &solver->boom;
    if (boom->length > boom->fat_length || dg_see_through_layers(solver->def)) return false;
    vec3 offset = vec3_sub(solver->state->eye, boom->root);
    double along = dg_clamp(vec3_dot(offset, boom->direction), 0, boom->length);
    return vec3_length(vec3_along(offset, boom->direction, -along)) <= solver->guard.radius;
}

// In a lift or a train, the walls move past where the eye used to be, and the eye has crossed
// nothing if its path is clear once it is carried along with the subject. That counts only when
// the scene has changed, and the way back along the last boom has closed.
static bool eye_was_carried(dg_solver *solver, vec3 eye) {
    const dg_boom_state *last = solver->state;
    if (!last->continues || !dg_scene_has_changed(solver)) return false;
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
    dg_contact obstacle = probe_path(solver, solver->state->eye, dg_eye_on_boom(solver));
    if (dg_is_clear(&obstacle) || eye_was_carried(solver, dg_eye_on_boom(solver))) return true;

    solver->quality |= DG_QUALITY_PATH_BLOCKED;
    if (dg_bend_back(solver)) return true;
    double swept_length = boom->length;
    double shortest = dg_min(
        solver->shot->lens.near_clip - solver->guard.lead + solver->guard.margin, swept_length);
    for (size_t i = dg_can_spend(solver, 0) ? 0 : 1;
         i < sizeof RETREATS / sizeof *RETREATS && dg_is_hit(&obstacle); i++) {
        double along = vec3_dot(vec3_sub(obstacle.point, boom->root), boom->direction);
        boom->length = dg_max(RETREATS[i] * dg_min(along, boom->length), shortest);
        boom->length = dg_min(boom->length, boom->fat_length);
        if (last_eye_is_in_boom(solver)) return true;
        obstacle = probe_path(solver, solver->state->eye, dg_eye_on_boom(solver));
        if (dg_is_clear(&obstacle)) return true;
    }
    boom->length = swept_length;
    return false;
}

// The place on the way to `corner` from which the guard has closed in on the pivot at a speed.
static vec3 step_towards(const dg_solver *solver, vec3 corner, double speed) {
    const dg_boom_state *last = solver->state;
    double gained =
        vec3_distance(last->eye, solver->shot->pivot) - vec3_distance(last->eye, last->pivot);
    double way = dg_max(gained + speed * solver->size * solver->dt, 0);
    vec3 leg = vec3_sub(vec3_sub(corner, solver->guard.ahead), last->eye);
    return dg_bounds_clamp(&solver->def->bounds, vec3_add(last->eye, vec3_limit(leg, way)));
}

// A pivot that passes through a lintel is above the head, so the trunk will do as well.
static bool shows_subject(dg_solver *solver, vec3 eye) {
    dg_shot shot = *solver->shot;
    for (int part = 0; part <= 2; part++) {
        shot.subject = vec3_lerp(solver->shot->subject, shot.body, part / 2.0);
        if (!dg_subject_edges(&shot, eye, shot.rotation, solver->aspect) &&
            dg_way_is_clear(solver->scene_query, DG_PURPOSE_FALLBACK, shot.subject, eye, 0))
            return true;
    }
    return false;
}

static bool trail_towards(dg_solver *solver, vec3 corner, double speed) {
    vec3 last_eye = solver->state->eye;
    vec3 eye = step_towards(solver, corner, speed);
    if (vec3_distance(eye, last_eye) < solver->guard.margin || !shows_subject(solver, eye) ||
        !path_is_clear(solver, last_eye, eye) ||
        !dg_guard_fits(solver->scene_query, &solver->guard, eye))
        return false;
    solver->quality |= DG_QUALITY_PATH_BLOCKED;
    solver->eye = eye;
    solver->boom.length = dg_length_to(solver, eye);
    solver->boom.root = corner;
    return true;
}

// A subject that flies through a doorway, or whose pivot passes through a lintel, can put a wall
// across the whole boom at once. The eye then follows it through, if that keeps it in the picture.
bool dg_trail_behind(dg_solver *solver, bool is_reachable) {
    const dg_boom_state *last = solver->state;
    const dg_shot *shot = solver->shot;
    if (!last->continues || solver->def->anticipation.time == 0 ||
        (vec3_length(shot->velocity) < HEADLONG * solver->size && last->crouch.depth == 0))
        return false;
    double jump =
        vec3_distance(last->eye, last->pivot) - vec3_distance(dg_eye_on_boom(solver), shot->pivot);
    double step = solver->size * solver->dt;
    if (is_reachable && jump < DG_JUST_NO_POP * step + solver->guard.margin) return false;
    // The last boom leads to the opening. From there the eye makes for the root, or ducks after the
    // body.
    bool must = !is_reachable || jump > FASTEST_ESCAPE * step;
    bool is_at_corner = vec3_distance(last->eye, last->root) < DG_JUST_NO_POP * step;
    vec3 root = solver->boom.root;
    vec3 duck = vec3_scale(vec3_sub(shot->body, shot->pivot), 0.5);
    const vec3 corners[] = {last->root, root, vec3_add(root, duck), vec3_add(last->root, duck)};
    int tries = 0;
    for (int pass = 0; pass <= must; pass++) {
        for (int i = is_at_corner; i < 4; i++) {
            if (++tries > RESERVED_TRAILS && !dg_borrow_queries(solver->scene_query, TRAIL_QUERIES))
                return false;
            if (trail_towards(solver, corners[i], pass ? FASTEST_ESCAPE : DG_JUST_NO_POP - 1))
                return true;
        }
    }
    return false;
}
