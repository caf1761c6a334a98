#include "safety/solver.h"

#include "safety/bounds.h"

// Takes the boom's tip as the eye if the guard fits there, inside the bounds.
static bool accept_tip(dg_solver *solver) {
    vec3 tip = dg_boom_tip(&solver->boom);
    solver->eye = dg_bounds_clamp(solver->bounds, tip);
    bool in_bounds = vec3_distance(solver->eye, tip) < 1e-3 * solver->guard.margin;
    return in_bounds && dg_guard_fits(solver->prober, &solver->guard, solver->eye);
}

static bool solve_in_scene(dg_solver *solver) {
    if (!dg_root_boom(solver)) return dg_fall_back(solver, false);
    dg_extend_boom(solver);
    bool reachable = dg_clear_eye_path(solver);
    bool valid = accept_tip(solver);
    if (solver->boom.length < solver->boom.full_length) solver->quality |= DG_QUALITY_COMPRESSED;
    return (valid && reachable) || dg_fall_back(solver, valid);
}

bool dg_solve(dg_solver *solver) {
    dg_safety_state *state = solver->state;
    solver->eye = dg_bounds_clamp(solver->bounds, solver->shot->eye);
    if (!vec3_equal(solver->eye, solver->shot->eye)) solver->quality |= DG_QUALITY_BOUNDED;
    if (!solver->prober) {
        state->continues = false;
        return true;
    }
    if (!solve_in_scene(solver)) return false;

    state->continues = true;
    state->eye = solver->eye;
    state->root = solver->boom.root;
    state->pivot = solver->shot->pivot;
    state->scene_revision = solver->prober->scene->revision;
    state->length = solver->boom.length;
    state->full_length = solver->boom.full_length;
    return true;
}
