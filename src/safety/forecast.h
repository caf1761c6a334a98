// Where the boom will be shortly, if the subject and the view carry on as they are.
#ifndef DG_SAFETY_FORECAST_H
#define DG_SAFETY_FORECAST_H

#include "safety/solver.h"

typedef struct dg_forecast {
    vec3 root;
    /// From the boom's present directions to their future ones.
    quat turn;
} dg_forecast;

/// Updates the state's motion, and sets the solver's course.
void dg_measure_motion(dg_solver *solver);

/// A turn by 2 atan(angle / 2). It needs no trigonometry, and it levels off short of half a turn,
/// so that a violent flick is not expected to come all the way round.
static inline quat dg_saturating_turn(vec3 axis, double angle) {
    vec3 half = vec3_scale(axis, angle / 2);
    return (quat){half.x, half.y, half.z, 1};
}

/// The turn rates are multiplied by the gains.
static inline dg_forecast dg_forecast_at(const dg_solver *solver, double time, double yaw_gain,
                                         double pitch_gain) {
    const dg_course *course = &solver->course;
    const dg_motion *motion = &solver->state->motion;
    vec3 right = quat_right(solver->shot->rotation);
    quat yaw = dg_saturating_turn(solver->shot->up, yaw_gain * motion->yaw_rate * time);
    quat pitch = dg_saturating_turn(right, pitch_gain * motion->pitch_rate * time);
    return (dg_forecast){
        vec3_along(solver->boom.root, course->heading, dg_min(course->speed * time, course->room)),
        quat_normalize(quat_mul(yaw, pitch)),
    };
}

/// A probe radius as near to `wanted` as can start from a forecast root without touching anything.
static inline double dg_probe_radius(const dg_solver *solver, double wanted) {
    return dg_clamp(wanted, 0, dg_max(solver->boom.root_room - solver->guard.margin / 2, 0));
}

#endif
