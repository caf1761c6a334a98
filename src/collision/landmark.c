// In a train, the walls that the boom expects to meet are travelling too. A scene gives no
// velocities, so one contact is followed from frame to frame along the subject's line of travel.
#include "collision/solver.h"

// A wall that faces less squarely along the travel than this cosine shows too little of its motion.
static const double LEAST_FACING = 0.2;

// With no landmark in sight, the belief in a vehicle fades with this half-life.
static const double RIDING_HALF_LIFE = 1.5;

// A sphere that is slid along the travel touches the same spot again, however far that has moved.
static bool find_again(dg_solver *solver, vec3 heading, double step, double *moved) {
    dg_landmark *mark = &solver->state->landmark;
    double facing = vec3_dot(mark->normal, heading);
    if (fabs(facing) < LEAST_FACING) return false;
    double radius = solver->guard.margin;
    double span = 1.5 * step + 4 * radius;
    vec3 start = vec3_along(vec3_along(mark->point, mark->normal, radius), heading,
                            facing < 0 ? -2 * radius : span - 2 * radius);
    dg_contact found = dg_probe_sweep(solver->scene_query, DG_PURPOSE_TRAVEL, start,
                                      vec3_scale(heading, facing < 0 ? 1 : -1), span, radius);
    if (!dg_is_hit(&found) || vec3_dot(found.normal, mark->normal) < 0.9) return false;
    *moved = (facing < 0 ? found.distance : span - found.distance) - 2 * radius;
    mark->point = found.point;
    mark->normal = found.normal;
    return true;
}

void dg_watch_landmark(dg_solver *solver, vec3 heading) {
    dg_boom_state *last = solver->state;
    dg_landmark *mark = &last->landmark;
    double step = vec3_dot(vec3_sub(solver->shot->pivot, last->pivot), heading);
    if (solver->dt == 0 || step <= 0) return;
    if (!dg_scene_has_changed(solver)) {
        *mark = (dg_landmark){0};
        return;
    }
    double moved = 0;
    bool is_found = mark->is_known && find_again(solver, heading, step, &moved);
    double riding = is_found ? dg_clamp(moved / step, 0, 1)
                             : mark->riding * dg_decay(RIDING_HALF_LIFE, solver->dt);
    // The boom was coming in for nothing.
    if (riding > mark->riding + 0.5) last->extension.wait = last->extension.speed = 0;
    mark->riding = riding;
    // One that stands still is given up for the next, which may not.
    mark->is_known = is_found && riding > 0.1 &&
                     vec3_distance(mark->point, solver->boom.root) < 4 * solver->boom.full_length;
}

void dg_offer_landmark(dg_solver *solver, const dg_contact *contact) {
    dg_landmark *mark = &solver->state->landmark;
    if (mark->is_known || !dg_is_hit(contact) ||
        fabs(vec3_dot(contact->normal, solver->travel.heading)) < LEAST_FACING)
        return;
    *mark = (dg_landmark){true, contact->point, contact->normal, mark->riding};
}

void dg_seek_landmark(dg_solver *solver, double distance, double time) {
    if (solver->state->landmark.is_known || !dg_scene_has_changed(solver)) return;
    const dg_boom *boom = &solver->boom;
    double radius = solver->guard.radius;
    dg_contact face =
        dg_probe_sweep(solver->scene_query, DG_PURPOSE_TRAVEL,
                       vec3_along(boom->root, boom->direction, distance + radius),
                       solver->travel.heading, solver->travel.speed * time + radius, radius);
    dg_offer_landmark(solver, &face);
}
