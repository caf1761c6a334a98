// A rigid transform: a rotation about the origin, and then a translation.
#ifndef DG_MATH_RIGID_H
#define DG_MATH_RIGID_H

#include "math/damping.h"
#include "math/quat.h"

typedef struct dg_rigid {
    quat rotation;
    vec3 translation;
} dg_rigid;

/// quat.c
void dg_warp_direction(const dg_rigid *warp, vec3 *direction);
void dg_warp_point(const dg_rigid *warp, vec3 *point);
void dg_warp_rotation(const dg_rigid *warp, quat *rotation);
void dg_warp_damped_point(const dg_rigid *warp, dg_damped_vec3 *point);
void dg_warp_damped_direction(const dg_rigid *warp, dg_damped_vec3 *direction);

#endif
