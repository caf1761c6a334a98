// Points of interest. They turn a view that is aimed, and slide any other.
#include "assist/assist.h"
#include "base/lens.h"

static const double INTEREST_HALF_LIFE = 0.55, FASTEST_DRAW = 60 * DG_DEGREE;

// The most that an aimed view is tilted to a point, and the share of the picture, from its middle,
// that a view which slides keeps its subject in.
static const double STEEPEST_DRAW = 25 * DG_DEGREE, SUBJECT_FRAME = 0.7;

// A subject that moves away from a point faster than this, in metres a second, has had enough of
// it.
static const double WALKING_AWAY = 1;

// What is within this share of its radius of a point is the thing itself, and does not hide it.
static const double OWN_BULK = 0.1;

typedef struct attraction {
    /// From 0 to 1.
    double share;
    /// From the subject to the points' weighted middle; and the strongest one.
    vec3 offset, strongest;
    /// A point is within reach, though it may be hidden.
    bool is_near;
} attraction;

static bool is_behind_wall(const dg_assist_job *job, vec3 subject, vec3 offset, double radius) {
    double way = vec3_length(offset) - OWN_BULK * radius;
    if (!job->scene_query || way <= 0) return false;
    job->scene_query->filter.mask = job->rig->def->visibility.mask;
    dg_contact wall = dg_probe_sweep(job->scene_query, DG_PURPOSE_FRAMING, subject,
                                     vec3_direction(offset, VEC3_UP), way, 0);
    job->scene_query->filter.mask = job->rig->def->collision.mask;
    return dg_is_hit(&wall);
}

static attraction sum_interests(const dg_assist_job *job) {
    const dg_checked_frame *frame = job->call->frame;
    const dg_shot *shot = &job->rig->shot;
    vec3 subject = shot->has_subject ? shot->subject : shot->pivot;
    attraction sum = {0};
    double most = 0;
    for (uint32_t i = 0; i < frame->given->interest_count; i++) {
        const dg_point_of_interest *point = &frame->given->interests[i];
        vec3 position = dg_point_in(frame->converter, point->position);
        vec3 offset = vec3_sub(position, subject);
        double radius = dg_length_in(frame->converter, point->radius);
        double pull = (double)point->weight * job->def->interest *
                      dg_smoothstep(dg_clamp(2 - 2 * vec3_length(offset) / radius, 0, 1));
        if (pull > most) sum.strongest = position;
        most = dg_max(most, pull);
        if (pull == 0 || is_behind_wall(job, subject, offset, radius)) continue;
        sum.offset = vec3_along(sum.offset, offset, pull);
        sum.share += pull;
    }
    sum.is_near = most > 0;
    if (sum.share > 0) sum.offset = vec3_scale(sum.offset, 1 / sum.share);
    sum.share = dg_min(sum.share, 1);
    return sum;
}

// A point that was dismissed draws again once it has been left, or another is the strongest.
static bool stays_dismissed(const dg_assist_job *job, const attraction *sum, bool dismisses) {
    dg_attention *attention = &job->state->attention;
    bool is_same = vec3_distance(sum->strongest, attention->dismissed) < job->size;
    attention->is_dismissed = sum->is_near && (dismisses || (attention->is_dismissed && is_same));
    attention->dismissed = sum->strongest;
    return attention->is_dismissed;
}

static double draw_angle(dg_damped *angle, double goal, double dt) {
    double before = angle->value;
    dg_ease_within(angle, goal, INTEREST_HALF_LIFE, FASTEST_DRAW, dt);
    return angle->value - before;
}

dg_yaw_pitch dg_turn_to_interests(const dg_assist_job *job, double *share) {
    const dg_shot *shot = &job->rig->shot;
    const dg_drift *drift = &job->state->drift;
    dg_attention *attention = &job->state->attention;
    attraction sum = sum_interests(job);
    // The look that brings the player into a point's reach does not dismiss it.
    bool has_looked = drift->idle < 2e-9;
    bool is_drawn = fabs(attention->x.value) + fabs(attention->y.value) > DG_DEGREE;
    if (stays_dismissed(job, &sum, has_looked && is_drawn) || drift->idle < job->def->delay)
        sum.share = 0;
    // The view stays as it was drawn, and is the player's from there.
    if (has_looked) attention->x = attention->y = (dg_damped){0};

    vec3 ahead = dg_heading_of(shot);
    double run = vec3_length(vec3_across(sum.offset, shot->up));
    double yaw =
        dg_atan2(vec3_dot(vec3_cross(ahead, sum.offset), shot->up), vec3_dot(ahead, sum.offset));
    double pitch =
        dg_atan2(vec3_dot(sum.offset, shot->up), run + vec3_distance(shot->eye, shot->pivot));
    // Close by, its direction swings as the subject passes, and it is in the picture anyway.
    *share = sum.share * dg_smoothstep(dg_clamp(run / job->size - 1, 0, 2) / 2);
    double yaw_gap = attention->x.value + dg_wrap_angle(yaw - drift->held.yaw);
    double pitch_gap =
        dg_clamp(pitch + job->rig->def->aim.rest_pitch / 2, -2 * STEEPEST_DRAW, STEEPEST_DRAW) -
        (drift->look.pitch + drift->held.pitch - attention->y.value);
    return (dg_yaw_pitch){draw_angle(&attention->x, *share * yaw_gap, job->dt),
                          draw_angle(&attention->y, *share * pitch_gap, job->dt)};
}

// The view goes half way to the point, which shows it and the subject alike.
static void slide_axis(const dg_assist_job *job, dg_damped *slide, double share, double subject,
                       double offset, double half) {
    double low = dg_min(subject - SUBJECT_FRAME * half, 0);
    double high = dg_max(subject + SUBJECT_FRAME * half, 0);
    double goal = dg_clamp(share * (subject + offset / 2), low, high);
    if (job->call->outcome->restarts) *slide = dg_damped_at(goal);
    dg_ease_to(slide, goal, INTEREST_HALF_LIFE / 2, job->dt);
    slide->value =
        dg_clamp(slide->value, dg_min(subject - 0.9 * half, 0), dg_max(subject + 0.9 * half, 0));
}

// With no look to go by, the player's input is to walk away, until they walk back.
void dg_slide_to_interests(const dg_assist_job *job) {
    const dg_shot *shot = &job->rig->shot;
    dg_attention *attention = &job->state->attention;
    attraction sum = sum_interests(job);
    vec3 travel = job->rig->input->follow.airborne ? VEC3_ZERO : shot->velocity;
    double closing = vec3_dot(travel, vec3_direction(sum.offset, VEC3_ZERO)) / job->size;
    if (closing > WALKING_AWAY) attention->is_dismissed = false;
    if (stays_dismissed(job, &sum, closing < -WALKING_AWAY)) sum.share = 0;
    vec3 subject = quat_unrotate(shot->rotation, vec3_sub(shot->subject, shot->eye));
    vec3 offset = quat_unrotate(shot->rotation, sum.offset);
    double half = dg_lens_half_height(&shot->lens, dg_max(-subject.z, 0));
    slide_axis(job, &attention->x, sum.share, subject.x, offset.x, half * job->call->frame->aspect);
    slide_axis(job, &attention->y, sum.share, subject.y, offset.y, half);
}
