// A director's rigs: adding, finding and editing them.
#include "base/lens.h"
#include "base/transition.h"
#include "def/size.h"
#include "def/table.h"
#include "director/director.h"

dg_status dg_director_find_rig(const dg_director *director, const char *name, dg_rig_id *out) {
    if (!DG_GIVEN(director, name, out)) return DG_ERROR_ARGUMENT;
    for (dg_rig_id id = 0; id < director->rig_count; id++) {
        if (strcmp(director->rigs[id].name, name) != 0) continue;
        *out = id;
        return DG_OK;
    }
    dg_fail_field(DG_ERROR_NOT_FOUND, "name", " is '");
    dg_explain(name);
    dg_explain("', which no rig of the director has");
    return DG_ERROR_NOT_FOUND;
}

static dg_status check_rig_id(const dg_director *director, dg_rig_id id) {
    return id < director->rig_count
               ? DG_OK
               : dg_fail_field(DG_ERROR_NOT_FOUND, "id", " is no rig of the director");
}

// Rigs that still have their preset's name may share it, since the game did not choose it.
static bool is_name_taken(const dg_director *director, dg_rig_id id, const char *name) {
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++) {
        if (strcmp(dg_preset_name(preset), name) == 0) return false;
    }
    for (dg_rig_id other = 0; name[0] && other < director->rig_count; other++) {
        if (other != id && strcmp(director->rigs[other].name, name) == 0) return true;
    }
    return false;
}

// Checks a rig that is to have this id, and gives it in the core's space.
static dg_status accept_rig(dg_director *director, dg_rig_id id, const dg_rig_def *rig,
                            dg_rig_def *out) {
    if (!DG_GIVEN(rig)) return DG_ERROR_ARGUMENT;
    *out = *rig;
    DG_TRY(dg_rig_convert(out, NULL, NULL));
    dg_fit_to_subject(out);
    if (!dg_need_space("space", &rig->space, "the director's", &director->space))
        return DG_ERROR_ARGUMENT;
    DG_TRY(dg_need_features(dg_features_of(out), director->features.bits, "the rig"));
    if (!is_name_taken(director, id, rig->name)) return DG_OK;
    dg_fail_field(DG_ERROR_DUPLICATE, "name", " is '");
    dg_explain(rig->name);
    dg_explain("', which another rig of the director has; give each its own");
    return DG_ERROR_DUPLICATE;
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

static dg_status add_director_rig(dg_director *director, const dg_rig_def *rig, dg_rig_id *out) {
    if (!DG_GIVEN(director, out)) return DG_ERROR_ARGUMENT;
    if (director->rig_count == director->config.max_rigs)
        return dg_fail_field(DG_ERROR_CAPACITY, "max_rigs",
                             " have all been added; raise it in the config");
    dg_rig_def accepted;
    DG_TRY(accept_rig(director, director->rig_count, rig, &accepted));
    *out = director->rig_count;
    dg_install_rig(director, *out, &accepted, NULL);
    return DG_OK;
}

dg_status dg_director_add_rig(dg_director *director, const dg_rig_def *rig, dg_rig_id *out,
                              dg_error *error) {
    return dg_end_call(error, dg_conclude(director, add_director_rig(director, rig, out)));
}

dg_status dg_director_get_rig(const dg_director *director, dg_rig_id id, dg_rig_def *out) {
    if (!DG_GIVEN(director, out)) return DG_ERROR_ARGUMENT;
    if (check_rig_id(director, id) != DG_OK) return DG_ERROR_NOT_FOUND;
    dg_rig_def rig = director->rigs[id];
    dg_clamp_points(&rig);
    dg_status status = dg_space_equal(&rig.space, &director->space)
                           ? DG_OK
                           : dg_rig_convert(&rig, &director->space, NULL);
    if (status == DG_OK) *out = rig;
    return status;
}

static dg_status edit_director_rig(dg_director *director, dg_rig_id id, const dg_rig_def *rig,
                                   const dg_transition *transition) {
    if (!DG_GIVEN(director) ||
        (transition && !(dg_need_transition(transition) || dg_fault_in("transition"))))
        return DG_ERROR_ARGUMENT;
    if (check_rig_id(director, id) != DG_OK) return DG_ERROR_NOT_FOUND;
    dg_rig_def accepted;
    DG_TRY(accept_rig(director, id, rig, &accepted));
    dg_install_rig(director, id, &accepted, transition);
    return DG_OK;
}

dg_status dg_director_edit_rig(dg_director *director, dg_rig_id id, const dg_rig_def *rig,
                               const dg_transition *transition, dg_error *error) {
    return dg_end_call(error,
                       dg_conclude(director, edit_director_rig(director, id, rig, transition)));
}

dg_status dg_director_set_reference_fov(dg_director *director, float fov_y) {
    if (!DG_GIVEN(director) ||
        !dg_need_that(dg_within(fov_y, (float)DG_MIN_FOV, (float)DG_MAX_FOV), "fov_y", fov_y,
                      "be in radians, between 1deg and 179deg"))
        return dg_refuse(director);
    DG_TRACE_CALL(director, .call = {.kind = DG_CALL_SET_REFERENCE_FOV, .fov_y = fov_y});
    director->reference_fov = fov_y;
    return dg_conclude(director, DG_OK);
}
