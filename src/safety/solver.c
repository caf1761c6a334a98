#include "safety/solver.h"

#include "safety/bounds.h"
#include "safety/forecast.h"

// The smooth way to a length and a direction. Only the sweeps in dg_extend_boom make the boom
// safe; the steps before it make their corrections small.
static void glide(dg_solver *solver) {
    dg_measure_motion(solver);
    dg_carry_length(solver);
    dg_load_bend(solver);
    bool crowded = dg_steer(solver);
    if (crowded) dg_cushion_boom(solver);
    dg_relax_bend(solver);
    dg_outlook outlook = dg_anticipate(solver);
    outlook.comfortable = dg_min(outlook.comfortable, dg_room_before_see_through(solver));
    dg_extend_boom(solver, outlook);
}

// With no past to be smooth with, the boom starts where it would come to rest.
static void start_settled(dg_solver *solver) {
    dg_measure_motion(solver);
    dg_steer(solver);
    solver->bend = dg_damped_vec3_at(solver->bend.goal);
    solver->boom.direction = dg_bent_direction(&solver->boom, solver->bend.value);
    dg_snap_boom(solver);
}

static void solve_boom(dg_solver *solver) {
    const dg_shot *shot = solver->shot;
    bool has_boom = vec3_distance(shot->eye, shot->pivot) > solver->guard.margin;
    solver->prober->filter.mask = dg_solid_layers(solver->def);
    solver->bend_limit = has_boom ? dg_tan(solver->def->bend.limit) : 0;
    if (solver->state->continues && has_boom) {
        glide(solver);
    } else {
        start_settled(solver);
    }
    dg_avoid_see_through(solver);
    solver->prober->filter.mask = solver->def->collision.mask;
}

// Takes the boom's tip as the eye if the guard fits there, inside the bounds.
static bool accept_tip(dg_solver *solver) {
    vec3 tip = dg_boom_tip(&solver->boom);
    solver->eye = dg_bounds_clamp(&solver->def->bounds, tip);
    bool in_bounds = vec3_distance(solver->eye, tip) < 1e-3 * solver->guard.margin;
    return in_bounds && dg_guard_fits(solver->prober, &solver->guard, solver->eye);
}

static bool solve_in_scene(dg_solver *solver) {
    if (!dg_root_boom(solver)) return dg_fall_back(solver);
    solve_boom(solver);
    bool reachable = dg_clear_eye_path(solver);
    if (!accept_tip(solver)) return dg_slide_along_bounds(solver) || dg_fall_back(solver);
    solver->cut = !reachable;
    return true;
}

static void remember_solution(dg_solver *solver) {
    dg_safety_state *state = solver->state;
    dg_settle_length(solver);
    dg_store_bend(solver);
    state->continues = state->has_eye = true;
    state->eye = solver->eye;
    state->root = solver->boom.root;
    state->direction = solver->boom.direction;
    state->pivot = solver->shot->pivot;
    state->motion.rotation = solver->shot->rotation;
    state->scene_revision = solver->prober->scene->revision;
}

bool dg_solve(dg_solver *solver) {
    solver->eye = dg_bounds_clamp(&solver->def->bounds, solver->shot->eye);
    if (!vec3_equal(solver->eye, solver->shot->eye)) solver->quality |= DG_QUALITY_BOUNDED;
    if (!solver->prober) {
        *solver->state =
            (dg_safety_state){.has_eye = true, .eye = solver->eye, .policy = solver->state->policy};
        return true;
    }
    solver->prober->filter.mask = solver->def->collision.mask;
    if (!solve_in_scene(solver)) return false;
    remember_solution(solver);

    const dg_boom *boom = &solver->boom;
    double noticeable = solver->guard.margin / 2;
    if (boom->full_length - boom->length > noticeable) solver->quality |= DG_QUALITY_COMPRESSED;
    if (vec3_length(solver->bend.value) * boom->length > noticeable) {
        solver->quality |= DG_QUALITY_BENT;
    }
    return true;
}
