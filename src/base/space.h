// Conversion between the host's space and the default space, which the core works in. "In" is
// towards the core and "out" towards the host.
#ifndef DG_BASE_SPACE_H
#define DG_BASE_SPACE_H

#include "base/check.h"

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

/// NULL is the default space.
dg_status dg_converter_init(dg_converter *out, const dg_space *space);

static inline bool dg_space_equal(const dg_space *a, const dg_space *b) {
    return a->right == b->right && a->up == b->up && a->forward == b->forward &&
           a->units_per_meter == b->units_per_meter;
}

/// A value that a game filled in by hand has a space of zeros, which agrees with any.
static inline bool dg_space_is_stated(const dg_space *space) { return space->units_per_meter != 0; }

/// Fails with "`field` is ..., but `owner` is ...", where `owner` names the expected space.
void dg_word_spaces(const char *field, const dg_space *given, const char *owner,
                    const dg_space *expected);

static inline bool dg_need_space(const char *field, const dg_space *given, const char *owner,
                                 const dg_space *expected) {
    if (dg_space_equal(given, expected)) return true;
    dg_word_spaces(field, given, owner, expected);
    return false;
}

/// The same, for a value that need not state its space.
static inline bool dg_need_space_if_stated(const char *field, const dg_space *given,
                                           const char *owner, const dg_space *expected) {
    return !dg_space_is_stated(given) || dg_need_space(field, given, owner, expected);
}

/// For a call that takes both a result and a `space`, which may be NULL or zeros. The result's own
/// space counts, and a stated one must agree with it.
bool dg_choose_space(const char *field, const dg_space *given, const char *owner,
                     const dg_space *own, dg_space *out);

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

/// dg_need_rotation and dg_need_pose, with the rotation in the core's space.
static inline bool dg_need_rotation_in(const dg_converter *c, const char *field, dg_quat rotation,
                                       quat *out) {
    return dg_need(dg_rotation_in(c, rotation, out), field, DG_NO_ROTATION);
}
static inline bool dg_need_pose_in(const dg_converter *c, const char *field, const dg_pose *pose,
                                   quat *rotation) {
    return dg_need_pose(field, pose, rotation) && dg_rotation_in(c, pose->rotation, rotation);
}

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
