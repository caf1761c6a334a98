// Measuring a subject's pace.
#include "rig/rig.h"

// A subject that has not moved for this many of its intervals, or seconds, has stopped.
static const double OVERDUE = 1.6;
static const double LONGEST_TICK = 0.11;

// A move is believed if its velocity is within this many metres a second, plus this share of its
// speed, of the pace or of the move before.
static const double SURPRISE = 1.5;
static const double SURPRISE_SHARE = 0.6;

// The time constant that evens out moves of more and fewer ticks, in intervals between moves.
static const double PACE_SMOOTHING = 0.6;

static bool agrees(vec3 move, vec3 known, double size) {
    return vec3_distance(move, known) <= SURPRISE * size + SURPRISE_SHARE * vec3_length(known);
}

void dg_measure_pace(dg_pace *pace, vec3 step, double elapsed, double size) {
    // Dividing by less could overflow.
    if (elapsed < 1e-9) return;
    pace->idle += elapsed;
    if (vec3_is_zero(step)) {
        if (pace->idle > dg_min(OVERDUE * pace->interval, LONGEST_TICK)) pace->velocity = VEC3_ZERO;
        if (pace->idle > LONGEST_TICK) *pace = (dg_pace){.idle = LONGEST_TICK};
        return;
    }
    double interval = pace->idle > LONGEST_TICK ? elapsed : pace->idle;
    vec3 move = vec3_scale(step, 1 / interval);
    if (agrees(move, pace->velocity, size) || agrees(move, pace->last_move, size)) {
        bool is_ticked = interval > elapsed || pace->interval > 1.5 * interval;
        double lag = (is_ticked ? 3 : 1) * PACE_SMOOTHING * pace->interval;
        pace->velocity = vec3_lerp(pace->velocity, move, interval / (interval + lag));
    }
    *pace = (dg_pace){pace->velocity, move, 0, dg_min(interval, DG_LONGEST_PACE)};
}
