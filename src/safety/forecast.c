#include "safety/forecast.h"

// The time constant that takes a hand's tremor out of the look rates.
static const double RATE_SMOOTHING = 0.008;

// A frame shorter than this gives no rate: dividing by it could overflow.
static const double SHORTEST_MEASURED_FRAME = 1e-9;

// Subjects speed up, and a late warning costs more than an early one.
static const double SPEED_GAIN = 1.25;

static void measure_turn(dg_solver *solver) {
    const dg_shot *shot = solver->shot;
    dg_motion *motion = &solver->state->motion;
    quat step = quat_mul(shot->rotation, quat_inverse(motion->rotation));
    // Twice a quaternion's axis part is its angle, near enough for one frame's turn.
    vec3 rate = vec3_scale(quat_axis_part(step), (step.w < 0 ? -2 : 2) / solver->elapsed);
    double weight = solver->elapsed / (solver->elapsed + RATE_SMOOTHING);
    vec3 right = quat_right(shot->rotation);
    motion->yaw_rate = dg_lerp(motion->yaw_rate, vec3_dot(rate, shot->up), weight);
    motion->pitch_rate = dg_lerp(motion->pitch_rate, vec3_dot(rate, right), weight);
}

// A step up a stair is one frame of great speed that leads nowhere, so a rise or a fall counts only
// as far as two frames in a row agree on it.
static vec3 steady_velocity(dg_solver *solver) {
    const dg_shot *shot = solver->shot;
    double *last_rise = &solver->state->motion.rise;
    double rise = vec3_dot(shot->velocity, shot->up);
    double agreed = dg_clamp(rise, dg_min(*last_rise, 0), dg_max(*last_rise, 0));
    if (solver->dt > 0) *last_rise = rise;
    return vec3_along(shot->velocity, shot->up, agreed - rise);
}

void dg_measure_motion(dg_solver *solver) {
    if (!solver->state->continues) return;
    if (solver->dt > SHORTEST_MEASURED_FRAME) measure_turn(solver);
    vec3 velocity = steady_velocity(solver);
    dg_course *course = &solver->course;
    course->heading = vec3_direction(velocity, VEC3_ZERO);
    course->speed = SPEED_GAIN * vec3_length(velocity);

    const dg_rig_def *def = solver->def;
    double lead = def->bend.limit > 0 ? dg_max(def->bend.lead, def->steering.lead) : 0;
    double reach = course->speed * dg_max(def->anticipation.time, lead);
    if (reach < solver->guard.margin || solver->dt == 0) return;
    // The sweep is wider than any probe, and leaves each of them a clear start.
    course->room =
        dg_probe_sweep(solver->prober, DG_PURPOSE_TRAVEL, solver->boom.root, course->heading, reach,
                       dg_max(solver->boom.root_room - solver->guard.margin / 4, 0))
            .distance;
}
