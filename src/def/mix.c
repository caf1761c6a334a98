// Work on whole definitions.

#include "def/table.h"
#include "math/vec3.h"

#include <string.h>

static void mix_field(const dg_field *field, const dg_rig_def *from, dg_rig_def *to,
                      double weight) {
    if (field->type != DG_FIELD_FLOAT) return;
    const float *start = (const void *)((const char *)from + field->offset);
    float *end = (void *)((char *)to + field->offset);
    if (*start != *end) *end = (float)dg_lerp(*start, *end, weight);
}

void dg_mix_numbers(const dg_rows *rows, const dg_rig_def *from, dg_rig_def *to, double weight) {
    for (uint32_t i = 0; i < rows->count; i++) mix_field(&rows->fields[i], from, to, weight);
}

void dg_mix_all_numbers(const dg_rig_def *from, dg_rig_def *to, double weight) {
    uint32_t count = dg_field_count();
    for (uint32_t i = 0; i < count; i++) mix_field(dg_field_at(i), from, to, weight);
}

void dg_shift_points(dg_rig_def *rig, dg_dvec3 offset) {
    uint32_t count = dg_field_count();
    for (uint32_t i = 0; i < count; i++) {
        const dg_field *field = dg_field_at(i);
        if (field->type != DG_FIELD_POINT) continue;
        vec3 *point = (void *)((char *)rig + field->offset);
        *point = vec3_add(*point, offset);
    }
    rig->strategy.base_height =
        (float)dg_clamp(rig->strategy.base_height + offset.y, -WORLD_EDGE, WORLD_EDGE);
}

void dg_clamp_points(dg_rig_def *rig) {
    for (uint32_t i = 0, count = dg_field_count(); i < count; i++) {
        const dg_field *field = dg_field_at(i);
        if (field->type != DG_FIELD_POINT) continue;
        vec3 *point = (void *)((char *)rig + field->offset);
        *point = (vec3){dg_clamp(point->x, field->min, field->max),
                        dg_clamp(point->y, field->min, field->max),
                        dg_clamp(point->z, field->min, field->max)};
    }
}

static size_t field_member_size(const dg_field *field) {
    switch (field->type) {
    case DG_FIELD_BOOL: return sizeof(bool);
    case DG_FIELD_VECTOR: return sizeof(dg_vec3);
    case DG_FIELD_POINT: return sizeof(dg_dvec3);
    case DG_FIELD_CURVE: return sizeof(dg_curve);
    case DG_FIELD_WEIGHTED_POINTS: return sizeof(dg_weighted_points);
    case DG_FIELD_RECTANGLES: return sizeof(dg_rectangles);
    case DG_FIELD_POLYGON: return sizeof(dg_polygon);
    case DG_FIELD_NAME: return DG_NAME_SIZE;
    default: return sizeof(float);
    }
}

bool dg_field_is_unchanged(const dg_field *field, const dg_rig_def *rig, const dg_rig_def *base) {
    const char *now = (const char *)rig + field->offset;
    const char *before = (const char *)base + field->offset;
    size_t size = field_member_size(field);
    if (size == sizeof(float)) return memcmp(now, before, sizeof(float)) == 0;
    if (memcmp(now, before, size) == 0) return true;
    // Padding and the unused end of a list may be all that differs.
    dg_field_value a;
    dg_field_value b;
    dg_field_load(field, rig, &a);
    dg_field_load(field, base, &b);
    return a.count == b.count && memcmp(a.numbers, b.numbers, a.count * sizeof(double)) == 0;
}

bool dg_same_fields(const dg_rig_def *a, const dg_rig_def *b) {
    for (uint32_t i = 0, count = dg_field_count(); i < count; i++) {
        if (!dg_field_is_unchanged(dg_field_at(i), a, b)) return false;
    }
    return true;
}
