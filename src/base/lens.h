// The geometry of a lens, in whatever unit the lens itself is in.
#ifndef DG_BASE_LENS_H
#define DG_BASE_LENS_H

#include "base/check.h"

#include <dollygrip/view.h>

#define DG_MIN_FOV (1 * DG_DEGREE)
#define DG_MAX_FOV (179 * DG_DEGREE)

static inline bool dg_need_fov(const char *field, double fov) {
    return dg_need_that(fov > 0 && fov < DG_PI, field, fov, "be in radians, between 0 and pi");
}

/// These report NULL as an error.
bool dg_need_lens(const char *field, const dg_lens *lens);
bool dg_need_viewport(const char *field, const dg_viewport *viewport);

static inline double dg_viewport_aspect(const dg_viewport *viewport) {
    return (double)viewport->width / viewport->height;
}

/// Half the height that the lens shows at `depth` in front of the eye.
double dg_lens_half_height(const dg_lens *lens, double depth);

/// The lens that shows `factor` times the height, within the limits of the field of view.
dg_lens dg_lens_widened(dg_lens lens, double factor);

/// The centred window of a lens.
dg_view_window dg_lens_window(const dg_lens *lens, double aspect);

/// The point in view space at `depth` that is drawn at `x` and `y`, which run from -1 to 1 across
/// the window, rightwards and upwards.
vec3 dg_window_point(const dg_view_window *window, dg_projection projection, double x, double y,
                     double depth);

/// dg_project and dg_pick through any window. NULL is the lens's own.
dg_status dg_project_through(const dg_pose *camera, const dg_lens *lens,
                             const dg_view_window *window, const dg_viewport *viewport,
                             const dg_space *space, const dg_dvec3 *point, dg_screen_point *out);
dg_status dg_pick_through(const dg_pose *camera, const dg_lens *lens, const dg_view_window *window,
                          const dg_viewport *viewport, const dg_space *space, const dg_vec2 *pixel,
                          dg_ray *out);

#endif
