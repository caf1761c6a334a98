#include "def/size.h"

#include "def/table.h"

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
};

// A giant loses nothing by a person's.
static const char *const SMALL_LENGTHS[] = {"lens.near_clip", "collision.margin"};

static const dg_preset ORBITS[] = {DG_PRESET_THIRD_PERSON, DG_PRESET_SHOULDER, DG_PRESET_MMO};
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
    const dg_field *field = NULL;
    dg_field_find(name, &field, NULL);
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
