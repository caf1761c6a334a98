// Short ways to write paths and sequences.
#ifndef TESTS_PATH_SHAPES_H
#define TESTS_PATH_SHAPES_H

#include "support/check.h"

#define COUNT(array) ((uint32_t)(sizeof(array) / sizeof *(array)))
#define POINTS(array) .points = (array), .point_count = COUNT(array)
#define AT(x, y, z) .position = {x, y, z}
#define KEYS(id, array) .tracks[DG_TRACK_##id] = {array, COUNT(array)}
#define SMOOTH .interpolation = DG_INTERPOLATION_SMOOTH

static inline dg_path *make_path(dg_path_def def) {
    dg_path *path = NULL;
    CHECK_OK(dg_path_create(&path, &def, NULL, NULL));
    return path;
}

static inline dg_sequence *make_sequence(dg_sequence_def def) {
    dg_sequence *sequence = NULL;
    CHECK_OK(dg_sequence_create(&sequence, &def, NULL, NULL));
    return sequence;
}

static inline dg_path_sample path_at(const dg_path *path, double distance) {
    dg_path_sample sample = {0};
    CHECK_OK(dg_path_at(path, distance, &sample));
    return sample;
}

static inline quat widen(dg_quat q) { return quat_normalize((quat){q.x, q.y, q.z, q.w}); }
static inline vec3 axis_of(dg_pose pose, vec3 axis) {
    return quat_rotate(widen(pose.rotation), axis);
}
static inline vec3 turn_between(dg_quat from, dg_quat to) {
    return dg_quat_to_turn(quat_mul(widen(to), quat_inverse(widen(from))));
}
static inline double angle_between(dg_quat a, dg_quat b) { return vec3_length(turn_between(a, b)); }

#endif
