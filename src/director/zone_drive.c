// Drives a director from a set of zones.
#include "base/message.h"
#include "base/space.h"
#include "control/zone_set.h"
#include "director/director.h"

#include <string.h>

static bool any_overlay_applies(const dg_zone_set *set) {
    for (uint32_t i = 0; i < set->count; i++) {
        if (set->states[i].fade > 0 && set->zones[i].overlay_count > 0) return true;
    }
    return false;
}

// Finds all that could make the edit fail, before the override is touched.
static dg_status prepare_zone_edit(const dg_zone_set *set, const dg_director *director,
                                   dg_rig_id rig, const dg_rig_def *base, dg_rig_def *out,
                                   dg_error *error) {
    if (rig >= director->rig_count)
        return dg_fail(error, DG_ERROR_NOT_FOUND, "the director has no rig with that id");
    if (!dg_space_equal(&director->space, &base->space)) {
        return dg_fail(error, DG_ERROR_ARGUMENT, "the base's space is not the director's");
    }
    dg_rig_def named = *base;
    memcpy(named.name, director->rigs[rig].name, sizeof named.name);
    return dg_zones_overlay(set, &named, out, error);
}

static dg_status hold_zone_override(dg_zone_set *set, dg_director *director) {
    bool wanted = set->has_winner && set->winner < set->count;
    dg_status status = dg_hold_override(director, &set->token, set->has_token,
                                        wanted ? &set->zones[set->winner].request : NULL);
    if (status == DG_OK) set->has_token = wanted;
    return status;
}

dg_status dg_zones_drive(dg_zone_set *set, dg_director *director, dg_rig_id rig,
                         const dg_rig_def *base, dg_error *error) {
    if (!director) return dg_fail(error, DG_ERROR_ARGUMENT, "the director is NULL");
    dg_status status = dg_zones_check(set, error);
    if (status != DG_OK) return status;

    bool applies = any_overlay_applies(set);
    bool edits = base && (applies || set->has_edited);
    dg_rig_def overlaid;
    if (edits) status = prepare_zone_edit(set, director, rig, base, &overlaid, error);
    if (status != DG_OK) return status;

    status = hold_zone_override(set, director);
    if (status != DG_OK) return dg_fail(error, status, dg_director_error(director));
    if (!edits) return DG_OK;
    status = dg_director_edit_rig(director, rig, &overlaid, NULL, error);
    if (status == DG_OK) set->has_edited = applies;
    return status;
}
