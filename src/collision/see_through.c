// Bodies that keep the eye out but do not block its view, such as glass and thin posts. They may
// pass between the eye and the subject, so only the end of the boom is swept against them.
#include "collision/solver.h"

// How much of the boom is swept, in radii of the guard: enough to meet a body before the eye does.
static const double TAIL_RADII = 3;

static dg_contact sweep_tail(dg_solver *solver, dg_query_purpose purpose, double start,
                             double end) {
    const dg_boom *boom = &solver->boom;
    return dg_probe_sweep(solver->scene_query, purpose,
                          vec3_along(boom->root, boom->direction, start), boom->direction,
                          end - start, dg_guard_reach(&solver->guard));
}

// From a little in front of where the last eye is along the boom, so that the sweep starts on the
// eye's side of anything that it has backed into.
static double tail_start(const dg_solver *solver) {
    const dg_boom *boom = &solver->boom;
    const dg_boom_state *last = solver->state;
    if (!last->continues) return 0;
    double along = vec3_dot(vec3_sub(last->eye, boom->root), boom->direction) - solver->guard.lead;
    return dg_max(dg_min(along, boom->length) - TAIL_RADII * dg_guard_reach(&solver->guard), 0);
}

// Without this the boom would grow into the body, be knocked back, and grow into it again.
double dg_room_before_see_through(dg_solver *solver) {
    const dg_boom *boom = &solver->boom;
    uint32_t layers = dg_see_through_layers(solver->def);
    double length = solver->state->extension.length;
    if (!layers || length >= boom->full_length || solver->dt == 0) return boom->full_length;
    // Just short of the eye, which may be resting against the body.
    double start = dg_max(length - solver->guard.margin, 0);
    solver->scene_query->filter.mask = layers;
    dg_contact contact = sweep_tail(solver, DG_PURPOSE_ANTICIPATION, start, boom->full_length);
    solver->scene_query->filter.mask = dg_solid_layers(solver->def);
    return dg_is_hit(&contact) ? start + contact.distance : boom->full_length;
}

void dg_avoid_see_through(dg_solver *solver) {
    dg_boom *boom = &solver->boom;
    uint32_t layers = dg_see_through_layers(solver->def);
    if (!layers) return;
    solver->scene_query->filter.mask = layers;
    double start = tail_start(solver);
    dg_contact contact = sweep_tail(solver, DG_PURPOSE_BOOM, start, boom->length);
    if (contact.result == DG_QUERY_STARTED_OVERLAPPING) {
        // The body is beside the boom's end. It matters only if it touches the eye too.
        if (dg_guard_fits(solver->scene_query, &solver->guard, dg_eye_on_boom(solver))) return;
        start = 0;
        contact = sweep_tail(solver, DG_PURPOSE_BOOM, start, boom->length);
    }
    if (!dg_is_clear(&contact)) boom->length = start + contact.distance;
}
