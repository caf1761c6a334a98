// The boom's length: in at once, and out gently.
#include "math/damping.h"
#include "safety/solver.h"

// The last length, grown in step with the rig's own, so that a zoom is not smoothed twice.
static double carried_length(const dg_safety_state *state, double full_length) {
    if (!state->continues || state->length >= state->full_length) return full_length;
    return dg_min(state->length * dg_max(full_length / state->full_length, 1), full_length);
}

void dg_extend_boom(dg_solver *solver) {
    dg_boom *boom = &solver->boom;
    dg_safety_state *state = solver->state;
    double free = dg_probe_sweep(solver->prober, DG_PURPOSE_BOOM, boom->root, boom->direction,
                                 boom->full_length, dg_guard_reach(&solver->guard))
                      .distance;
    double length = carried_length(state, boom->full_length);
    if (length >= free) {
        state->wait = free < boom->full_length ? solver->collision->release_delay : 0;
        boom->length = free;
        return;
    }
    double growing_time = dg_max(solver->dt - state->wait, 0);
    state->wait = dg_max(state->wait - solver->dt, 0);
    if (growing_time > 0) {
        length =
            dg_lerp(free, length, dg_decay(solver->collision->release_half_life, growing_time));
    }
    boom->length = free - length < 1e-6 ? free : length;
}
