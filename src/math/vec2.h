// Points and rectangles on a plane.
#ifndef DG_MATH_VEC2_H
#define DG_MATH_VEC2_H

#include "math/scalar.h"

#include <dollygrip/planar.h>

typedef dg_dvec2 vec2;

static inline vec2 vec2_add(vec2 a, vec2 b) { return (vec2){a.x + b.x, a.y + b.y}; }
static inline vec2 vec2_sub(vec2 a, vec2 b) { return (vec2){a.x - b.x, a.y - b.y}; }
static inline vec2 vec2_mul(vec2 a, vec2 b) { return (vec2){a.x * b.x, a.y * b.y}; }
static inline vec2 vec2_scale(vec2 v, double s) { return (vec2){v.x * s, v.y * s}; }
static inline vec2 vec2_along(vec2 start, vec2 direction, double amount) {
    return vec2_add(start, vec2_scale(direction, amount));
}
static inline vec2 vec2_lerp(vec2 a, vec2 b, double t) { return vec2_along(a, vec2_sub(b, a), t); }
static inline double vec2_dot(vec2 a, vec2 b) { return a.x * b.x + a.y * b.y; }
static inline double vec2_cross(vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; }
static inline double vec2_length(vec2 v) { return sqrt(vec2_dot(v, v)); }
static inline double vec2_distance(vec2 a, vec2 b) { return vec2_length(vec2_sub(a, b)); }
static inline bool vec2_equal(vec2 a, vec2 b) { return a.x == b.x && a.y == b.y; }
static inline bool vec2_is_valid(vec2 v) { return dg_is_coordinate(v.x) && dg_is_coordinate(v.y); }

/// Between a frame whose x axis is the unit vector `right`, and the frame that it lies in.
static inline vec2 vec2_rotate(vec2 right, vec2 v) {
    return (vec2){right.x * v.x - right.y * v.y, right.y * v.x + right.x * v.y};
}
static inline vec2 vec2_unrotate(vec2 right, vec2 v) {
    return (vec2){vec2_dot(right, v), vec2_cross(right, v)};
}

/// Half the size of the upright box around a turned one.
static inline vec2 vec2_turned_extent(vec2 right, vec2 half) {
    double c = fabs(right.x);
    double s = fabs(right.y);
    return (vec2){c * half.x + s * half.y, s * half.x + c * half.y};
}

static inline dg_rect rect_including(dg_rect r, vec2 p) {
    return (dg_rect){{dg_min(r.min.x, p.x), dg_min(r.min.y, p.y)},
                     {dg_max(r.max.x, p.x), dg_max(r.max.y, p.y)}};
}
static inline dg_rect rect_between(vec2 a, vec2 b) { return rect_including((dg_rect){a, a}, b); }
static inline dg_rect rect_union(dg_rect a, dg_rect b) {
    return rect_including(rect_including(a, b.min), b.max);
}
static inline vec2 rect_middle(dg_rect r) { return vec2_lerp(r.min, r.max, 0.5); }
static inline vec2 rect_half(dg_rect r) { return vec2_scale(vec2_sub(r.max, r.min), 0.5); }

static inline dg_rect rect_grown(dg_rect rect, vec2 by) {
    return (dg_rect){vec2_sub(rect.min, by), vec2_add(rect.max, by)};
}

static inline bool rect_equal(dg_rect a, dg_rect b) {
    return vec2_equal(a.min, b.min) && vec2_equal(a.max, b.max);
}

static inline bool rect_holds(dg_rect outer, dg_rect inner) {
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && outer.max.x >= inner.max.x &&
           outer.max.y >= inner.max.y;
}

/// Its min is above its max on an axis where the two are apart.
static inline dg_rect rect_common(dg_rect a, dg_rect b) {
    return (dg_rect){{dg_max(a.min.x, b.min.x), dg_max(a.min.y, b.min.y)},
                     {dg_min(a.max.x, b.max.x), dg_min(a.max.y, b.max.y)}};
}

#endif
