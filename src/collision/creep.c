// Input that creeps on from rest, a count at a time, must never set off a long move. So a settled
// boom is held: it gets nearer to where it would rest only as far as the input moves. At an edge it
// wraps round, and comes in over the degrees that it can bend.
#include "collision/solver.h"

// The boom's length changes by this many times what the input moves the eye, or by more if it would
// otherwise use up this share of the bend that is left.
static const double CREEP_GAIN = 2;
static const double BEND_TO_SPEND = 0.6;

static double free_length(dg_solver *solver) {
    const dg_boom *boom = &solver->boom;
    return dg_probe_sweep(solver->scene_query, DG_PURPOSE_BOOM, boom->root, boom->direction,
                          boom->full_length, dg_guard_grazing_reach(&solver->guard))
        .distance;
}

// With no input, a new answer means that the scene has moved, which ends the hold.
static bool stay(dg_solver *solver, double wanted) {
    const dg_boom_state *state = solver->state;
    solver->boom.direction = state->direction;
    solver->boom.length = state->extension.length;
    solver->free = free_length(solver);
    return solver->free >= solver->boom.length &&
           fabs(wanted - state->rest.wanted) < solver->guard.margin;
}

static bool advance(dg_solver *solver, double wanted) {
    dg_boom *boom = &solver->boom;
    dg_damped_vec3 *bend = &solver->bend;
    solver->state->rest.wanted = wanted;
    double step = CREEP_GAIN * solver->crept;
    double before = solver->state->extension.length;
    double length = dg_clamp(wanted, before, before + step);
    vec3 start = bend->value;
    bend->value = vec3_add(start, vec3_limit(vec3_sub(bend->goal, start),
                                             solver->crept / (before + solver->guard.radius)));
    boom->direction = dg_bent_direction(boom, bend->value);
    dg_contact contact = dg_probe_sweep(solver->scene_query, DG_PURPOSE_BOOM, boom->root,
                                        boom->direction, length, dg_guard_reach(&solver->guard));
    // The way to where it would rest may lead round the near side of something.
    if (!dg_is_clear(&contact)) wanted = dg_min(wanted, contact.distance);
    // Input that keeps coming is no single count, and room that it opens up is taken as usual.
    if (solver->creeps_steadily && wanted > before + solver->guard.radius) return false;
    if (contact.distance < before - step)
        contact.distance =
            dg_bend_round(solver, contact, before, (dg_least_lengths){before, before});

    vec3 forced = vec3_sub(bend->value, start);
    double left = dg_bend_left(solver, vec3_direction(forced, VEC3_ZERO));
    double spent = vec3_length(forced);
    if (spent > 0) step = dg_max(step, (before - wanted) * spent / (BEND_TO_SPEND * left + spent));
    boom->length = dg_min(dg_max(dg_min(wanted, length), before - step), contact.distance);
    return boom->length >= before - step - solver->guard.radius;
}

bool dg_creep(dg_solver *solver) {
    dg_rest *rest = &solver->state->rest;
    // Failing here costs the sweeps twice.
    rest->is_held = rest->is_held && dg_borrow_queries(solver->scene_query, 3);
    if (!rest->is_held) return false;
    dg_damped_vec3 bend = solver->bend;
    dg_steer(solver);
    solver->bend.goal = dg_limit_bend(solver, solver->bend.goal);
    double wanted = dg_min(dg_length_at_rest(solver), dg_room_before_see_through(solver));
    rest->is_held = solver->crept > 0 ? advance(solver, wanted) : stay(solver, wanted);
    if (!rest->is_held) {
        solver->bend = bend;
        solver->boom.direction = dg_bent_direction(&solver->boom, bend.value);
        return false;
    }
    dg_extension *extension = &solver->state->extension;
    solver->bend.velocity = VEC3_ZERO;
    solver->boom.fat_length = extension->goal = solver->boom.length;
    extension->speed = 0;
    return true;
}
