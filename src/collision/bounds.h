// The region that the eye must stay inside.
#ifndef DG_COLLISION_BOUNDS_H
#define DG_COLLISION_BOUNDS_H

#include "math/vec3.h"

#include <dollygrip/rig.h>

static inline vec3 dg_bounds_clamp(const dg_bounds_def *bounds, vec3 eye) {
    return bounds->enabled ? vec3_min(vec3_max(eye, bounds->min), bounds->max) : eye;
}

#endif
