// Panning a strategy view by keys and by the edge of the screen, and the bounds that stop it.
#include "control/strategy_state.h"

// From -1 on the low edge, through 0 inside the border, to 1 on the high edge.
static double edge_push(double position, double size, double border) {
    border = dg_min(border, size / 2);
    return dg_max(1 - (size - position) / border, 0) - dg_max(1 - position / border, 0);
}

vec3 dg_strategy_pan_intent(const dg_strategy_settings *settings, const dg_strategy_input *input) {
    const dg_cursor *cursor = &input->cursor;
    const dg_viewport *viewport = &cursor->viewport;
    vec3 keys = vec3_limit((vec3){input->pan.x, 0, -input->pan.y}, 1);
    if (settings->edge_width == 0 || input->drag || input->drag_turn ||
        !dg_cursor_is_inside(cursor)) {
        return keys;
    }
    vec3 edge = {
        .x = edge_push(cursor->pixel.x - viewport->x, viewport->width, settings->edge_width),
        .z = edge_push(cursor->pixel.y - viewport->y, viewport->height, settings->edge_width),
    };
    vec3 both = vec3_along(keys, vec3_limit(edge, 1), settings->edge_speed);
    return vec3_limit(both, dg_max(settings->edge_speed, 1));
}

// The view is taken as it was halfway through the step, so that frame rate hardly matters.
vec3 dg_strategy_pan_travel(const dg_strategy_settings *settings, vec3 intent,
                            const dg_vantage *before, const dg_vantage *after, double dt) {
    double range = (double)settings->distance_max - settings->distance_min;
    double beyond = (before->distance + after->distance) / 2 - settings->distance_min;
    double speed =
        dg_lerp(settings->pan_speed_near, settings->pan_speed_far, range > 0 ? beyond / range : 0);
    quat heading = dg_quat_about(VEC3_UP, (before->yaw + after->yaw) / 2);
    return vec3_scale(quat_rotate(heading, intent), speed * dt);
}

// In the border, speed is in proportion to the room that is left. This is its exact integral.
static double soften_along_axis(double position, double movement, double low, double high,
                                double border) {
    double room = dg_max(movement > 0 ? high - position : position - low, 0);
    double unhindered = dg_max(room - border, 0);
    double beyond = fabs(movement) - unhindered;
    if (beyond <= 0) return movement;
    double travel = unhindered - (room - unhindered) * dg_expm1(-beyond / border);
    return movement > 0 ? travel : -travel;
}

vec3 dg_strategy_soften(const dg_strategy_settings *settings, vec3 focus, vec3 movement) {
    double border = settings->bounds_softness;
    if (!settings->bounded || border == 0) return movement;
    vec3 low = settings->bounds_min;
    vec3 high = settings->bounds_max;
    return (vec3){soften_along_axis(focus.x, movement.x, low.x, high.x, border), movement.y,
                  soften_along_axis(focus.z, movement.z, low.z, high.z, border)};
}

vec3 dg_strategy_bound(const dg_strategy_settings *settings, vec3 focus) {
    if (!settings->bounded) return focus;
    return (vec3){dg_clamp(focus.x, settings->bounds_min.x, settings->bounds_max.x), focus.y,
                  dg_clamp(focus.z, settings->bounds_min.z, settings->bounds_max.z)};
}
