// Anticipation: sweeps the booms of the near future, and finds the length from which the boom can
// still get inside each of them in time.
#include "safety/forecast.h"

/// How to look ahead. A boom that can bend is forgiven a late warning; a straight one is not, and
/// spends on more and wider probes the queries that it saves by not bending.
typedef struct foresight {
    double probes;
    /// A probe's radius: 1 is the guard's, and each 1 more or less adds or takes the root's spare
    /// room.
    double width;
    /// How the probes crowd towards the present: their times go as the power 1.5 of their number at
    /// 0, and as its square at 1.
    double crowding;
    /// Shares of the rig's turn gain.
    double yaw_trust, pitch_trust;
    /// How much the boom can shorten before a contact that is a whole horizon away, in lengths of
    /// itself: one part grows with the time, the other with its square.
    double coasting, braking;
} foresight;

// Found by a search over routes through real levels.
static const foresight BENDING = {2, 0.1, 0.64, 1, 0.1, 0.07, 0.42};
static const foresight STRAIGHT_BOOM = {5, 2, 1, 0.65, 0.6, 0.015, 0.6};

// A fast subject gets a probe for each this many metres that it covers, up to a limit,
// or pillars would slip between them.
static const double PROBE_STRIDE = 1.2;
enum { MOST_PROBES = 8 };

// How fast a bend is expected to straighten, in half-lives of the bend.
static const double STRAIGHTENING = 1.2;

// Each frame shifts the probes by the golden ratio of up to this share of their spacing, so that a
// few of them cover the whole horizon within a few frames.
static const double STAGGER = 0.8;
static const double GOLDEN_RATIO = 0.6180339887498949;

static foresight foresight_for(double straightness) {
    const foresight *a = &BENDING;
    const foresight *b = &STRAIGHT_BOOM;
    double t = straightness;
    return (foresight){
        floor(dg_lerp(a->probes, b->probes, t)),    dg_lerp(a->width, b->width, t),
        dg_lerp(a->crowding, b->crowding, t),       dg_lerp(a->yaw_trust, b->yaw_trust, t),
        dg_lerp(a->pitch_trust, b->pitch_trust, t), dg_lerp(a->coasting, b->coasting, t),
        dg_lerp(a->braking, b->braking, t),
    };
}

static vec3 direction_at(const dg_solver *solver, quat turn, double time) {
    const dg_damped_vec3 *bend = &solver->bend;
    double left = 1 / (1 + STRAIGHTENING * time / solver->def->bend.half_life);
    return quat_rotate(turn,
                       dg_bent_direction(&solver->boom, vec3_lerp(bend->goal, bend->value, left)));
}

/// A boom of the near future, and the share of the horizon that it lies ahead.
typedef struct future_boom {
    double share;
    vec3 root, direction;
} future_boom;

// All of them before the first sweep, so that the CPU overlaps their roots and divisions.
static int foresee_booms(const dg_solver *solver, const foresight *look, future_boom *booms) {
    const dg_anticipation_def *def = &solver->def->anticipation;
    int count = (int)look->probes;
    for (int i = 0; i < count; i++) {
        double even = (i + 1 - STAGGER * solver->state->phase) / look->probes;
        double share = even * dg_lerp(sqrt(even), even, look->crowding);
        double time = share * def->time;
        dg_forecast then = dg_forecast_at(solver, time, def->turn_gain * look->yaw_trust,
                                          def->turn_gain * look->pitch_trust);
        booms[i] = (future_boom){share, then.root, direction_at(solver, then.turn, time)};
    }
    return count;
}

dg_outlook dg_anticipate(dg_solver *solver) {
    const dg_anticipation_def *def = &solver->def->anticipation;
    double full_length = solver->boom.full_length;
    dg_outlook outlook = {full_length, full_length};
    if (def->time == 0 || solver->dt == 0) return outlook;

    foresight look = foresight_for(dg_straightness(solver));
    double strides = floor(solver->course.room / PROBE_STRIDE);
    look.probes = dg_clamp(strides, look.probes, MOST_PROBES);
    double reach = dg_guard_reach(&solver->guard);
    double radius = dg_probe_radius(
        solver, dg_max(reach + (look.width - 1) * (solver->boom.root_room - reach), reach / 2));
    double *phase = &solver->state->phase;
    // At rest the probes hold still too, or the boom would follow their flicker.
    if (solver->course.speed + dg_turn_rate(solver) * full_length > solver->guard.margin) {
        *phase += *phase + GOLDEN_RATIO < 1 ? GOLDEN_RATIO : GOLDEN_RATIO - 1;
    }
    future_boom booms[MOST_PROBES];
    int count = foresee_booms(solver, &look, booms);
    for (int probe = 0; probe < count; probe++) {
        const future_boom *then = &booms[probe];
        double share = then->share;
        double allowance = full_length * share * (look.coasting + look.braking * share);
        // Only a contact that would lower the outlook is worth sweeping for.
        double length = probe == 0 ? full_length : outlook.comfortable - allowance + reach - radius;
        if (length <= 0) break;
        dg_contact wall = dg_probe_sweep(solver->prober, DG_PURPOSE_ANTICIPATION, then->root,
                                         then->direction, length, radius);
        if (!dg_is_hit(&wall)) continue;
        double free = wall.distance + radius - reach;
        outlook.comfortable = dg_min(outlook.comfortable, free + allowance);
        if (probe == 0) outlook.imminent = free;
    }
    outlook.comfortable = dg_max(outlook.comfortable, dg_min(def->min_distance, full_length));
    return outlook;
}
