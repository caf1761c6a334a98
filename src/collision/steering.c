// Steering: a blocked boom leans along the wall, towards where it could be longer.
//
// It probes the unbent boom, so its answer does not depend on the bend, and cannot oscillate.
#include "collision/forecast.h"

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
    // A lean that followed each carriage of a train would swing the eye into the gaps.
    if (solver->rests && solver->state->extension.patience > 0) return false;

    dg_forecast soon =
        dg_forecast_at(solver, def->steering.lead, STEERING_TURN_GAIN, STEERING_TURN_GAIN);
    double radius =
        dg_probe_radius(solver, dg_guard_reach(&solver->guard) + def->steering.clearance);
    dg_contact wall = dg_probe_sweep(solver->scene_query, DG_PURPOSE_STEERING, soon.root,
                                     quat_rotate(soon.turn, boom->axis), boom->full_length, radius);
    vec3 lean = VEC3_ZERO;
    if (dg_is_hit(&wall) && wall.distance < boom->full_length) {
        double blocked = 1 - wall.distance / boom->full_length;
        vec3 away = vec3_across(quat_unrotate(soon.turn, wall.normal), boom->axis);
        lean = vec3_limit(vec3_scale(away, def->steering.angle * blocked *
                                               (1 + WARY_LEAN * solver->state->motion.wariness)),
                          solver->bend_limit / 2);
    }
    dg_offer_landmark(solver, &wall);
    double weight =
        continues && !solver->rests ? solver->dt / (solver->dt + STEERING_SMOOTHING) : 1;
    solver->bend.goal = vec3_lerp(solver->bend.goal, lean, weight);
    return !dg_is_clear(&wall) || vec3_length(solver->bend.value) > SMALL_BEND;
}
