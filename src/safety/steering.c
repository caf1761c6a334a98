// Steering: a blocked boom leans along the wall, towards where it could be longer.
//
// It probes the unbent boom, so its answer does not depend on the bend, and cannot oscillate.
#include "safety/forecast.h"

// How much of a turn is expected to last until the lead. A tilt seldom lasts as long.
static const double STEERING_YAW_GAIN = 0.85;
static const double STEERING_PITCH_GAIN = 0.3;

// The time constant that softens the step when the probe slips off an edge.
static const double STEERING_SMOOTHING = 0.02;

// Beyond this tangent, the boom is too far from the probe for the probe to speak for it.
static const double SMALL_BEND = 0.02;

bool dg_steer(dg_solver *solver) {
    const dg_rig_def *def = solver->def;
    const dg_boom *boom = &solver->boom;
    bool continues = solver->state->continues;
    if (solver->bend_limit == 0 || def->steering.angle == 0) {
        solver->bend.goal = VEC3_ZERO;
        return solver->bend_limit > 0;
    }
    if (continues && solver->dt == 0) return false;

    dg_forecast soon =
        dg_forecast_at(solver, def->steering.lead, STEERING_YAW_GAIN, STEERING_PITCH_GAIN);
    double radius =
        dg_probe_radius(solver, dg_guard_reach(&solver->guard) + def->steering.clearance);
    dg_contact wall = dg_probe_sweep(solver->prober, DG_PURPOSE_STEERING, soon.root,
                                     quat_rotate(soon.turn, boom->axis), boom->full_length, radius);
    vec3 lean = VEC3_ZERO;
    if (dg_is_hit(&wall) && wall.distance < boom->full_length) {
        double blocked = 1 - wall.distance / boom->full_length;
        vec3 away = vec3_across(quat_unrotate(soon.turn, wall.normal), boom->axis);
        lean = vec3_limit(vec3_scale(away, def->steering.angle * blocked), solver->bend_limit);
    }
    double weight = continues ? solver->dt / (solver->dt + STEERING_SMOOTHING) : 1;
    solver->bend.goal = vec3_lerp(solver->bend.goal, lean, weight);
    return !dg_is_clear(&wall) || vec3_length(solver->bend.value) > SMALL_BEND;
}
