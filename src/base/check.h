// Checks on a caller's arguments. Each is true if the value is valid. Otherwise it has written the
// last error, with the status DG_ERROR_ARGUMENT:
//
//     if (!DG_GIVEN(out) || !dg_need_range("t", t, 0, 1)) return DG_ERROR_ARGUMENT;
//
// A field is named as the headers name it, from the parameter down. The parameters `frame`,
// `config`, `def` and `rig` are left out of the name.
#ifndef DG_BASE_CHECK_H
#define DG_BASE_CHECK_H

#include "base/error.h"
#include "math/quat.h"

#include <dollygrip/transition.h>

// These write the error. They are in check.c, so that only the comparisons are inline.
void dg_word_null(const char *names, size_t index);
void dg_word_number(const char *field, double number, const char *demand);
void dg_word_range(const char *field, double number, double low, double high);
void dg_word_point(const char *field, double x, double y, double z);

static inline bool dg_need_pointers(const char *names, const void *const *pointers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (pointers[i]) continue;
        dg_word_null(names, i);
        return false;
    }
    return true;
}

/// None of these pointers is NULL. Each is named as it is written here.
#define DG_GIVEN(...)                                                                              \
    dg_need_pointers(#__VA_ARGS__, (const void *const[]){__VA_ARGS__},                             \
                     sizeof((const void *const[]){__VA_ARGS__}) / sizeof(void *))

/// Any other rule. `problem` follows the field's name, and so starts with a space.
static inline bool dg_need(bool holds, const char *field, const char *problem) {
    if (!holds) dg_start_error(DG_ERROR_ARGUMENT, field, problem);
    return holds;
}

/// Any other rule for a number. `demand` follows "it must".
static inline bool dg_need_that(bool holds, const char *field, double number, const char *demand) {
    if (!holds) dg_word_number(field, number, demand);
    return holds;
}

static inline bool dg_need_list(const char *field, const void *items, size_t count) {
    return dg_need(items || count == 0, field, " is NULL, but its count is not 0");
}

/// Inclusive. It also serves for an enum.
static inline bool dg_need_range(const char *field, double number, double low, double high) {
    if (dg_within(number, low, high)) return true;
    dg_word_range(field, number, low, high);
    return false;
}

static inline bool dg_need_number(const char *field, double number) {
    return dg_need_range(field, number, -DG_MAX_COORDINATE, DG_MAX_COORDINATE);
}

static inline bool dg_need_size(const char *field, double size) {
    return dg_need_range(field, size, 0, DG_MAX_COORDINATE);
}

static inline bool dg_need_finite(const char *field, double number) {
    return dg_need_that(isfinite(number), field, number, "be finite");
}

static inline bool dg_need_positive(const char *field, double number) {
    return dg_need_that(number > 0 && isfinite(number), field, number, "be positive and finite");
}

static inline bool dg_need_duration(const char *field, double time) {
    return dg_need_that(dg_is_duration(time), field, time, "be finite and not negative");
}

static inline bool dg_need_point(const char *field, vec3 point) {
    if (vec3_is_valid(point)) return true;
    dg_word_point(field, point.x, point.y, point.z);
    return false;
}

static inline bool dg_need_vector(const char *field, dg_vec3 vector) {
    return dg_need_point(field, vec3_widen(vector));
}

static inline bool dg_need_pair(const char *field, dg_vec2 pair) {
    return dg_need_point(field, (vec3){pair.x, pair.y, 0});
}

static inline bool dg_need_direction(const char *field, dg_vec3 direction) {
    return dg_need_vector(field, direction) &&
           dg_need(!vec3_is_zero(vec3_widen(direction)), field, " must not be zero");
}

#define DG_NO_ROTATION " must be all zeros, or have a length within 1% of 1"

/// These two give the rotation with a length of 1.
static inline bool dg_need_rotation(const char *field, dg_quat given, quat *out) {
    return dg_need(dg_quat_accept(given, out), field, DG_NO_ROTATION);
}
bool dg_need_pose(const char *field, const dg_pose *pose, quat *rotation);

/// The arguments `min` and `max`.
bool dg_need_box(const dg_dvec3 *min, const dg_dvec3 *max);

/// name.c: checks the name of a path or a sequence, which may be empty. It need not be terminated.
dg_status dg_check_name(const char *field, const char name[DG_NAME_SIZE]);

#endif
