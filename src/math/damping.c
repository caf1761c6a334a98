#include "math/damping.h"

// A spring released from rest has (1 + u) exp(-u) of its gap left at u = frequency * time. This is
// the u at which half is left.
static const double SPRING_HALF_PHASE = 1.6783469900166606534;

// Beyond this many time constants exp(-u) is 0; the cap keeps u * exp(-u) finite.
static const double SETTLED_PHASE = 1e30;

// Shorter half-lives snap, so that a rate times a coordinate cannot overflow.
static const double LEAST_HALF_LIFE = 1e-12;

static dg_damping_step exponential_step(double rate, double phase) {
    double closed = -dg_expm1(-phase);
    dg_damping_weights gap = {.gap = 1 - closed, .movement = -closed / phase};
    return (dg_damping_step){gap, {.gap = -rate * gap.gap, .movement = -rate * gap.movement}};
}

static dg_damping_step spring_step(double frequency, double phase) {
    double closed = -dg_expm1(-phase);
    double decay = 1 - closed;
    // The share of the goal's speed that the spring picks up, divided by the phase.
    double pickup = (closed - phase * decay) / phase;
    return (dg_damping_step){
        .new_gap = {(1 + phase) * decay, phase * decay / frequency, -2 * pickup - decay},
        .new_velocity = {-frequency * phase * decay, (1 - phase) * decay, frequency * pickup},
    };
}

dg_damping_step dg_damping_prepare(dg_damping kind, double half_life, double dt) {
    static const dg_damping_step SNAP = {{0, 0, 0}, {0, 0, 0}};
    static const dg_damping_step HOLD = {{.gap = 1, .movement = -1}, {.velocity = 1}};
    if (half_life < LEAST_HALF_LIFE) return SNAP;
    bool spring = kind == DG_DAMPING_SPRING;
    double rate = (spring ? SPRING_HALF_PHASE : DG_LN2) / half_life;
    double phase = dg_min(rate * dt, SETTLED_PHASE);
    if (phase == 0) return HOLD;
    return spring ? spring_step(rate, phase) : exponential_step(rate, phase);
}

double dg_decay(double half_life, double dt) {
    return half_life < LEAST_HALF_LIFE ? 0 : dg_exp(-DG_LN2 * dt / half_life);
}

void dg_damp_vec3(dg_damped_vec3 *state, vec3 goal, dg_damping kind, double half_life, double dt) {
    dg_damping_step step = dg_damping_prepare(kind, half_life, dt);
    dg_damped x = {state->value.x, state->velocity.x, state->goal.x};
    dg_damped y = {state->value.y, state->velocity.y, state->goal.y};
    dg_damped z = {state->value.z, state->velocity.z, state->goal.z};
    dg_damped_follow(&x, goal.x, &step);
    dg_damped_follow(&y, goal.y, &step);
    dg_damped_follow(&z, goal.z, &step);
    *state =
        (dg_damped_vec3){{x.value, y.value, z.value}, {x.velocity, y.velocity, z.velocity}, goal};
}

void dg_ease_within(dg_damped *state, double goal, double half_life, double speed, double dt) {
    double before = state->value;
    dg_ease_to(state, goal, half_life, dt);
    state->value = dg_clamp(state->value, before - speed * dt, before + speed * dt);
    state->velocity = dg_clamp(state->velocity, -speed, speed);
    if (fabs(state->value - goal) + fabs(state->velocity) < 1e-6 * speed)
        *state = dg_damped_at(goal);
}
