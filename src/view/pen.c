// The shapes of debug drawing.
#include "view/view.h"

enum { PEN_CIRCLE_SEGMENTS = 16 };

static const vec3 PEN_AXES[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

void dg_pen_line(dg_pen pen, vec3 from, vec3 to) {
    // The record of a failed update may hold values that are not finite.
    if ((pen.drawer->hidden & pen.kind) || !vec3_is_valid(from) || !vec3_is_valid(to) ||
        vec3_equal(from, to))
        return;
    pen.drawer->line(pen.drawer->user, &(dg_debug_line){from, to, pen.kind, pen.color});
}

void dg_pen_loop(dg_pen pen, const vec3 *corners, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) dg_pen_line(pen, corners[i], corners[(i + 1) % count]);
}

void dg_pen_cross(dg_pen pen, vec3 center, double reach) {
    for (int i = 0; i < 3; i++)
        dg_pen_line(pen, vec3_along(center, PEN_AXES[i], -reach),
                    vec3_along(center, PEN_AXES[i], reach));
}

// A unit vector at right angles to a unit axis, `step` segments of the way round it.
static vec3 pen_spoke(vec3 axis, int step) {
    vec3 first = vec3_direction(vec3_across(PEN_AXES[fabs(axis.x) > 0.5], axis), VEC3_UP);
    dg_sincos angle = dg_sin_cos(DG_TAU * step / PEN_CIRCLE_SEGMENTS);
    return vec3_along(vec3_scale(first, angle.cos), vec3_cross(axis, first), angle.sin);
}

void dg_pen_circle(dg_pen pen, vec3 center, vec3 normal, double radius) {
    vec3 ring[PEN_CIRCLE_SEGMENTS];
    for (int i = 0; i < PEN_CIRCLE_SEGMENTS; i++)
        ring[i] = vec3_along(center, pen_spoke(normal, i), radius);
    dg_pen_loop(pen, ring, PEN_CIRCLE_SEGMENTS);
}

void dg_pen_sphere(dg_pen pen, vec3 center, double radius) {
    for (int axis = 0; axis < 3; axis++) dg_pen_circle(pen, center, PEN_AXES[axis], radius);
}

void dg_pen_cone(dg_pen pen, vec3 from, double from_radius, vec3 to, double to_radius) {
    vec3 axis = vec3_direction(vec3_sub(to, from), VEC3_UP);
    for (int i = 0; i < PEN_CIRCLE_SEGMENTS; i += 2) {
        vec3 out = pen_spoke(axis, i);
        dg_pen_line(pen, vec3_along(from, out, from_radius), vec3_along(to, out, to_radius));
    }
}

void dg_pen_box(dg_pen pen, const vec3 corners[8]) {
    for (int i = 0; i < 8; i++) {
        for (int bit = 1; bit < 8; bit *= 2) {
            if (!(i & bit)) dg_pen_line(pen, corners[i], corners[i | bit]);
        }
    }
}
