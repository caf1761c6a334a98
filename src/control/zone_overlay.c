// Zones' overlays on a rig. A field is shared out from the highest zone down, and not layered from
// the base up: so, between two zones that cross-fade, the base never shows through.
#include "base/check.h"
#include "control/zone_set.h"
#include "def/table.h"
#include "math/scalar.h"

#include <string.h>

static dg_status make_overlay(dg_overlay *out, const char *name, const double *numbers,
                              uint32_t count, const dg_space *space) {
    dg_rig_def holder = {.space = space ? *space : dg_space_default()};
    dg_status status = dg_rig_set_numbers(&holder, name, numbers, count, NULL);
    if (status != DG_OK) return status;
    while (strcmp(dg_field_at(out->field)->name, name) != 0) out->field++;
    return dg_rig_get_numbers(&holder, name, out->numbers, &out->count, NULL);
}

dg_status dg_overlay_init(dg_overlay *out, const char *name, const double *numbers, uint32_t count,
                          const dg_space *space, dg_error *error) {
    if (!DG_GIVEN(out)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_overlay overlay = {0};
    dg_status status = make_overlay(&overlay, name, numbers, count, space);
    *out = status == DG_OK ? overlay : (dg_overlay){0};
    return dg_end_call(error, status);
}

static dg_field_value value_of_overlay(const dg_overlay *overlay) {
    dg_field_value value = {.count = overlay->count};
    memcpy(value.numbers, overlay->numbers, sizeof value.numbers);
    return value;
}

// A near plane that crept would be a cut in every frame.
static bool field_can_blend(const dg_field *field) {
    return field->type != DG_FIELD_BOOL && field->type != DG_FIELD_CHOICE &&
           field->type != DG_FIELD_MASK && field->type != DG_FIELD_NAME &&
           field->offset != offsetof(dg_rig_def, lens.near_clip);
}

// A zone's eased fade, as far as the zones that outrank it leave room.
static double share_of_field(const dg_zone_set *set, uint32_t index, uint32_t field) {
    int32_t priority = set->zones[index].priority;
    double room = 1;
    for (uint32_t i = 0; i < set->count; i++) {
        const dg_zone *other = &set->zones[i];
        bool outranks = other->priority > priority || (other->priority == priority && i < index);
        if (outranks && set->states[i].fade > 0 && dg_zone_overlay_for(other, field)) {
            room -= dg_smoothstep(set->states[i].fade);
        }
    }
    return dg_min(dg_smoothstep(set->states[index].fade), room);
}

// The weighted sum of a field's values, and the one with the largest share.
typedef struct field_mixture {
    dg_field_value sum, leader;
    double total, lead;
    /// Lists of different lengths have no sum.
    bool uneven;
} field_mixture;

static void add_to_mixture(field_mixture *mixture, const dg_field_value *value, double share) {
    if (share <= 0) return;
    if (mixture->total > 0 && value->count != mixture->sum.count) mixture->uneven = true;
    mixture->sum.count = value->count;
    for (uint32_t i = 0; i < value->count; i++) {
        mixture->sum.numbers[i] += value->numbers[i] * share;
    }
    mixture->total += share;
    if (share > mixture->lead) {
        mixture->lead = share;
        mixture->leader = *value;
    }
}

static dg_status overlay_field(const dg_zone_set *set, uint32_t row, const dg_rig_def *base,
                               dg_rig_def *rig) {
    const dg_field *field = dg_field_at(row);
    field_mixture mixture = {.total = 0};
    dg_field_value value;
    for (uint32_t i = 0; i < set->count; i++) {
        if (set->states[i].fade == 0) continue;
        const dg_overlay *overlay = dg_zone_overlay_for(&set->zones[i], row);
        if (!overlay) continue;
        value = value_of_overlay(overlay);
        dg_status status = dg_field_check(field, &value, base->space.units_per_meter);
        if (status != DG_OK) return status;
        add_to_mixture(&mixture, &value, share_of_field(set, i, row));
    }
    dg_field_load(field, base, &value);
    add_to_mixture(&mixture, &value, 1 - mixture.total);
    bool blends = field_can_blend(field) && !mixture.uneven;
    dg_field_store(field, rig, blends ? &mixture.sum : &mixture.leader);
    return DG_OK;
}

static dg_status overlay_zones(const dg_zone_set *set, const dg_rig_def *base, dg_rig_def *out) {
    if (!DG_GIVEN(base, out)) return DG_ERROR_ARGUMENT;
    dg_status status = dg_zones_check(set);
    if (status == DG_OK) status = dg_rig_validate(base, NULL);
    if (status != DG_OK) return status;

    dg_rig_def rig = *base;
    for (uint32_t i = 0; i < set->count; i++) {
        const dg_zone *zone = &set->zones[i];
        if (set->states[i].fade == 0) continue;
        for (uint32_t j = 0; status == DG_OK && j < zone->overlay_count; j++) {
            status = overlay_field(set, zone->overlays[j].field, base, &rig);
        }
    }
    if (status == DG_OK) status = dg_rig_validate(&rig, NULL);
    if (status == DG_OK) *out = rig;
    return status;
}

dg_status dg_zones_overlay(const dg_zone_set *set, const dg_rig_def *base, dg_rig_def *out,
                           dg_error *error) {
    return dg_end_call(error, overlay_zones(set, base, out));
}
