// Restates a definition in another space, field by field as the table's units say.
#include "base/space.h"
#include "def/plane.h"
#include "def/table.h"

static void convert_value(const dg_field *field, dg_field_value *value, const dg_converter *from,
                          const dg_converter *to) {
    double *n = value->numbers;
    uint32_t item_size = dg_field_item_size(field);
    bool has_vectors = item_size >= 3 && !dg_is_shape(field);
    for (double *v = n; has_vectors && v < n + value->count; v += item_size) {
        vec3 turned = dg_direction_out(to, dg_direction_in(from, (vec3){v[0], v[1], v[2]}));
        // Adding zero turns -0 into 0, which would otherwise show in files.
        v[0] = turned.x + 0.0;
        v[1] = turned.y + 0.0;
        v[2] = turned.z + 0.0;
    }
    double scale = to->units_per_meter / from->units_per_meter;
    double range_scale = dg_unit_scale(field->unit, to->units_per_meter);
    for (uint32_t i = 0; i < value->count; i++) {
        n[i] *= dg_unit_scale(dg_field_unit_at(field, i), scale);
        // Each conversion rounds, which would let a value at its limit drift out of range.
        if ((field->type == DG_FIELD_CURVE && i % 2 == 0) || dg_is_weight(field, i)) continue;
        n[i] = dg_clamp(n[i], field->min * range_scale, field->max * range_scale);
    }
}

dg_status dg_rig_convert(dg_rig_def *rig, const dg_space *space, dg_error *error) {
    dg_converter from;
    dg_converter to;
    dg_status status = dg_rig_validate(rig, NULL);
    if (status == DG_OK) status = dg_converter_init(&from, &rig->space);
    if (status == DG_OK) status = dg_converter_init(&to, space);
    if (status != DG_OK) return dg_end_call(error, status);

    for (uint32_t i = 0; i < dg_field_count(); i++) {
        const dg_field *field = dg_field_at(i);
        dg_field_value value;
        dg_field_load(field, rig, &value);
        convert_value(field, &value, &from, &to);
        dg_field_store(field, rig, &value);
    }
    // An axis that changed direction has swapped its two ends.
    dg_bounds_def bounds = rig->bounds;
    rig->bounds.min = vec3_min(bounds.min, bounds.max);
    rig->bounds.max = vec3_max(bounds.min, bounds.max);
    dg_strategy_settings map = rig->strategy;
    rig->strategy.bounds_min = vec3_min(map.bounds_min, map.bounds_max);
    rig->strategy.bounds_max = vec3_max(map.bounds_min, map.bounds_max);
    dg_convert_region(rig, &from, &to);
    rig->space = space ? *space : dg_space_default();
    return DG_OK;
}
