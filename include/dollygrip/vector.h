/// @file
/// Positions, directions and rotations.
#ifndef DOLLYGRIP_VECTOR_H
#define DOLLYGRIP_VECTOR_H

#include "status.h"

DG_BEGIN_DECLS

/// Half a turn, in radians.
#define DG_PI 3.14159265358979323846

/// The largest magnitude accepted for a coordinate, a length or a speed, in the host's units.
#define DG_MAX_COORDINATE 1e12

/// A place or a movement on screen, or the position of a stick.
typedef struct dg_vec2 {
    float x, y;
} dg_vec2;

/// A direction, a velocity or a local offset.
typedef struct dg_vec3 {
    float x, y, z;
} dg_vec3;

/// A position in the world.
typedef struct dg_dvec3 {
    double x, y, z;
} dg_dvec3;

/// A rotation. As an input, all zeros means no rotation; any other value must have a length within
/// 1% of 1, and is normalised. q and -q give the same results.
typedef struct dg_quat {
    float x, y, z, w;
} dg_quat;

/// A rigid placement. An unrotated camera looks along its space's forward axis.
typedef struct dg_pose {
    dg_dvec3 position;
    dg_quat rotation;
} dg_pose;

/// Convert an angle from degrees, and to them.
DG_INLINE float dg_radians(float degrees) { return (float)((double)degrees * (DG_PI / 180)); }
DG_INLINE float dg_degrees(float radians) { return (float)((double)radians * (180 / DG_PI)); }

/// Rotates a vector.
DG_API dg_status dg_quat_rotate(const dg_quat *rotation, const dg_vec3 *vector, dg_vec3 *out);

/// Interpolates at constant speed along the shortest arc; `t` lies in [0, 1]. At exactly half a
/// turn, the axis is the one whose first non-zero coordinate, in `from`'s frame, is positive.
DG_API dg_status dg_quat_slerp(const dg_quat *from, const dg_quat *to, float t, dg_quat *out);

/// The shortest turn from one angle to another, in (-pi, pi]: half a turn is positive.
DG_API dg_status dg_shortest_arc(double from, double to, double *out);

DG_END_DECLS

#endif
