// A sphere against a line segment: the edges and corners of triangles and boxes, and the core of a
// capsule. Points are relative to the sphere's starting centre.
#ifndef DG_WORLD_EDGE_H
#define DG_WORLD_EDGE_H

#include "world/probe.h"

static inline vec3 dg_edge_nearest(vec3 start, vec3 end) {
    vec3 edge = vec3_sub(end, start);
    double along = -vec3_dot(start, edge);
    double length_squared = vec3_dot(edge, edge);
    if (along <= 0) return start;
    return along >= length_squared ? end : vec3_along(start, edge, along / length_squared);
}

/// Some unit vector at right angles to an edge of any length.
static inline vec3 dg_edge_side(vec3 edge) {
    vec3 other = fabs(edge.y) > fabs(edge.x) ? VEC3_RIGHT : VEC3_UP;
    return vec3_direction_above(vec3_cross(edge, vec3_cross(other, edge)), 0, VEC3_UP);
}

/// Replaces the distance and point of `first` if a sphere that starts clear meets the edge sooner.
///
/// Seen along the direction of travel the sphere is a fixed disc, which covers a chord of the edge.
/// The travel needed to reach a point of that chord is convex along it, so its minimum, clamped to
/// the edge, covers the corners too. Unlike the usual quadratic, this loses no digits with
/// distance.
static DG_ALWAYS_INLINE void dg_edge_sweep(vec3 start, vec3 end, vec3 direction, double radius,
                                           dg_touch *first) {
    vec3 edge = vec3_sub(end, start);
    vec3 seen_start = vec3_across(start, direction);
    vec3 seen_edge = vec3_across(edge, direction);
    double seen_squared = vec3_dot(seen_edge, seen_edge);
    double rise = vec3_dot(edge, direction);
    double along = rise < 0 ? 1 : 0;
    if (seen_squared > DG_NEGLIGIBLE * DG_NEGLIGIBLE * radius * radius) {
        double middle = -vec3_dot(seen_start, seen_edge) / seen_squared;
        vec3 offset = vec3_along(seen_start, seen_edge, middle);
        double chord_squared = radius * radius - vec3_dot(offset, offset);
        if (chord_squared <= 0) return;
        along = middle - rise * sqrt(chord_squared / (seen_squared * vec3_dot(edge, edge)));
        if (along > 0 && along < 1) {
            vec3 point = vec3_along(start, edge, along);
            double ahead = vec3_dot(point, direction);
            double distance = ahead - sqrt(chord_squared * seen_squared / vec3_dot(edge, edge));
            if (ahead > 0 && distance < first->distance) {
                *first = (dg_touch){.distance = dg_max(distance, 0), .point = point};
            }
            return;
        }
    }
    vec3 corner = along <= 0 ? start : end;
    vec3 offset = vec3_across(corner, direction);
    double depth_squared = radius * radius - vec3_dot(offset, offset);
    double ahead = vec3_dot(corner, direction);
    if (depth_squared <= 0 || ahead <= 0) return;
    double distance = ahead - sqrt(depth_squared);
    if (distance < first->distance) {
        *first = (dg_touch){.distance = dg_max(distance, 0), .point = corner};
    }
}

/// The direction from the point that dg_edge_sweep found to the centre of the stopped sphere.
static inline vec3 dg_edge_normal(const dg_touch *contact, vec3 direction) {
    vec3 to_centre = vec3_sub(vec3_scale(direction, contact->distance), contact->point);
    return vec3_direction_above(to_centre, 0, vec3_scale(direction, -1));
}

#endif
