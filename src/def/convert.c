// Rescales a definition: to another space, as the table's units say, or to its subject's size.
#include "base/space.h"
#include "def/plane.h"
#include "def/size.h"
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

static const char *const BODILY_LENGTHS[] = {
    "orbit.shoulder",
    "follow.teleport_distance",
    "collision.pivot_clearance",
    "collision.body_height",
    "anticipation.min_distance",
    "bend.cushion",
    "steering.clearance",
    "visibility.points",
    "visibility.shoulder",
    "visibility.fallback_distance",
    "fade.subject_start",
    "fade.subject_end",
    "aim.zoom_min",
    "aim.zoom_max",
    "aim.zoom_step",
    "assist.room",
    "assist.jump_height",
    "assist.pull_back",
    "assist.run_speed",
};

// A giant loses nothing by a person's.
static const char *const SMALL_LENGTHS[] = {"lens.near_clip", "collision.margin"};

static const dg_preset ORBITS[] = {DG_PRESET_THIRD_PERSON, DG_PRESET_SHOULDER, DG_PRESET_MMO,
                                   DG_PRESET_ADVENTURE};
enum { ORBIT_COUNT = sizeof ORBITS / sizeof *ORBITS };

// Allows for the rounding of a length that has been to other units and back.
static bool is_like(const dg_field *field, const dg_field_value *value, const dg_rig_def *preset) {
    dg_field_value stock;
    dg_field_load(field, preset, &stock);
    for (uint32_t i = 0; i < value->count && value->count == stock.count; i++) {
        if (fabs(value->numbers[i] - stock.numbers[i]) > 1e-6 * fabs(stock.numbers[i]))
            return false;
    }
    return value->count == stock.count;
}

static void scale_if_stock(dg_rig_def *rig, const dg_rig_def *presets, const char *name,
                           double size) {
    const dg_field *field = dg_known_field(name);
    dg_field_value value;
    dg_field_load(field, rig, &value);
    bool is_stock = false;
    for (int i = 0; i < ORBIT_COUNT; i++) is_stock |= is_like(field, &value, &presets[i]);
    for (uint32_t i = 0; is_stock && i < value.count; i++) {
        if (!dg_is_weight(field, i))
            value.numbers[i] = dg_clamp(value.numbers[i] * size, field->min, field->max);
    }
    dg_field_store(field, rig, &value);
}

void dg_fit_to_subject(dg_rig_def *rig) {
    double size = dg_size_of_rig(rig);
    if (size == 1) return;
    dg_rig_def presets[ORBIT_COUNT];
    for (int i = 0; i < ORBIT_COUNT; i++) dg_rig_init(&presets[i], ORBITS[i], NULL);
    dg_rig_def fitted = *rig;
    for (size_t i = 0; i < sizeof BODILY_LENGTHS / sizeof *BODILY_LENGTHS; i++)
        scale_if_stock(&fitted, presets, BODILY_LENGTHS[i], size);
    for (size_t i = 0; size < 1 && i < sizeof SMALL_LENGTHS / sizeof *SMALL_LENGTHS; i++)
        scale_if_stock(&fitted, presets, SMALL_LENGTHS[i], size);
    // A length of the game's own may contradict one that was scaled.
    if (dg_rig_validate(&fitted, NULL) == DG_OK) *rig = fitted;
}
