// Checking, smoothing, flying and warping a vantage.
#include "control/vantage.h"

// No limits of zoom are this many powers of e apart, and it cannot overflow.
static const double WIDEST_ZOOM = 100;

dg_status dg_axes_init(dg_converter *out, const dg_space *space) {
    dg_status status = dg_converter_init(out, space);
    out->units_per_meter = out->meters_per_unit = 1;
    return status;
}

bool dg_need_vantage(const char *field, const dg_vantage *vantage) {
    return (dg_need_point("focus", vantage->focus) && dg_need_number("yaw", vantage->yaw) &&
            dg_need_number("pitch", vantage->pitch) &&
            dg_need_positive("distance", vantage->distance)) ||
           dg_fault_in(field);
}

bool dg_vantage_motion_is_valid(const dg_vantage_motion *motion) {
    return isfinite(vec3_length(motion->velocity)) && isfinite(motion->yaw_speed) &&
           isfinite(motion->pitch_speed) && isfinite(motion->zoom_speed) &&
           dg_is_duration(motion->flight_half_life);
}

static void take_shortest_turn(dg_vantage *goal, const dg_vantage *view) {
    goal->yaw += floor((view->yaw - goal->yaw) / DG_TAU + 0.5) * DG_TAU;
}

void dg_vantage_accept_yaw(dg_vantage *goal, const dg_vantage *view, dg_vantage_motion *motion) {
    if (goal->yaw != motion->goal_yaw) take_shortest_turn(goal, view);
    motion->goal_yaw = goal->yaw;
}

void dg_vantage_take_off(dg_vantage *view, dg_vantage *goal, dg_vantage_motion *motion,
                         float half_life) {
    if (half_life == 0) {
        *view = *goal;
        *motion = (dg_vantage_motion){0};
    }
    // The speeds stay, so that a new goal bends a flight without a jolt.
    take_shortest_turn(goal, view);
    motion->goal_yaw = goal->yaw;
    motion->flight_half_life = half_life;
}

// Steps one channel of a flight, and returns how far it still is from resting at its goal.
static double fly_channel(double *value, double *speed, double goal, const dg_damping_step *step,
                          double half_life) {
    dg_damped state = {.value = *value, .velocity = *speed};
    dg_damped_settle(&state, goal, step);
    *value = state.value;
    *speed = state.velocity;
    return fabs(state.value - goal) + fabs(state.velocity) * half_life;
}

void dg_vantage_fly(dg_vantage *view, const dg_vantage *goal, dg_vantage_motion *motion,
                    double dt) {
    if (dt == 0) return;
    double life = motion->flight_half_life;
    dg_damping_step step = dg_damping_prepare(DG_DAMPING_SPRING, life, dt);
    double zoom = dg_log(view->distance / goal->distance);
    double way = fly_channel(&view->focus.x, &motion->velocity.x, goal->focus.x, &step, life) +
                 fly_channel(&view->focus.y, &motion->velocity.y, goal->focus.y, &step, life) +
                 fly_channel(&view->focus.z, &motion->velocity.z, goal->focus.z, &step, life);
    double left = way / goal->distance +
                  fly_channel(&view->yaw, &motion->yaw_speed, goal->yaw, &step, life) +
                  fly_channel(&view->pitch, &motion->pitch_speed, goal->pitch, &step, life) +
                  fly_channel(&zoom, &motion->zoom_speed, 0, &step, life);
    view->distance = goal->distance * dg_exp(zoom);
    if (left >= DG_VANTAGE_ARRIVAL) return;
    *view = *goal;
    *motion = (dg_vantage_motion){.goal_yaw = goal->yaw};
}

void dg_vantage_land(const dg_vantage *view, dg_vantage *goal, dg_vantage_motion *motion) {
    if (motion->flight_half_life == 0) return;
    *goal = *view;
    *motion = (dg_vantage_motion){.goal_yaw = goal->yaw};
}

double dg_lag_behind(double value, double from, double to, double half_life, double dt,
                     double arrival) {
    if (value == to && from == to) return to;
    dg_damping_step step = dg_damping_prepare(DG_DAMPING_EXPONENTIAL, half_life, dt);
    dg_damped state = {.value = value, .goal = from};
    dg_damped_follow(&state, to, &step);
    return dt > 0 && from == to && fabs(state.value - to) < arrival ? to : state.value;
}

vec3 dg_lag_behind_point(vec3 value, vec3 from, vec3 to, double half_life, double dt,
                         double arrival) {
    return (vec3){dg_lag_behind(value.x, from.x, to.x, half_life, dt, arrival),
                  dg_lag_behind(value.y, from.y, to.y, half_life, dt, arrival),
                  dg_lag_behind(value.z, from.z, to.z, half_life, dt, arrival)};
}

double dg_lag_behind_zoom(double distance, double goal, double half_life, double dt) {
    double gap = dg_log(distance / goal);
    double left = dg_lag_behind(gap, 0, 0, half_life, dt, DG_VANTAGE_ARRIVAL);
    if (left == 0) return goal;
    return left == gap ? distance : goal * dg_exp(left);
}

double dg_zoom_by_notches(double distance, double notches, double ratio, double least,
                          double most) {
    double change = dg_clamp(-notches * dg_log(ratio), -WIDEST_ZOOM, WIDEST_ZOOM);
    return dg_clamp(distance * dg_exp(change), least, most);
}

bool dg_vantage_accept_warp(const dg_converter *axes, const dg_pose *transform, dg_rigid *out) {
    if (!dg_need_pose_in(axes, "transform", transform, &out->rotation)) return false;
    out->translation = dg_direction_in(axes, transform->position);
    return true;
}

void dg_vantage_warp(const dg_rigid *warp, dg_vantage *view, dg_vantage *goal,
                     dg_vantage_motion *motion) {
    double turn = dg_wrap_angle(2 * dg_atan2(warp->rotation.y, warp->rotation.w));
    dg_warp_point(warp, &view->focus);
    dg_warp_point(warp, &goal->focus);
    dg_warp_direction(warp, &motion->velocity);
    view->yaw += turn;
    goal->yaw += turn;
    motion->goal_yaw += turn;
}
