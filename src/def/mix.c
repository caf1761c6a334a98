#include "def/mix.h"

#include "def/rows.h"
#include "math/vec3.h"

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
