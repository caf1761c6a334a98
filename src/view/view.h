// What the parts of a view share. They stay in the host's axes and units, as their results do.
#ifndef DG_VIEW_VIEW_H
#define DG_VIEW_VIEW_H

#include "base/lens.h"
#include "base/space.h"

#include <dollygrip/view.h>

/// For column vectors. It is narrowed to floats only when it is finished.
typedef struct dg_matrix {
    /// By row, and then column.
    double at[4][4];
} dg_matrix;

/// `b`, followed by `a`.
dg_matrix dg_matrix_mul(const dg_matrix *a, const dg_matrix *b);

/// Not finite for a singular matrix.
dg_matrix dg_matrix_inverse(dg_matrix matrix);

/// False when an element does not fit in a float.
bool dg_matrix_export(dg_matrix matrix, dg_mat4 *out);

/// The most pixels of jitter.
#define DG_MAX_JITTER 1.0

/// View space, as seen from the host's.
typedef struct dg_view_axes {
    vec3 eye, right, up, back;
    dg_converter host;
} dg_view_axes;

/// Checks the pose and the space.
bool dg_view_axes_init(dg_view_axes *out, const dg_pose *pose, const dg_space *space);

static inline vec3 dg_view_direction_out(const dg_view_axes *axes, vec3 v) {
    return vec3_along(vec3_along(vec3_scale(axes->right, v.x), axes->up, v.y), axes->back, v.z);
}
static inline vec3 dg_view_direction_in(const dg_view_axes *axes, vec3 v) {
    return (vec3){vec3_dot(v, axes->right), vec3_dot(v, axes->up), vec3_dot(v, axes->back)};
}
static inline vec3 dg_view_point_out(const dg_view_axes *axes, vec3 v) {
    return vec3_add(axes->eye, dg_view_direction_out(axes, v));
}

static inline bool dg_view_is_mirrored(const dg_view *view) {
    return view->window.left > view->window.right;
}

/// The first row of an OpenGL image is at the bottom of the picture.
static inline bool dg_view_rows_run_upwards(const dg_view *view) {
    return view->options.api == DG_GRAPHICS_OPENGL ||
           view->options.api == DG_GRAPHICS_OPENGL_CLIP_CONTROL;
}

static inline bool dg_view_in_range(const dg_view *view, vec3 position) {
    vec3 offset = vec3_sub(position, view->options.origin);
    return dg_max(fabs(offset.x), dg_max(fabs(offset.y), fabs(offset.z))) <= view->options.range;
}

/// Checks the members that a view's matrices are made from, and gives its axes.
bool dg_view_accept(const dg_view *view, dg_view_axes *axes);

/// dg_view_accept for the argument `field`.
bool dg_need_view(const char *field, const dg_view *view, dg_view_axes *axes);

/// Checks a draft, trims it to whole pixels, and works out its matrices and frustum.
dg_status dg_view_finish(dg_view *draft, dg_view *out);

/// From positions relative to `origin` to view space, and back.
dg_matrix dg_view_matrix(const dg_view_axes *axes, vec3 origin);
dg_matrix dg_view_inverse_matrix(const dg_view_axes *axes, vec3 origin);

/// From view space to the clip space of the view's API.
dg_matrix dg_view_projection(const dg_view *view, dg_vec2 jitter);

dg_frustum dg_view_frustum(const dg_view *view, const dg_view_axes *axes);

#endif
