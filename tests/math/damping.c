#include "math/damping.h"
#include "support/check.h"
#include "support/random.h"

#include <float.h>

static const dg_damping KINDS[] = {DG_DAMPING_EXPONENTIAL, DG_DAMPING_SPRING};
static const int RATES[] = {30, 60, 120, 240};

// The exponential's rate, or the spring's frequency, from the definition of a half-life.
static double rate_of(dg_damping kind, double half_life) {
    if (kind == DG_DAMPING_EXPONENTIAL) return log(2) / half_life;
    double phase = 1;
    for (int i = 0; i < 100; i++) phase = log(2 * (1 + phase)); // Solves (1 + u) exp(-u) = 1/2.
    return phase / half_life;
}

static bool same_state(dg_damped a, dg_damped b) {
    return a.value == b.value && a.velocity == b.velocity && a.goal == b.goal;
}

// A goal at `start + speed t + swing sin(frequency t)`.
typedef struct motion {
    double start, speed, swing, frequency;
} motion;

static double goal_at(motion m, double t) {
    return m.start + m.speed * t + m.swing * sin(m.frequency * t);
}

// Integrates the differential equation itself from `t` to `t + dt`, by fine midpoint steps.
static void integrate(dg_damped *s, dg_damping kind, double rate, motion m, double t, double dt) {
    int steps = 1 + (int)(dt / 2e-5);
    double h = dt / steps;
    for (int i = 0; i < steps; i++) {
        double gap = goal_at(m, t + i * h) - s->value;
        double middle_goal = goal_at(m, t + (i + 0.5) * h);
        if (kind == DG_DAMPING_EXPONENTIAL) {
            s->value += h * rate * (middle_goal - (s->value + h / 2 * rate * gap));
            s->velocity = rate * (goal_at(m, t + (i + 1) * h) - s->value);
        } else {
            double value = s->value + h / 2 * s->velocity;
            double velocity = s->velocity + h / 2 * rate * (rate * gap - 2 * s->velocity);
            s->value += h * velocity;
            s->velocity += h * rate * (rate * (middle_goal - value) - 2 * velocity);
        }
    }
}

Test(damping, half_the_gap_closes_in_one_half_life) {
    for (int k = 0; k < 2; k++) {
        dg_damped state = {.value = 10, .goal = 2};
        CHECK_OK(dg_damp(&state, 2, KINDS[k], 0.3, 0.3));
        CHECK_NEAR(state.value, 6, 1e-14);
    }
    CHECK_NEAR(dg_decay(0.3, 0.9), 0.125, 1e-15);
}

Test(damping, a_held_goal_gives_the_closed_form_however_time_is_divided) {
    rng r = {1};
    for (int i = 0; i < 400; i++) {
        dg_damping kind = KINDS[i % 2];
        double half_life = random_between(&r, 0.02, 2);
        double gap = random_between(&r, -50, 50);
        double velocity = random_between(&r, -50, 50);
        dg_damped state = {7 + gap, velocity, 7};
        double t = 0;
        for (int part = 0; part <= i; part++) {
            double dt = random_between(&r, 0, 2) / (i + 1);
            CHECK_OK(dg_damp(&state, 7, kind, half_life, dt));
            t += dt;
        }
        double rate = rate_of(kind, half_life);
        double drift = kind == DG_DAMPING_SPRING ? velocity + rate * gap : 0;
        double left = (gap + drift * t) * exp(-rate * t);
        CHECK_NEAR(state.value, 7 + left, 1e-10);
        CHECK_NEAR(state.velocity, drift * exp(-rate * t) - rate * left, 1e-9);
    }
}

Test(damping, one_step_is_exact_for_a_goal_at_constant_speed) {
    rng r = {2};
    for (int i = 0; i < 60; i++) {
        dg_damping kind = KINDS[i % 2];
        double half_life = random_between(&r, 0.1, 1);
        double dt = random_between(&r, 0.001, 0.25);
        vec3 start = random_in_cube(&r, 10);
        motion m = {.start = start.z, .speed = random_between(&r, -100, 100)};
        dg_damped state = {start.x, start.y, start.z};
        dg_damped expected = state;
        CHECK_OK(dg_damp(&state, goal_at(m, dt), kind, half_life, dt));
        integrate(&expected, kind, rate_of(kind, half_life), m, 0, dt);
        CHECK_NEAR(state.value, expected.value, 1e-6);
        CHECK_NEAR(state.velocity, expected.velocity, 1e-5);
    }
}

// Follows a goal at 100 m/s with frames from `shortest` to `longest`, and checks the settled lag.
static void check_lag(dg_damping kind, double half_life, double shortest, double longest,
                      double lag) {
    rng r = {3};
    dg_damped state = dg_damped_at(0);
    double t = 0;
    while (t < 5) {
        double dt = random_between(&r, shortest, longest);
        t += dt;
        CHECK_OK(dg_damp(&state, 100 * t, kind, half_life, dt));
        if (t < 2) continue;
        CHECK_NEAR(100 * t - state.value, lag, 1e-9);
        CHECK_NEAR(state.velocity, 100, 1e-7);
    }
}

Test(damping, lag_is_the_same_at_every_rate_and_under_uneven_frames) {
    double half_life = 0.2 / log2(100); // Closes 99% in 0.2 s.
    double exponential_lag = 100 / rate_of(DG_DAMPING_EXPONENTIAL, half_life);
    double lags[] = {exponential_lag, 200 / rate_of(DG_DAMPING_SPRING, half_life)};
    CHECK_NEAR(exponential_lag, 4.34, 0.005);
    for (int k = 0; k < 2; k++) {
        for (int i = 0; i < 4; i++) {
            check_lag(KINDS[k], half_life, 1.0 / RATES[i], 1.0 / RATES[i], lags[k]);
        }
        check_lag(KINDS[k], half_life, 0.001, 0.1, lags[k]);
    }
}

// A chord strays from a curve by at most its acceleration times dt^2 / 8. Both kinds average their
// goal's past with positive weights, so the result strays no further.
Test(damping, the_error_on_a_curving_goal_is_within_that_of_its_chords) {
    motion m = {.speed = 3, .swing = 2, .frequency = 9};
    for (int k = 0; k < 2; k++) {
        for (int i = 0; i < 4; i++) {
            double dt = 1.0 / RATES[i];
            double bound = m.swing * m.frequency * m.frequency * dt * dt / 8;
            dg_damped state = dg_damped_at(0);
            dg_damped expected = state;
            for (int frame = 0; frame < 2 * RATES[i]; frame++) {
                CHECK_OK(dg_damp(&state, goal_at(m, (frame + 1) * dt), KINDS[k], 0.1, dt));
                integrate(&expected, KINDS[k], rate_of(KINDS[k], 0.1), m, frame * dt, dt);
                CHECK_NEAR(state.value, expected.value, bound);
            }
        }
    }
}

Test(damping, zero_time_moves_nothing) {
    for (int k = 0; k < 2; k++) {
        dg_damped state = {0.1, 3, 0.7};
        CHECK_OK(dg_damp(&state, 1e9, KINDS[k], 0.2, 0));
        CHECK(same_state(state, (dg_damped){0.1, 3, 1e9}));
    }
    CHECK(dg_decay(0.2, 0) == 1);
}

Test(damping, a_zero_half_life_snaps_and_clears_the_velocity) {
    for (int i = 0; i < 4; i++) {
        dg_damped state = {0.1, 3, 0.7};
        CHECK_OK(dg_damp(&state, 5.3, KINDS[i % 2], 0, i < 2 ? 0 : 0.016));
        CHECK(same_state(state, dg_damped_at(5.3)));
    }
    CHECK(dg_decay(0, 0) == 0 && dg_decay(0, 1) == 0);
}

Test(damping, tiny_steps_keep_their_accuracy) {
    dg_damped state = {.value = 1};
    dg_damping_step step = dg_damping_prepare(DG_DAMPING_EXPONENTIAL, 1, 1e-12);
    // The goal runs off by 1 while the value has no time to follow.
    dg_damped_follow(&state, 1, &step);
    CHECK_NEAR(state.value, 1 - log(2) * 1e-12 / 2, 1e-15);
}

Test(damping, extreme_magnitudes_stay_between_the_start_and_the_goal) {
    const double times[] = {DBL_TRUE_MIN, 1e-300, 1e-12, 1e-6, 1, 1e6, 1e300, DBL_MAX};
    const double far_end = DG_MAX_COORDINATE;
    for (int k = 0; k < 2; k++) {
        for (int i = 0; i < 64; i++) {
            dg_damped state = dg_damped_at(-far_end);
            CHECK_OK(dg_damp(&state, far_end, KINDS[k], times[i / 8], times[i % 8]));
            CHECK_AT_MOST(fabs(state.value), far_end * (1 + 1e-14));
            CHECK(isfinite(state.velocity));
            if (times[i % 8] / times[i / 8] > 1e100) CHECK(state.value == far_end);
        }
    }
}

Test(damping, invalid_input_fails_and_changes_nothing) {
    const double bad[] = {NAN, HUGE_VAL, -HUGE_VAL, -2 * DG_MAX_COORDINATE};
    const dg_damped before = {1, 2, 3};
    dg_damped state = before;
    for (int i = 0; i < 8; i++) {
        dg_damping kind = KINDS[i % 2];
        CHECK_STATUS(dg_damp(&state, bad[i / 2], kind, 1, 1), DG_ERROR_ARGUMENT);
        CHECK_STATUS(dg_damp(&state, 0, kind, bad[i / 2], 1), DG_ERROR_ARGUMENT);
        CHECK_STATUS(dg_damp(&state, 0, kind, 1, bad[i / 2]), DG_ERROR_ARGUMENT);
    }
    CHECK_STATUS(dg_damp(&state, 0, -1, 1, 1), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_damp(NULL, 0, DG_DAMPING_SPRING, 1, 1), DG_ERROR_ARGUMENT);
    CHECK(same_state(state, before));
}

Test(damping, a_state_that_is_not_finite_is_refused_even_when_snapping_or_paused) {
    dg_damped states[] = {{NAN, 0, 0}, {0, HUGE_VAL, 0}, {0, 0, NAN}};
    for (int i = 0; i < 6; i++) {
        CHECK_STATUS(dg_damp(&states[i / 2], 0, KINDS[i % 2], 1, 1), DG_ERROR_ARGUMENT);
        CHECK_STATUS(dg_damp(&states[i / 2], 0, KINDS[i % 2], 0, 1), DG_ERROR_ARGUMENT);
        CHECK_STATUS(dg_damp(&states[i / 2], 0, KINDS[i % 2], 1, 0), DG_ERROR_ARGUMENT);
    }
}

Test(damping, settling_treats_the_goal_as_having_jumped) {
    dg_damping_step step = dg_damping_prepare(DG_DAMPING_EXPONENTIAL, 1, 2);
    dg_damped state = dg_damped_at(0);
    dg_damped_settle(&state, 8, &step);
    CHECK_NEAR(state.value, 6, 1e-14);
}

Test(damping, a_vector_lags_along_its_own_velocity) {
    vec3 velocity = {1, -2, 3};
    dg_damped_vec3 state = dg_damped_vec3_at(VEC3_ZERO);
    for (int frame = 1; frame <= 200; frame++) {
        dg_damp_vec3(&state, vec3_scale(velocity, frame * 0.01), DG_DAMPING_SPRING, 0.05, 0.01);
    }
    double delay = 2 / rate_of(DG_DAMPING_SPRING, 0.05);
    CHECK_VEC_NEAR(state.value, vec3_scale(velocity, 2 - delay), 1e-10);
    CHECK_VEC_NEAR(state.velocity, velocity, 1e-10);
}
