// Checking, smoothing, flying and warping a vantage, and the line of sight under its cursor.
#include "control/vantage.h"

#include "base/lens.h"

// The most that one step changes the logarithm of the distance: beyond any limits, but finite.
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

void dg_vantage_start_flight(dg_vantage *view, dg_vantage *goal, dg_vantage_motion *motion,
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

void dg_vantage_fly(dg_vantage *view, const dg_vantage *goal, dg_vantage_motion *motion,
                    double dt) {
    if (dt == 0) return;
    double life = motion->flight_half_life;
    dg_damping_step step = dg_damping_prepare(DG_DAMPING_SPRING, life, dt);
    double zoom = dg_log(view->distance / goal->distance);
    double way =
        dg_spring_towards(&view->focus.x, &motion->velocity.x, goal->focus.x, &step, life) +
        dg_spring_towards(&view->focus.y, &motion->velocity.y, goal->focus.y, &step, life) +
        dg_spring_towards(&view->focus.z, &motion->velocity.z, goal->focus.z, &step, life);
    double left = way / goal->distance +
                  dg_spring_towards(&view->yaw, &motion->yaw_speed, goal->yaw, &step, life) +
                  dg_spring_towards(&view->pitch, &motion->pitch_speed, goal->pitch, &step, life) +
                  dg_spring_towards(&zoom, &motion->zoom_speed, 0, &step, life);
    view->distance = goal->distance * dg_exp(zoom);
    if (left >= DG_VANTAGE_ARRIVAL) return;
    *view = *goal;
    *motion = (dg_vantage_motion){.goal_yaw = goal->yaw};
}

void dg_vantage_stop_flight(const dg_vantage *view, dg_vantage *goal, dg_vantage_motion *motion) {
    if (motion->flight_half_life == 0) return;
    *goal = *view;
    *motion = (dg_vantage_motion){.goal_yaw = goal->yaw};
}

double dg_lag_behind(double value, double from, double to, double half_life, double dt,
                     double arrival) {
    if (value == to && from == to) return to;
    dg_damped state = {.value = value, .goal = from};
    dg_damp_number(&state, to, DG_DAMPING_EXPONENTIAL, half_life, dt);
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

static bool viewport_holds(const dg_viewport *viewport, dg_vec2 pixel) {
    return dg_within((double)pixel.x - viewport->x, 0, viewport->width) &&
           dg_within((double)pixel.y - viewport->y, 0, viewport->height);
}

bool dg_cursor_is_present(const dg_cursor *cursor) {
    return cursor->viewport.width != 0 || cursor->viewport.height != 0;
}

bool dg_need_cursor(const dg_cursor *cursor) {
    return !dg_cursor_is_present(cursor) ||
           (dg_need_pair("cursor.pixel", cursor->pixel) &&
            dg_need_viewport("cursor.viewport", &cursor->viewport) &&
            dg_need_fov("cursor.lens.fov_y", cursor->lens.fov_y) &&
            dg_need_range("cursor.lens.projection", cursor->lens.projection, 0,
                          DG_PROJECTION_ORTHOGRAPHIC));
}

bool dg_cursor_is_inside(const dg_cursor *cursor) {
    return dg_cursor_is_present(cursor) && viewport_holds(&cursor->viewport, cursor->pixel);
}

dg_sight_line dg_cursor_line(const dg_cursor *cursor) {
    const dg_viewport *viewport = &cursor->viewport;
    double per_pixel = 2 * dg_tan(cursor->lens.fov_y / 2.0) / viewport->height;
    return (dg_sight_line){
        .x = ((double)cursor->pixel.x - viewport->x - viewport->width / 2.0) * per_pixel,
        .y = (viewport->height / 2.0 + viewport->y - cursor->pixel.y) * per_pixel,
        .parallel = cursor->lens.projection == DG_PROJECTION_ORTHOGRAPHIC,
    };
}

dg_sight_ray dg_sight_ray_of(const dg_vantage *vantage, const dg_sight_line *line) {
    quat rotation = dg_vantage_rotation(vantage);
    vec3 back = vec3_scale(quat_back(rotation), vantage->distance);
    vec3 across = vec3_scale(quat_rotate(rotation, (vec3){line->x, line->y, 0}), vantage->distance);
    if (line->parallel) return (dg_sight_ray){vec3_add(back, across), vec3_scale(back, -1)};
    return (dg_sight_ray){back, vec3_sub(across, back)};
}

dg_status dg_cursor_owner(const dg_cursor_view *views, uint32_t count, const dg_vec2 *pixel,
                          bool button_held, int32_t *owner) {
    if (!DG_GIVEN(pixel, owner) || !dg_need_list("views", views, count) ||
        !dg_need_range("count", count, 0, INT32_MAX) || !dg_need_pair("pixel", *pixel)) {
        return DG_ERROR_ARGUMENT;
    }
    int32_t best = -1;
    for (int32_t i = 0; i < (int32_t)count; i++) {
        const dg_cursor_view *view = &views[i];
        if (view->disabled) continue;
        if (!dg_need_viewport("viewport", &view->viewport)) {
            dg_fault_in_item("views", (uint32_t)i);
            return DG_ERROR_ARGUMENT;
        }
        bool competes = button_held ? i == *owner : viewport_holds(&view->viewport, *pixel);
        if (competes && (best < 0 || view->order >= views[best].order)) best = i;
    }
    *owner = best;
    return DG_OK;
}
