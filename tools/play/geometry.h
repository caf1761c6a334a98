// The little vector arithmetic that the game needs. Y is up, and a yaw of 0 faces -Z.
#ifndef TOOLS_PLAY_GEOMETRY_H
#define TOOLS_PLAY_GEOMETRY_H

#include "figure/dvec3.h"

#include <dollygrip/vector.h>
#include <math.h>

static inline dg_dvec3 widened(dg_vec3 v) { return (dg_dvec3){v.x, v.y, v.z}; }

static inline dg_vec3 narrowed(dg_dvec3 v) { return (dg_vec3){(float)v.x, (float)v.y, (float)v.z}; }

/// `from + along * amount`.
static inline dg_dvec3 moved(dg_dvec3 from, dg_dvec3 along, double amount) {
    return (dg_dvec3){from.x + along.x * amount, from.y + along.y * amount,
                      from.z + along.z * amount};
}

static inline dg_dvec3 scaled(dg_dvec3 v, double factor) { return moved((dg_dvec3){0}, v, factor); }

static inline dg_dvec3 between(dg_dvec3 from, dg_dvec3 to) { return moved(to, from, -1); }

static inline dg_dvec3 raised(dg_dvec3 point, double height) {
    return (dg_dvec3){point.x, point.y + height, point.z};
}

static inline dg_dvec3 flattened(dg_dvec3 v) { return (dg_dvec3){v.x, 0, v.z}; }

static inline dg_dvec3 at_most(dg_dvec3 v, double limit) {
    return dvec3_length(v) > limit ? scaled(v, limit / dvec3_length(v)) : v;
}

static inline dg_dvec3 forward_at(double yaw) { return (dg_dvec3){-sin(yaw), 0, -cos(yaw)}; }

static inline dg_dvec3 right_at(double yaw) { return (dg_dvec3){cos(yaw), 0, -sin(yaw)}; }

static inline double yaw_along(dg_dvec3 direction) { return atan2(-direction.x, -direction.z); }

/// The way that a view faces over the ground, also when it looks straight down.
static inline double yaw_of_view(dg_quat rotation) {
    dg_vec3 right = {1, 0, 0};
    (void)dg_quat_rotate(&rotation, &(dg_vec3){1, 0, 0}, &right);
    return atan2(-(double)right.z, (double)right.x);
}

/// Left, then nose up, then left side down.
static inline dg_quat rotation_by(double yaw, double pitch, double roll) {
    double sy = sin(yaw / 2), cy = cos(yaw / 2), sp = sin(pitch / 2), cp = cos(pitch / 2);
    double sr = sin(roll / 2), cr = cos(roll / 2);
    return (dg_quat){(float)(cy * sp * cr + sy * cp * sr), (float)(sy * cp * cr - cy * sp * sr),
                     (float)(cy * cp * sr - sy * sp * cr), (float)(cy * cp * cr + sy * sp * sr)};
}

#endif
