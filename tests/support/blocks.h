// Boxes, and plain geometry on them that shares nothing with the library's queries.
#ifndef TESTS_SUPPORT_BLOCKS_H
#define TESTS_SUPPORT_BLOCKS_H

#include "math/quat.h"

#include <dollygrip/sample.h>

typedef struct block {
    vec3 centre, half_size;
    quat rotation;
    uint32_t layers;
} block;

/// 0 inside it.
double distance_to_block(const block *b, vec3 point);
bool crosses_block(const block *b, vec3 from, vec3 to);

/// In the default space.
vec3 guard_centre(const dg_sample *sample);

/// From there: the radius of a sphere that holds the near plane, and all that is as near to the
/// eye.
double near_corner_distance(const dg_sample *sample);

/// Whether it is between a perspective lens and an orthographic one.
bool is_flattened(const dg_sample *sample);

/// The eye whose path is promised to cross nothing.
vec3 travelling_eye(const dg_sample *sample);

#endif
