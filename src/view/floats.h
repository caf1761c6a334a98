// Vectors in floats, for the twins of the shaders, which must round as a graphics card does.
#ifndef DG_VIEW_FLOATS_H
#define DG_VIEW_FLOATS_H

#include "base/check.h"

static inline dg_vec3 float3_sub(dg_vec3 a, dg_vec3 b) {
    return (dg_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}
static inline dg_vec3 float3_along(dg_vec3 start, dg_vec3 direction, float amount) {
    return (dg_vec3){start.x + direction.x * amount, start.y + direction.y * amount,
                     start.z + direction.z * amount};
}
static inline float float3_dot(dg_vec3 a, dg_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline float float3_length(dg_vec3 v) { return (float)sqrt((double)float3_dot(v, v)); }

static inline bool need_float3(const char *field, const dg_vec3 *v) {
    return dg_need(v != NULL, field, " is NULL") && dg_need_vector(field, *v);
}

static inline float float_max(float a, float b) { return a > b ? a : b; }
static inline float float_min(float a, float b) { return a < b ? a : b; }
static inline float float_abs(float a) { return a < 0 ? -a : a; }
static inline float float_saturate(float a) { return float_min(float_max(a, 0), 1); }

#endif
