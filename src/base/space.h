// Conversion between the host's space and the default space, which the core works in. "In" is
// towards the core and "out" towards the host.
#ifndef DG_BASE_SPACE_H
#define DG_BASE_SPACE_H

#include "math/quat.h"

#include <dollygrip/lens.h>
#include <dollygrip/space.h>

typedef struct dg_converter {
    /// The core's axes, as unit vectors of the host's.
    vec3 right, up, back;
    /// -1 for a left-handed host, where rotations turn the other way.
    double handedness;
    double units_per_meter, meters_per_unit;
    /// The host uses the default space, so nothing needs converting.
    bool is_default;
} dg_converter;

/// NULL is the default space. `error` may be NULL.
dg_status dg_converter_init(dg_converter *out, const dg_space *space, dg_error *error);

static inline bool dg_space_equal(const dg_space *a, const dg_space *b) {
    return a->right == b->right && a->up == b->up && a->forward == b->forward &&
           a->units_per_meter == b->units_per_meter;
}

static inline vec3 dg_direction_in(const dg_converter *c, vec3 v) {
    if (c->is_default) return v;
    return (vec3){vec3_dot(v, c->right), vec3_dot(v, c->up), vec3_dot(v, c->back)};
}
static inline vec3 dg_direction_out(const dg_converter *c, vec3 v) {
    if (c->is_default) return v;
    return vec3_along(vec3_along(vec3_scale(c->right, v.x), c->up, v.y), c->back, v.z);
}

static inline double dg_length_in(const dg_converter *c, double length) {
    return length * c->meters_per_unit;
}
static inline double dg_length_out(const dg_converter *c, double length) {
    return length * c->units_per_meter;
}

/// For anything with a direction and a length: positions, offsets and velocities.
static inline vec3 dg_point_in(const dg_converter *c, vec3 v) {
    return c->is_default ? v : vec3_scale(dg_direction_in(c, v), c->meters_per_unit);
}
static inline vec3 dg_point_out(const dg_converter *c, vec3 v) {
    return c->is_default ? v : vec3_scale(dg_direction_out(c, v), c->units_per_meter);
}

/// False when the host's value is not a rotation.
bool dg_rotation_in(const dg_converter *c, dg_quat rotation, quat *out);

static inline dg_quat dg_rotation_out(const dg_converter *c, quat rotation) {
    if (c->is_default) return quat_narrow(rotation);
    vec3 axis = vec3_scale(dg_direction_out(c, quat_axis_part(rotation)), c->handedness);
    return quat_narrow((quat){axis.x, axis.y, axis.z, rotation.w});
}

static inline dg_pose dg_pose_out(const dg_converter *c, vec3 position, quat rotation) {
    return (dg_pose){dg_point_out(c, position), dg_rotation_out(c, rotation)};
}

static inline dg_lens dg_scale_lens(dg_lens lens, double scale) {
    if (scale == 1) return lens;
    lens.height = (float)(lens.height * scale);
    lens.near_clip = (float)(lens.near_clip * scale);
    lens.far_clip = (float)(lens.far_clip * scale);
    return lens;
}

static inline dg_lens dg_lens_in(const dg_converter *c, dg_lens lens) {
    return dg_scale_lens(lens, c->meters_per_unit);
}

static inline dg_lens dg_lens_out(const dg_converter *c, dg_lens lens) {
    return dg_scale_lens(lens, c->units_per_meter);
}

#endif
