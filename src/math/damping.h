// Exact damping steps. Both kinds are linear in the gap to the goal, the velocity and the goal's
// own movement, so one set of coefficients serves every channel with the same half-life.
#ifndef DG_MATH_DAMPING_H
#define DG_MATH_DAMPING_H

#include "math/vec3.h"

#include <dollygrip/damping.h>

/// How much of the old gap, the old velocity and the goal's movement goes into a result.
typedef struct dg_damping_weights {
    double gap, velocity, movement;
} dg_damping_weights;

typedef struct dg_damping_step {
    dg_damping_weights new_gap, new_velocity;
} dg_damping_step;

typedef struct dg_damped_vec3 {
    vec3 value, velocity, goal;
} dg_damped_vec3;

dg_damping_step dg_damping_prepare(dg_damping kind, double half_life, double dt);

/// The share of a gap that exponential damping leaves after `dt`, for a held goal.
double dg_decay(double half_life, double dt);

static inline dg_damped dg_damped_at(double value) { return (dg_damped){value, 0, value}; }
static inline dg_damped_vec3 dg_damped_vec3_at(vec3 value) {
    return (dg_damped_vec3){value, VEC3_ZERO, value};
}

static inline double dg_weigh(dg_damping_weights w, double gap, double velocity, double movement) {
    return w.gap * gap + w.velocity * velocity + w.movement * movement;
}

/// Steps towards a goal that moved linearly since the last step.
static inline void dg_damped_follow(dg_damped *state, double goal, const dg_damping_step *step) {
    double gap = state->value - state->goal;
    double movement = goal - state->goal;
    bool frozen = step->new_gap.gap == 1 && step->new_gap.velocity == 0;
    if (!frozen) state->value = goal + dg_weigh(step->new_gap, gap, state->velocity, movement);
    state->velocity = dg_weigh(step->new_velocity, gap, state->velocity, movement);
    state->goal = goal;
}

/// Steps towards a goal that jumped, and was then held.
static inline void dg_damped_settle(dg_damped *state, double goal, const dg_damping_step *step) {
    state->goal = goal;
    dg_damped_follow(state, goal, step);
}

/// dg_damped_settle on a spring, for a step that no other channel shares.
static inline void dg_ease_to(dg_damped *state, double goal, double half_life, double dt) {
    dg_damping_step step = dg_damping_prepare(DG_DAMPING_SPRING, half_life, dt);
    dg_damped_settle(state, goal, &step);
}

/// The same, no faster than a speed. It comes to rest exactly.
void dg_ease_within(dg_damped *state, double goal, double half_life, double speed, double dt);

/// dg_damped_follow, for a step that no other channel shares.
static inline void dg_damp_number(dg_damped *state, double goal, dg_damping kind, double half_life,
                                  double dt) {
    dg_damping_step step = dg_damping_prepare(kind, half_life, dt);
    dg_damped_follow(state, goal, &step);
}
void dg_damp_vec3(dg_damped_vec3 *state, vec3 goal, dg_damping kind, double half_life, double dt);

/// dg_damped_settle for a value and its speed. Returns how far it is from resting at the goal.
static inline double dg_spring_towards(double *value, double *speed, double goal,
                                       const dg_damping_step *step, double half_life) {
    dg_damped state = {.value = *value, .velocity = *speed};
    dg_damped_settle(&state, goal, step);
    *value = state.value;
    *speed = state.velocity;
    return fabs(state.value - goal) + fabs(state.velocity) * half_life;
}

#endif
