// What the parts of a view share. They stay in the host's axes and units, as their results do.
#ifndef DG_VIEW_VIEW_H
#define DG_VIEW_VIEW_H

#include "base/lens.h"
#include "base/space.h"

#include <dollygrip/debug_draw.h>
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

// pen.c: the shapes that debug drawing is made of, in the host's space.

enum {
    PEN_WHITE = 0xFFFFFF,
    PEN_GREY = 0x909090,
    PEN_RED = 0xFF4040,
    PEN_ORANGE = 0xFF9020,
    PEN_YELLOW = 0xFFE040,
    PEN_GREEN = 0x40E060,
    PEN_CYAN = 0x40E0FF,
    PEN_BLUE = 0x5080FF,
    PEN_PURPLE = 0xD060FF,
};

typedef struct dg_pen {
    const dg_debug_drawer *drawer;
    uint32_t kind, color;
} dg_pen;

void dg_pen_line(dg_pen pen, vec3 from, vec3 to);
void dg_pen_loop(dg_pen pen, const vec3 *corners, uint32_t count);
void dg_pen_cross(dg_pen pen, vec3 center, double reach);
/// `normal` has length 1.
void dg_pen_circle(dg_pen pen, vec3 center, vec3 normal, double radius);
void dg_pen_sphere(dg_pen pen, vec3 center, double radius);

/// Bit 0, 1 and 2 of a corner's index say which side it is on along each axis.
void dg_pen_box(dg_pen pen, const vec3 corners[8]);

/// The sides of a cone between two circles.
void dg_pen_cone(dg_pen pen, vec3 from, double from_radius, vec3 to, double to_radius);

#endif
