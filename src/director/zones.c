// Drives a director from a set of zones.
#include "control/zone_set.h"
#include "director/director.h"

static bool any_overlay_applies(const dg_zone_set *set) {
    for (uint32_t i = 0; i < set->count; i++) {
        if (set->states[i].fade > 0 && set->zones[i].overlay_count > 0) return true;
    }
    return false;
}

// Finds all that could make the edit fail, before the override is touched.
static dg_status prepare_zone_edit(const dg_zone_set *set, const dg_director *director,
                                   dg_rig_id rig, const dg_rig_def *base, dg_rig_def *out) {
    if (rig >= director->rig_count)
        return dg_fail_field(DG_ERROR_NOT_FOUND, "rig", " is no rig of the director");
    if (!dg_need_space("base.space", &base->space, "the director's", &director->space))
        return DG_ERROR_ARGUMENT;
    dg_rig_def named = *base;
    memcpy(named.name, director->rigs[rig].name, sizeof named.name);
    return dg_zones_overlay(set, &named, out, NULL);
}

static dg_status hold_zone_override(dg_zone_set *set, dg_director *director) {
    bool wanted = set->has_winner && set->winner < set->count;
    dg_status status = dg_hold_override(director, &set->token, set->has_token,
                                        wanted ? &set->zones[set->winner].request : NULL);
    if (status == DG_OK) set->has_token = wanted;
    return status;
}

static dg_status drive_zones(dg_zone_set *set, dg_director *director, dg_rig_id rig,
                             const dg_rig_def *base) {
    if (!DG_GIVEN(director) || !dg_need_zones(set)) return DG_ERROR_ARGUMENT;

    bool applies = any_overlay_applies(set);
    bool edits = base && (applies || set->has_edited);
    dg_rig_def overlaid;
    dg_status status = edits ? prepare_zone_edit(set, director, rig, base, &overlaid) : DG_OK;
    if (status == DG_OK) status = hold_zone_override(set, director);
    if (status != DG_OK || !edits) return status;
    status = dg_director_edit_rig(director, rig, &overlaid, NULL, NULL);
    if (status == DG_OK) set->has_edited = applies;
    return status;
}

dg_status dg_zones_drive(dg_zone_set *set, dg_director *director, dg_rig_id rig,
                         const dg_rig_def *base, dg_error *error) {
    return dg_end_call(error, dg_conclude(director, drive_zones(set, director, rig, base)));
}
