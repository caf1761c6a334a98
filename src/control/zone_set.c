// Zones: which are active, how far each has faded in, whose request wins, and their overlays.
#include "control/zone_set.h"

#include "base/check.h"
#include "def/table.h"
#include "math/quat.h"
#include "math/scalar.h"

#include <string.h>

// The first overlay of a zone for a row of the field table, or NULL.
static const dg_overlay *zone_overlay_for(const dg_zone *zone, uint32_t field) {
    for (uint32_t i = 0; i < zone->overlay_count; i++) {
        if (zone->overlays[i].field == field) return &zone->overlays[i];
    }
    return NULL;
}

static bool need_overlays(const dg_zone *zone) {
    if (!dg_need_list("overlays", zone->overlays, zone->overlay_count)) return false;
    for (uint32_t i = 0; i < zone->overlay_count; i++) {
        const dg_overlay *overlay = &zone->overlays[i];
        const dg_field *field = dg_field_at(overlay->field);
        bool is_made = field && overlay->count <= DG_FIELD_MAX_NUMBERS &&
                       (overlay->count > 0 || dg_field_item_size(field) != 1);
        if (!dg_need(is_made, "overlays",
                     " has one that dg_overlay_init refused or did not make") ||
            !dg_need(zone_overlay_for(zone, overlay->field) == overlay, "overlays",
                     " has two for one field"))
            return false;
    }
    return true;
}

static bool need_zone(const dg_zone *zone) {
    quat rotation;
    return dg_need(zone->shape == DG_ZONE_BOX || zone->shape == DG_ZONE_SPHERE, "shape",
                   " is unknown") &&
           dg_need_pose("pose", &zone->pose, &rotation) &&
           dg_need_duration("half_size.x", zone->half_size.x) &&
           dg_need_duration("half_size.y", zone->half_size.y) &&
           dg_need_duration("half_size.z", zone->half_size.z) &&
           dg_need_duration("radius", zone->radius) &&
           dg_need_duration("exit_margin", zone->exit_margin) &&
           dg_need_duration("enter_delay", zone->enter_delay) &&
           dg_need_duration("exit_delay", zone->exit_delay) &&
           dg_need_duration("dwell", zone->dwell) && dg_need_duration("fade_in", zone->fade_in) &&
           dg_need_duration("fade_out", zone->fade_out) && need_overlays(zone);
}

bool dg_need_zones(const dg_zone_set *set) {
    if (!DG_GIVEN(set) || !dg_need_list("zones", set->zones, set->count) ||
        !dg_need_list("states", set->states, set->count))
        return false;
    for (uint32_t i = 0; i < set->count; i++) {
        const dg_zone_state *state = &set->states[i];
        if (!need_zone(&set->zones[i])) return dg_fault_in_item("zones", i);
        if (!dg_need(state->active_time >= 0 && state->crossed_time >= 0 &&
                         dg_within(state->fade, 0, 1),
                     "", " did not start zeroed"))
            return dg_fault_in_item("states", i);
    }
    return true;
}

// 0 inside. It is all in the host's space, so nothing is converted.
static double distance_to_zone(const dg_zone *zone, vec3 position) {
    vec3 offset = vec3_sub(position, zone->pose.position);
    if (zone->shape == DG_ZONE_SPHERE) return dg_max(vec3_length(offset) - zone->radius, 0);
    quat rotation = QUAT_IDENTITY;
    (void)dg_quat_accept(zone->pose.rotation, &rotation);
    vec3 local = quat_unrotate(rotation, offset);
    vec3 half_size = vec3_widen(zone->half_size);
    return vec3_distance(local, vec3_min(vec3_max(local, vec3_scale(half_size, -1)), half_size));
}

static void fade_zone(const dg_zone *zone, dg_zone_state *state, double dt) {
    double duration = state->active ? zone->fade_in : zone->fade_out;
    double change = duration > 0 ? dt / duration : 1;
    state->fade = dg_clamp(state->fade + (state->active ? change : -change), 0, 1);
}

// A zone turns on or off part of the way through a step, so that fades agree at any frame rate.
static void advance_zone(const dg_zone *zone, dg_zone_state *state, double distance, double dt) {
    bool crossed = state->active ? distance > zone->exit_margin : distance == 0;
    double wait = state->active ? dg_max(zone->exit_delay - state->crossed_time,
                                         zone->dwell - state->active_time)
                                : zone->enter_delay - state->crossed_time;
    if (crossed && wait <= dt) {
        wait = dg_max(wait, 0);
        fade_zone(zone, state, wait);
        *state = (dg_zone_state){.active = !state->active, .fade = state->fade};
        dt -= wait;
    } else {
        state->crossed_time = crossed ? state->crossed_time + dt : 0;
    }
    if (state->active) state->active_time += dt;
    fade_zone(zone, state, dt);
}

static void choose_winning_zone(dg_zone_set *set, bool keeps_ties) {
    const dg_zone *best = NULL;
    for (uint32_t i = 0; i < set->count; i++) {
        const dg_zone *zone = &set->zones[i];
        if (!set->states[i].active || !zone->has_request) continue;
        bool incumbent = keeps_ties && i == set->winner;
        if (!best || zone->priority > best->priority ||
            (zone->priority == best->priority && incumbent)) {
            best = zone;
        }
    }
    set->has_winner = best != NULL;
    set->winner = best ? (uint32_t)(best - set->zones) : 0;
}

dg_status dg_zones_update(dg_zone_set *set, const dg_dvec3 *position, double dt, bool cut,
                          dg_error *error) {
    if (!dg_need_zones(set) || !DG_GIVEN(position) || !dg_need_point("position", *position) ||
        !dg_need_duration("dt", dt))
        return dg_end_call(error, DG_ERROR_ARGUMENT);
    bool afresh = cut || !set->started;
    for (uint32_t i = 0; i < set->count; i++) {
        double distance = distance_to_zone(&set->zones[i], *position);
        if (afresh) {
            set->states[i] = (dg_zone_state){.active = distance == 0, .fade = distance == 0};
        } else {
            advance_zone(&set->zones[i], &set->states[i], distance, dt);
        }
    }
    choose_winning_zone(set, set->has_winner && !afresh);
    set->started = true;
    return DG_OK;
}

// A field is shared out from the highest zone down, and not layered from the base up. So the base
// never shows through between two zones that cross-fade.

static dg_status make_overlay(dg_overlay *out, const char *name, const double *numbers,
                              uint32_t count, const dg_space *space) {
    dg_rig_def holder = {.space = space ? *space : dg_space_default()};
    DG_TRY(dg_rig_set_numbers(&holder, name, numbers, count, NULL));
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

// The near plane does not blend, since each change of it counts as a cut.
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
        if (outranks && set->states[i].fade > 0 && zone_overlay_for(other, field)) {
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
        const dg_overlay *overlay = zone_overlay_for(&set->zones[i], row);
        if (!overlay) continue;
        value = value_of_overlay(overlay);
        DG_TRY(dg_field_check(field, &value, base->space.units_per_meter));
        add_to_mixture(&mixture, &value, share_of_field(set, i, row));
    }
    dg_field_load(field, base, &value);
    add_to_mixture(&mixture, &value, 1 - mixture.total);
    bool blends = field_can_blend(field) && !mixture.uneven;
    dg_field_store(field, rig, blends ? &mixture.sum : &mixture.leader);
    return DG_OK;
}

dg_status dg_zones_overlay(const dg_zone_set *set, const dg_rig_def *base, dg_rig_def *out,
                           dg_error *error) {
    if (!DG_GIVEN(base, out) || !dg_need_zones(set)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_status status = dg_rig_validate(base, NULL);
    if (status != DG_OK) return dg_end_call(error, status);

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
    return dg_end_call(error, status);
}
