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

/// The turn rates are multiplied by the gains.
dg_forecast dg_forecast_at(const dg_solver *solver, double time, double yaw_gain,
                           double pitch_gain);

/// A probe radius as near to `wanted` as can start from a forecast root without touching anything.
double dg_probe_radius(const dg_solver *solver, double wanted);

#endif
