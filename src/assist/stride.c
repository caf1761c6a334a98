// The eye holds its height through a jump, and draws back for a run.
#include "assist/assist.h"

// Metres, for a person, by which feet may be off the ground on a slope or a stair.
static const double GROUNDED = 0.08;

// The share of its distance by which the eye may be left below, before the head leaves the picture.
static const double MOST_HELD = 0.3;

static const double LANDING_HALF_LIFE = 0.22, PULL_BACK_HALF_LIFE = 0.45;

// Below this share of a full run, the eye does not draw back.
static const double WALKING_PACE = 0.3;

// What is held can be no more than the height above the ground. The rest, as after a jump onto a
// platform, is made up gently.
static void hold_height(const dg_assist_job *job) {
    const dg_shot *shot = &job->rig->shot;
    const dg_subject *subject = &job->rig->input->follow;
    dg_stride *stride = &job->state->stride;
    vec3 pivot = job->rig->state->pivot.value;
    bool continues = !job->is_fresh && !job->rig->input->prime && !job->call->rigs->blend_has_begun;
    vec3 moved = vec3_along(vec3_sub(pivot, stride->pivot), subject->carrier_velocity, -job->dt);
    double rise = continues && !job->call->outcome->cut ? vec3_dot(moved, shot->up) : 0;
    stride->pivot = pivot;

    bool is_airborne = subject->airborne || job->altitude > GROUNDED * job->size;
    double most = dg_min(job->def->jump_height, MOST_HELD * vec3_distance(shot->eye, shot->pivot));
    // The rig's own lag dips below the ground on landing, and that is held out too.
    double lag = vec3_dot(vec3_sub(pivot, shot->pivot), shot->up);
    double held = stride->jump + rise;
    if (!is_airborne) held = dg_min(held, dg_max(stride->jump, 0));
    held = dg_clamp(held, stride->jump != 0 ? dg_min(lag, 0) : 0,
                    dg_max(most - stride->landing.value, stride->jump));
    double altitude = job->scene_query ? job->altitude : subject->airborne ? most : 0;
    stride->jump = dg_min(held, dg_min(altitude + dg_max(lag, 0), most));
    dg_ease_to(&stride->landing, 0, LANDING_HALF_LIFE, job->dt);
    stride->landing.value += held - stride->jump;
}

void dg_advance_stride(const dg_assist_job *job) {
    hold_height(job);
    double pace = (job->speed / job->def->run_speed - WALKING_PACE) / (1 - WALKING_PACE);
    double goal = job->def->pull_back * dg_smoothstep(dg_clamp(pace, 0, 1));
    dg_damped *pull_back = &job->state->stride.pull_back;
    if (job->is_fresh) *pull_back = dg_damped_at(goal);
    dg_ease_to(pull_back, goal, PULL_BACK_HALF_LIFE, job->dt);
}
