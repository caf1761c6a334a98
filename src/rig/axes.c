// The axes that a rig follows in. Each kind is carried on from the last step by the least rotation,
// so none has a pole to flip at.
#include "rig/follow.h"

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
