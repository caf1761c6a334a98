// A rigid transform: a rotation about the origin, and then a translation.
#ifndef DG_MATH_RIGID_H
#define DG_MATH_RIGID_H

#include "math/damping.h"
#include "math/quat.h"

typedef struct dg_rigid {
    quat rotation;
    vec3 translation;
} dg_rigid;

static inline void dg_warp_direction(const dg_rigid *warp, vec3 *direction) {
    *direction = quat_rotate(warp->rotation, *direction);
}
static inline void dg_warp_point(const dg_rigid *warp, vec3 *point) {
    *point = vec3_add(quat_rotate(warp->rotation, *point), warp->translation);
}
static inline void dg_warp_rotation(const dg_rigid *warp, quat *rotation) {
    *rotation = quat_mul(warp->rotation, *rotation);
}
static inline void dg_warp_damped_point(const dg_rigid *warp, dg_damped_vec3 *point) {
    dg_warp_point(warp, &point->value);
    dg_warp_direction(warp, &point->velocity);
    dg_warp_point(warp, &point->goal);
}
static inline void dg_warp_damped_direction(const dg_rigid *warp, dg_damped_vec3 *direction) {
    dg_warp_direction(warp, &direction->value);
    dg_warp_direction(warp, &direction->velocity);
    dg_warp_direction(warp, &direction->goal);
}

#endif
