#include "rig/follow.h"

vec3 dg_follow_pivot_of(const dg_follow_def *follow, const dg_subject *subject, vec3 up) {
    vec3 offset = vec3_widen(follow->pivot_offset);
    if (!vec3_is_zero(offset)) offset = quat_rotate(subject->rotation, offset);
    return vec3_along(vec3_add(subject->position, offset), up,
                      subject->is_centered ? 0 : follow->pivot_height);
}

void dg_follow_watch(dg_rig_step *step, const dg_subject *subject) {
    dg_shot *shot = &step->shot;
    shot->has_subject = shot->subject_is_target = true;
    shot->subject_id = subject->id;
    shot->subject_rotation = subject->rotation;
    shot->subject_radius = step->def->framing.fit_radius ? subject->radius : 0;
    shot->subject = dg_follow_pivot_of(&step->def->follow, subject, shot->up);
}

void dg_follow_locate(dg_rig_step *step, const dg_subject *subject, quat level) {
    vec3 up = quat_up(level);
    if (!vec3_is_zero(subject->up)) {
        quat tip = dg_quat_between(up, subject->up, quat_back(level));
        level = quat_mul(tip, level);
        up = subject->up;
    }
    step->located = subject;
    step->level = level;
    step->shot.up = up;
    dg_follow_watch(step, subject);
}

void dg_follow_hang_boom(dg_rig_step *step) {
    const dg_subject *subject = &step->input->follow;
    dg_shot *shot = &step->shot;
    double height = dg_min(step->def->collision.body_height, step->def->follow.pivot_height);
    shot->pivot = shot->subject;
    shot->body = vec3_along(subject->position, shot->up, subject->is_centered ? 0 : height);
    shot->velocity = dg_travel_of(subject);
}

vec3 dg_pivot_ahead(const dg_rig_step *step, vec3 pivot, vec3 velocity, double time,
                    double radius) {
    vec3 way = vec3_scale(vec3_across(velocity, step->shot.up), time);
    if (vec3_is_zero(way)) return pivot;
    dg_contact wall = dg_probe_between(step->scene_query, DG_PURPOSE_FRAMING, pivot,
                                       vec3_add(pivot, way), radius);
    return vec3_add(pivot, vec3_limit(way, wall.distance));
}

static vec3 apply_locks(const dg_follow_def *follow, vec3 point) {
    if (follow->lock_sideways) point.x = follow->lock_point.x;
    if (follow->lock_vertical) point.y = follow->lock_point.y;
    if (follow->lock_forward) point.z = follow->lock_point.z;
    return point;
}

// Axes that turn are taken as they were half way through the step, which keeps the path the same
// at any frame rate.
static quat axes_for_lag(dg_rig_step *step) {
    if (!step->located) return step->level;
    dg_follow_turn_axes(step);
    return dg_quat_mix(step->previous_axes, step->state->axes.value, 0.5);
}

static void lag_along_each_axis(dg_rig_step *step, dg_damped_vec3 *pivot, vec3 goal) {
    const dg_follow_def *follow = &step->def->follow;
    const float factors[] = {follow->lag_sideways, follow->lag_vertical, follow->lag_forward};
    const vec3 directions[] = {VEC3_RIGHT, VEC3_UP, VEC3_BACK};
    quat axes = axes_for_lag(step);
    dg_damped_vec3 next = dg_damped_vec3_at(goal);
    for (int i = 0; i < 3; i++) {
        vec3 axis = quat_rotate(axes, directions[i]);
        dg_damped along = {.value = vec3_dot(vec3_sub(pivot->value, goal), axis),
                           .velocity = vec3_dot(pivot->velocity, axis),
                           .goal = vec3_dot(vec3_sub(pivot->goal, goal), axis)};
        dg_damp_number(&along, 0, follow->damping, (double)follow->half_life * factors[i],
                       step->input->dt);
        next.value = vec3_along(next.value, axis, along.value);
        next.velocity = vec3_along(next.velocity, axis, along.velocity);
    }
    *pivot = next;
}

vec3 dg_follow_damp_to(dg_rig_step *step, vec3 goal) {
    const dg_follow_def *follow = &step->def->follow;
    dg_damped_vec3 *pivot = &step->state->pivot;
    goal = apply_locks(follow, goal);
    if (step->input->prime || follow->half_life == 0) {
        *pivot = dg_damped_vec3_at(goal);
        return goal;
    }
    if (follow->lag_sideways == follow->lag_vertical &&
        follow->lag_vertical == follow->lag_forward) {
        dg_damp_vec3(pivot, goal, follow->damping, (double)follow->half_life * follow->lag_forward,
                     step->input->dt);
    } else if (step->input->dt > 0 || !vec3_equal(goal, pivot->goal)) {
        lag_along_each_axis(step, pivot, goal);
    }
    vec3 gap = vec3_sub(pivot->value, goal);
    if (follow->max_lag > 0 && vec3_length(gap) > follow->max_lag * (1 + 1e-9)) {
        pivot->value = vec3_add(goal, vec3_limit(gap, follow->max_lag));
    }
    return apply_locks(follow, pivot->value);
}

vec3 dg_follow_velocity(const dg_rig_step *step, const dg_subject *subject, double half_life,
                        dg_damped_vec3 *smoothed) {
    if (step->input->prime) {
        *smoothed = dg_damped_vec3_at(subject->velocity);
        return smoothed->value;
    }
    // A measured velocity is the mean over the step, and the game's is the value at its end.
    if (subject->velocity_is_measured) smoothed->goal = subject->velocity;
    dg_damp_vec3(smoothed, subject->velocity, DG_DAMPING_EXPONENTIAL, half_life, step->input->dt);
    return smoothed->value;
}

// The axes that a rig follows in. Each kind is carried on from the last step by the least rotation,
// so none has a pole to flip at.

// How fast a frame without roll gets back to level, as after half a loop: in radians a second, or
// in radians for each that the subject turns if that is more.
static const double LEVELLING_RATE = 90 * DG_DEGREE;
static const double LEVELLING_PER_TURN = 1.5;

static quat tip_axis_to(quat axes, vec3 axis, vec3 direction) {
    quat tip = dg_quat_between(quat_rotate(axes, axis), direction, quat_right(axes));
    return quat_mul(tip, axes);
}

static double heading_within(quat axes, vec3 direction) {
    return dg_look_angles(quat_unrotate(axes, direction), 0).yaw;
}

static quat turn_heading(quat axes, double angle) {
    return quat_mul(axes, dg_quat_about(VEC3_UP, angle));
}

static quat without_roll(quat last, vec3 forward, vec3 up, double most_roll) {
    double turn = vec3_angle(quat_forward(last), forward);
    quat axes = tip_axis_to(last, VEC3_FORWARD, forward);
    vec3 local_up = quat_unrotate(axes, up);
    // Looking along up, there is no horizon to level.
    double horizon = sqrt(local_up.x * local_up.x + local_up.y * local_up.y);
    if (horizon < 1e-6) return axes;
    double most = horizon * dg_max(most_roll, LEVELLING_PER_TURN * turn);
    // Exactly upside down, rounding must not choose the way round.
    double roll = dg_atan2(fabs(local_up.x) < 1e-6 && local_up.y < 0 ? 0 : -local_up.x, local_up.y);
    return quat_mul(axes, dg_quat_about(VEC3_BACK, dg_clamp(roll, -most, most)));
}

static double leash_length(const dg_rig_def *def) {
    if (def->recipe == DG_RECIPE_CHASE) return def->chase.distance;
    if (def->recipe != DG_RECIPE_FOLLOW) return def->orbit.distance;
    return vec3_length(vec3_across(vec3_widen(def->trail.offset), VEC3_UP));
}

// The tractrix, which is exact for a straight step of any length.
static quat dragged(quat axes, vec3 step, double leash) {
    double length = vec3_length(step);
    if (length < 1e-12) return axes;
    double angle = heading_within(axes, step);
    dg_sincos half = dg_sin_cos(angle / 2);
    double left = 2 * dg_atan2(half.sin * dg_exp(-length / dg_max(leash, 1e-9)), half.cos);
    return turn_heading(axes, angle - left);
}

// In radians a second; and the speed, in metres a second, from which only the travel counts.
static const double FASTEST_TRAVEL_TURN = 150 * DG_DEGREE, UNDER_WAY = 4;
static const double DRIFT_SHARE = 0.7, TRAVEL_HALF_LIFE = 0.03;

// The body says only which way along the line of travel to look, and where to face at a standstill.
// So the view holds through a somersault or a spin, and stays behind a vehicle that reverses.
static double turn_to_travel(const dg_subject *subject, vec3 velocity, quat upright) {
    vec3 up = quat_up(upright);
    vec3 travel = vec3_across(velocity, up);
    double moving = dg_smoothstep(dg_min(vec3_length(travel) / UNDER_WAY, 1));
    double way = heading_within(upright, travel);
    double body = heading_within(upright, quat_forward(subject->rotation));
    bool is_driven = !subject->airborne && vec3_dot(quat_up(subject->rotation), up) > 0.5;
    double slip = dg_wrap_angle(body - way);
    // A drift points into its corner, and so the view does a little.
    bool is_nose_first = is_driven && fabs(slip) < DG_PI / 3;
    if (is_nose_first) way += DRIFT_SHARE * slip * (1 - fabs(slip) / (DG_PI / 3));
    if (!is_nose_first && fabs(way) > DG_PI / 2) way = dg_wrap_angle(way + DG_PI);
    return is_driven ? way + (1 - moving) * dg_wrap_angle(body - way) : moving * way;
}

static quat wanted_axes(const dg_rig_step *step, const dg_axes_state *last, bool fresh) {
    const dg_subject *subject = step->located;
    dg_follow_frame frame = step->def->follow.frame;
    vec3 up = step->shot.up;
    vec3 forward = quat_forward(subject->rotation);
    if (frame == DG_FOLLOW_FULL) return subject->rotation;
    if (frame == DG_FOLLOW_NO_ROLL) {
        return fresh ? without_roll(subject->rotation, forward, up, INFINITY)
                     : without_roll(last->goal, forward, up, LEVELLING_RATE * step->input->dt);
    }
    quat upright = fresh ? step->level : tip_axis_to(last->goal, VEC3_UP, up);
    if (frame == DG_FOLLOW_WORLD) return vec3_is_zero(subject->up) ? step->level : upright;
    if (frame == DG_FOLLOW_TRAVEL && !fresh) {
        double most = FASTEST_TRAVEL_TURN * step->input->dt;
        return turn_heading(
            upright, dg_clamp(turn_to_travel(subject, last->travel.value, upright), -most, most));
    }
    if (frame == DG_FOLLOW_LEASH && !fresh) {
        vec3 stride = vec3_across(vec3_sub(subject->position, last->position), up);
        return dragged(upright, stride, leash_length(step->def));
    }
    return turn_heading(upright, heading_within(upright, forward));
}

// The lag is a turn from the goal, damped as a position's is, so that a steady turn trails by the
// same angle at any frame rate.
static quat lag_axes_behind(const dg_rig_step *step, dg_axes_state *axes, quat goal) {
    const dg_follow_def *follow = &step->def->follow;
    vec3 turn = dg_quat_to_turn(quat_mul(goal, quat_inverse(axes->goal)));
    vec3 gap = dg_quat_to_turn(quat_mul(axes->value, quat_inverse(axes->goal)));
    dg_damped_vec3 lag = {.value = gap, .velocity = axes->spin};
    dg_damp_vec3(&lag, turn, follow->damping, follow->turn_half_life, step->input->dt);
    axes->spin = lag.velocity;
    // Short of half a turn, beyond which the lag would be read as a lead.
    gap = vec3_limit(vec3_sub(lag.value, turn), 170 * DG_DEGREE);
    return quat_normalize(quat_mul(dg_quat_from_turn(gap), goal));
}

void dg_follow_turn_axes(dg_rig_step *step) {
    if (step->axes_are_turned) return;
    step->axes_are_turned = true;
    dg_axes_state *axes = &step->state->axes;
    bool fresh = step->input->prime || !axes->is_known;
    if (step->def->follow.frame == DG_FOLLOW_TRAVEL) {
        dg_subject own = *step->located;
        own.velocity = vec3_sub(own.velocity, own.carrier_velocity);
        dg_follow_velocity(step, &own, TRAVEL_HALF_LIFE, &axes->travel);
    }
    quat goal = quat_normalize(wanted_axes(step, axes, fresh));
    step->previous_axes = fresh ? goal : axes->value;
    bool lags = !fresh && step->def->follow.turn_half_life > 0;
    if (!lags) {
        axes->value = goal;
        axes->spin = VEC3_ZERO;
    } else if (step->input->dt > 0) {
        axes->value = lag_axes_behind(step, axes, goal);
    }
    axes->goal = goal;
    axes->position = step->located->position;
    axes->is_known = true;
}
