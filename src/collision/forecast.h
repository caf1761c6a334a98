// Where the boom will be shortly, if the subject and the view carry on as they are.
#ifndef DG_COLLISION_FORECAST_H
#define DG_COLLISION_FORECAST_H

#include "collision/solver.h"

typedef struct dg_forecast {
    vec3 root;
    /// From the boom's present directions to their future ones.
    quat turn;
    /// The root is under a lintel, at a height that is only a guess.
    bool crouches;
} dg_forecast;

/// Updates the state's motion, and sets the solver's travel and rates.
void dg_measure_motion(dg_solver *solver);

/// Seconds to look ahead. A long boom has further to come in, and no more speed to do it with.
double dg_horizon(const dg_solver *solver);

/// A turn by 2 atan(angle / 2). It needs no trigonometry, and it levels off short of half a turn,
/// so that a violent flick is not expected to come all the way round.
static inline quat dg_saturating_turn(vec3 axis, double angle) {
    vec3 half = vec3_scale(axis, angle / 2);
    return (quat){half.x, half.y, half.z, 1};
}

/// The turn rates are multiplied by the gains.
static inline dg_forecast dg_forecast_at(const dg_solver *solver, double time, double yaw_gain,
                                         double pitch_gain) {
    const dg_predicted_travel *travel = &solver->travel;
    double turn = dg_clamp(yaw_gain * solver->yaw_rate * time, -solver->yaw_left, solver->yaw_left);
    quat both = dg_saturating_turn(solver->shot->up, turn);
    if (solver->pitch_rate != 0)
        both = quat_mul(both, dg_saturating_turn(quat_right(solver->shot->rotation),
                                                 pitch_gain * solver->pitch_rate * time));
    double way = travel->speed * time;
    vec3 root = vec3_along(solver->boom.root, travel->heading, dg_min(way, travel->room));
    if (way > travel->room)
        root = vec3_along(vec3_along(root, travel->onward, time - travel->room / travel->speed),
                          solver->shot->up, -travel->crouch);
    return (dg_forecast){root, turn == 0 && solver->pitch_rate == 0 ? both : quat_normalize(both),
                         way > travel->room && travel->crouch > 0};
}

/// A probe radius as near to `wanted` as can start from a forecast root without touching anything.
static inline double dg_probe_radius(const dg_solver *solver, double wanted) {
    return dg_clamp(wanted, 0, dg_max(solver->boom.root_room - solver->guard.margin / 2, 0));
}

#endif
