/// @file
/// The smoothing that rigs use, for a game's own values too.
#ifndef DOLLYGRIP_DAMPING_H
#define DOLLYGRIP_DAMPING_H

#include "status.h"

DG_BEGIN_DECLS

/// How a smoothed value approaches its goal.
typedef int32_t dg_damping;
enum {
    /// Halves the gap in every half-life. Responds at once.
    DG_DAMPING_EXPONENTIAL = 0,
    /// A critically damped spring, which halves the gap in one half-life from rest. Its velocity
    /// is continuous, so it starts gently.
    DG_DAMPING_SPRING = 1,
};

/// One smoothed number. Start it settled: `{.value = x, .goal = x}`.
typedef struct dg_damped {
    double value;
    /// The rate of change of `value`, a second.
    double velocity;
    /// The goal of the previous step.
    double goal;
} dg_damped;

/// Advances by `dt` seconds, exactly for a goal that moved at constant speed from `state->goal` to
/// `goal`, so the frame rate does not change the lag. For a goal that jumped and was then held, set
/// `state->goal = goal` first. A `half_life` of 0 snaps; otherwise a `dt` of 0 moves nothing.
DG_API dg_status dg_damp(dg_damped *state, double goal, dg_damping kind, double half_life,
                         double dt);

DG_END_DECLS

#endif
