// A director's rigs: adding, finding and editing them.
#include "base/transition.h"
#include "def/mix.h"
#include "director/tracing.h"
#include "trace/table.h"

#include <string.h>

dg_status dg_director_find_rig(const dg_director *director, const char *name, dg_rig_id *out) {
    if (!director || !name || !out) return DG_ERROR_ARGUMENT;
    for (dg_rig_id id = 0; id < director->rig_count; id++) {
        if (strcmp(director->rigs[id].name, name) != 0) continue;
        *out = id;
        return DG_OK;
    }
    return DG_ERROR_NOT_FOUND;
}

// Checks a rig that is to have this id, and gives it in the core's space.
static dg_status accept_rig(dg_director *director, dg_rig_id id, const dg_rig_def *rig,
                            dg_rig_def *out, dg_error *error) {
    if (!rig) return dg_refuse_aloud(director, DG_ERROR_ARGUMENT, "the rig is NULL", error);
    *out = *rig;
    dg_status status = dg_rig_convert(out, NULL, error);
    if (status != DG_OK) return dg_refuse(director, status, "the rig is invalid");
    if (!dg_space_equal(&rig->space, &director->space)) {
        return dg_refuse_aloud(director, DG_ERROR_ARGUMENT,
                               "the rig's space is not the director's; see dg_rig_convert", error);
    }
    dg_rig_id namesake;
    if (rig->name[0] && dg_director_find_rig(director, rig->name, &namesake) == DG_OK &&
        namesake != id) {
        return dg_refuse_aloud(director, DG_ERROR_DUPLICATE,
                               "the director has another rig of this name; give each its own",
                               error);
    }
    director->error = "";
    return DG_OK;
}

void dg_install_rig(dg_director *director, dg_rig_id id, const dg_rig_def *rig,
                    const dg_transition *transition) {
    bool adds = id == director->rig_count;
    DG_TRACE_CALL(director, .rig = rig,
                  .call = {.kind = adds ? DG_CALL_ADD_RIG : DG_CALL_EDIT_RIG,
                           .request.rig = id,
                           .has_value = transition != NULL,
                           .transition = transition ? *transition : (dg_transition){0}});
    dg_pending *pending = &director->pending;
    bool is_live = director->has_sample && id == director->state->live.selection.rig;
    // A game may restate its edit in every frame, which must not keep restarting the blend.
    if (is_live && (pending->edited || !transition || !dg_same_fields(rig, &director->rigs[id]))) {
        if (!pending->edited) director->before_edit = director->rigs[id];
        pending->edited = true;
        pending->edit_blends = pending->edit_blends || transition;
        if (transition) pending->edit_transition = *transition;
    }
    director->rigs[id] = *rig;
    director->rig_count += adds;
}

dg_status dg_director_add_rig(dg_director *director, const dg_rig_def *rig, dg_rig_id *out,
                              dg_error *error) {
    if (!director) return dg_fail(error, DG_ERROR_ARGUMENT, "the director is NULL");
    if (!out) return dg_refuse_aloud(director, DG_ERROR_ARGUMENT, "the output is NULL", error);
    if (director->rig_count == director->config.max_rigs) {
        return dg_refuse_aloud(director, DG_ERROR_CAPACITY, "the director has its max_rigs already",
                               error);
    }
    dg_rig_def accepted;
    dg_status status = accept_rig(director, director->rig_count, rig, &accepted, error);
    if (status != DG_OK) return status;
    *out = director->rig_count;
    dg_install_rig(director, *out, &accepted, NULL);
    return DG_OK;
}

dg_status dg_director_get_rig(const dg_director *director, dg_rig_id id, dg_rig_def *out) {
    if (!director || !out) return DG_ERROR_ARGUMENT;
    if (id >= director->rig_count) return DG_ERROR_NOT_FOUND;
    dg_rig_def rig = director->rigs[id];
    dg_clamp_points(&rig);
    dg_status status = dg_space_equal(&rig.space, &director->space)
                           ? DG_OK
                           : dg_rig_convert(&rig, &director->space, NULL);
    if (status == DG_OK) *out = rig;
    return status;
}

dg_status dg_director_edit_rig(dg_director *director, dg_rig_id id, const dg_rig_def *rig,
                               const dg_transition *transition, dg_error *error) {
    if (!director) return dg_fail(error, DG_ERROR_ARGUMENT, "the director is NULL");
    if (id >= director->rig_count) {
        return dg_refuse_aloud(director, DG_ERROR_NOT_FOUND, "the director has no rig with this id",
                               error);
    }
    if (transition && dg_transition_validate(transition, error) != DG_OK) {
        return dg_refuse(director, DG_ERROR_ARGUMENT, dg_transition_fault(transition, NULL));
    }
    dg_rig_def accepted;
    dg_status status = accept_rig(director, id, rig, &accepted, error);
    if (status != DG_OK) return status;
    dg_install_rig(director, id, &accepted, transition);
    return DG_OK;
}
