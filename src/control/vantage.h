// What the strategy view and the viewer share. Both work along the core's axes but in the host's
// units: swapping axes is exact and scaling is not, so a control that rests keeps every bit.
#ifndef DG_CONTROL_VANTAGE_H
#define DG_CONTROL_VANTAGE_H

#include "math/quat.h"
#include "scene/scene_query.h"

#include <dollygrip/vantage.h>

/// A gap this small, in radians or as a share of the distance, is a hundredth of a pixel.
#define DG_VANTAGE_ARRIVAL 1e-5

/// A viewer's orthographic eye stands back by this many of the model's radii, beyond the distance.
#define DG_VIEWER_SETBACK 2

/// dg_direction_in or dg_direction_out.
typedef vec3 (*dg_axis_swap)(const dg_converter *axes, vec3 v);

/// The converter that swaps a space's axes and keeps its units.
dg_status dg_axes_init(dg_converter *out, const dg_space *space);

bool dg_need_vantage(const char *field, const dg_vantage *vantage);
bool dg_vantage_motion_is_valid(const dg_vantage_motion *motion);

static inline quat dg_vantage_rotation(const dg_vantage *vantage) {
    return dg_quat_yaw_pitch(vantage->yaw, vantage->pitch);
}

/// Brings a yaw that the game wrote to within half a turn of the view's.
void dg_vantage_accept_yaw(dg_vantage *goal, const dg_vantage *view, dg_vantage_motion *motion);

/// Starts a flight to `goal`, or with a half-life of 0 jumps there.
void dg_vantage_start_flight(dg_vantage *view, dg_vantage *goal, dg_vantage_motion *motion,
                             float half_life);
/// One step of a flight, which ends on arrival.
void dg_vantage_fly(dg_vantage *view, const dg_vantage *goal, dg_vantage_motion *motion, double dt);
/// Ends a flight, if there is one, where it is.
void dg_vantage_stop_flight(const dg_vantage *view, dg_vantage *goal, dg_vantage_motion *motion);

/// Lags behind a goal that went steadily from `from` to `to`, and meets a still goal once it is
/// within `arrival`.
double dg_lag_behind(double value, double from, double to, double half_life, double dt,
                     double arrival);
vec3 dg_lag_behind_point(vec3 value, vec3 from, vec3 to, double half_life, double dt,
                         double arrival);
/// The same for a distance, which closes its gap as a ratio.
double dg_lag_behind_zoom(double distance, double goal, double half_life, double dt);

/// The distance after some notches of the wheel.
double dg_zoom_by_notches(double distance, double notches, double ratio, double least, double most);

/// Checks a warp from the host. False when it is invalid.
bool dg_vantage_accept_warp(const dg_converter *axes, const dg_pose *transform, dg_rigid *out);
/// Carries a view, its goal and its motion through a warp.
void dg_vantage_warp(const dg_rigid *warp, dg_vantage *view, dg_vantage *goal,
                     dg_vantage_motion *motion);

static inline bool dg_vec2_is_zero(dg_vec2 v) { return v.x == 0 && v.y == 0; }

/// An absent cursor is valid.
bool dg_need_cursor(const dg_cursor *cursor);
bool dg_cursor_is_present(const dg_cursor *cursor);
bool dg_cursor_is_inside(const dg_cursor *cursor);
dg_sight_line dg_cursor_line(const dg_cursor *cursor);

/// A line of sight from a vantage. `start` is as deep as the eye, and is measured from the focus;
/// adding `stride` goes one distance deeper.
typedef struct dg_sight_ray {
    vec3 start, stride;
} dg_sight_ray;
dg_sight_ray dg_sight_ray_of(const dg_vantage *vantage, const dg_sight_line *line);

/// The preset's limits and clip planes suit a model with a radius from 0.25 m to 100 m. Beyond that
/// they follow the model by this factor, a power of 2 so that like models share a near plane.
static inline double dg_viewer_scale(double radius_in_meters) {
    double scale = 1;
    while (radius_in_meters > 0 && radius_in_meters < 0.25 * scale && scale > 1e-6) scale /= 2;
    while (radius_in_meters > 100 * scale && scale < 1e6) scale *= 2;
    return scale;
}

/// A setting, or the preset's length at the model's scale if the setting falls short of that.
static inline double dg_at_scale(double setting, double preset, double scale) {
    if (scale == 1) return setting;
    return scale < 1 ? dg_min(setting, preset * scale) : dg_max(setting, preset * scale);
}

/// The viewer preset's lengths, in metres.
#define DG_VIEWER_NEAR 0.1
#define DG_VIEWER_FAR 20000.0
#define DG_VIEWER_CLOSEST 0.2
#define DG_VIEWER_FURTHEST 5000.0

#endif
