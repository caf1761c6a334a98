// Making a trace's calls again. They go through the same checks as the game's did.
#include "def/mix.h"
#include "def/table.h"
#include "replay/checkpoint.h"
#include "replay/replay_director.h"

static dg_rig_def *original_rig(const dg_replay_director *replay_director, dg_rig_id id) {
    return (dg_rig_def *)replay_director->originals.items + id;
}

static dg_rig_def *add_original_rig(dg_replay_director *replay_director) {
    dg_trace_reader *reader = replay_director->reader;
    return dg_array_add(&replay_director->originals, sizeof(dg_rig_def), &reader->allocator,
                        &reader->reading);
}

// Converting may round, so a rig that the tuner leaves alone stays as it was.
static dg_status tune_stored_rig(const dg_replay_director *replay_director, dg_rig_id id,
                                 dg_rig_def *rig, bool *changed) {
    if (!replay_director->tune) return DG_OK;
    dg_rig_def given = *rig;
    dg_status status = dg_rig_convert(&given, &replay_director->director->space, NULL);
    if (status != DG_OK) return status;
    dg_rig_def tuned;
    memcpy(&tuned, &given, sizeof tuned);
    dg_error cause = {.message = "the rig could not be tuned"};
    status = replay_director->tune(replay_director->tune_user, id, &tuned, &cause);
    if (status != DG_OK) {
        cause.status = status;
        dg_set_last_error(&cause);
        return status;
    }
    if (dg_same_bits(&tuned, &given, sizeof tuned)) return DG_OK;
    *changed = true;
    *rig = tuned;
    return dg_rig_convert(rig, NULL, NULL);
}

// So that no call runs out of memory when those before it have changed the director.
static bool reserve_for_calls(dg_replay_director *replay_director) {
    const dg_director_config *config = &replay_director->director->config;
    dg_trace_reader *reader = replay_director->reader;
    return dg_array_reserve(&replay_director->originals, config->max_rigs, sizeof(dg_rig_def),
                            &reader->allocator, &reader->reading) &&
           dg_array_reserve(&replay_director->rules, config->max_transition_rules,
                            sizeof(dg_transition_rule), &reader->allocator, &reader->reading);
}

dg_status dg_adopt_rigs(dg_replay_director *replay_director) {
    dg_director *director = replay_director->director;
    replay_director->originals.count = 0;
    if (!reserve_for_calls(replay_director)) return dg_fail(DG_ERROR_MEMORY, dg_no_memory_to_read);
    for (dg_rig_id id = 0; id < director->rig_count; id++) {
        dg_rig_def rig = *add_original_rig(replay_director) = director->rigs[id];
        bool changed = false;
        dg_status status = tune_stored_rig(replay_director, id, &rig, &changed);
        if (status != DG_OK) return status;
        if (changed) dg_install_rig(director, id, &rig, NULL);
    }
    return DG_OK;
}

static dg_status repeat_rig_call(dg_replay_director *replay_director, const dg_call *call,
                                 dg_reader fields) {
    dg_director *director = replay_director->director;
    dg_rig_id id = call->request.rig;
    bool adds = call->kind == DG_CALL_ADD_RIG;
    const dg_transition *transition = call->has_value ? &call->transition : NULL;
    if (adds ? id != director->rig_count || id == director->config.max_rigs
             : id >= director->rig_count) {
        dg_reject(fields.reading, "a rig's id", "is out of range");
        return DG_OK;
    }
    dg_rig_def *original =
        adds ? add_original_rig(replay_director) : original_rig(replay_director, id);
    if (adds) dg_rig_defaults(original);
    if (!dg_take_rig(fields, original)) return DG_OK;
    if (dg_rig_validate(original, NULL) != DG_OK ||
        (transition && dg_transition_validate(transition, NULL) != DG_OK)) {
        dg_reject(fields.reading, "a rig or its transition", "is invalid");
        return DG_OK;
    }
    dg_rig_def rig = *original;
    dg_status status = tune_stored_rig(replay_director, id, &rig, &(bool){false});
    if (status == DG_OK) dg_install_rig(director, id, &rig, transition);
    return status;
}

static dg_status repeat_shift(dg_replay_director *replay_director, const dg_dvec3 *offset) {
    dg_director *director = replay_director->director;
    dg_status status = dg_director_shift_origin(director, offset);
    for (dg_rig_id id = 0; status == DG_OK && id < director->rig_count; id++)
        dg_shift_points(original_rig(replay_director, id),
                        dg_point_in(&director->converter, *offset));
    return status;
}

static dg_token token_in_slot(const dg_requests *requests, uint32_t slot) {
    uint32_t generation = slot < requests->slots_used ? requests->overrides[slot].generation : 0;
    return (dg_token){requests->identity, slot, generation};
}

static dg_status repeat_plain_call(dg_replay_director *replay_director, const dg_call *call) {
    dg_director *director = replay_director->director;
    dg_token token = token_in_slot(&director->requests, call->slot);
    switch (call->kind) {
    case DG_CALL_CUT: return dg_director_cut(director);
    case DG_CALL_REPLACE_WORLD: return dg_director_replace_world(director);
    case DG_CALL_WARP: return dg_director_warp(director, &call->transform);
    case DG_CALL_SHIFT_ORIGIN: return repeat_shift(replay_director, &call->transform.position);
    case DG_CALL_ADD_IMPULSE: return dg_director_add_impulse(director, &call->impulse);
    case DG_CALL_SET_CHANNELS: return dg_director_set_channels(director, call->mask);
    case DG_CALL_SET_COMFORT: return dg_director_set_comfort(director, &call->comfort);
    case DG_CALL_SET_REFERENCE_FOV: return dg_director_set_reference_fov(director, call->fov_y);
    case DG_CALL_SET_BASE: return dg_director_set_base(director, &call->request);
    case DG_CALL_SET_FALLBACK:
        return dg_director_set_fallback(director, call->has_value ? &call->request : NULL);
    case DG_CALL_ACQUIRE: return dg_director_acquire(director, &call->request, &token);
    case DG_CALL_AMEND: return dg_director_amend(director, &token, &call->request);
    case DG_CALL_RELEASE: return dg_director_release(director, &token);
    case DG_CALL_REVOKE: return dg_director_revoke(director, call->request.owner);
    case DG_CALL_SET_TRANSITIONS:
        return dg_director_set_transitions(director, replay_director->rules.items,
                                           (uint32_t)replay_director->rules.count, NULL);
    case DG_CALL_SET_NEXT_TRANSITION:
        return dg_director_set_next_transition(director,
                                               call->has_value ? &call->transition : NULL);
    case DG_CALL_EMPTY_UPDATE:
        (void)dg_director_update(director, &(dg_frame){.cut = call->has_value}, NULL);
        return DG_OK;
    // A restoration has brought its own checkpoint, and a later release's call is skipped.
    default: return DG_OK;
    }
}

dg_status dg_repeat_call(dg_replay_director *replay_director, dg_reader chunk) {
    dg_call call = {0};
    dg_reader fields = {chunk.end, chunk.end, chunk.reading};
    replay_director->rules.count = 0;
    for (dg_entry entry; dg_next_entry(&chunk, &entry);) {
        if (entry.tag == DG_CALL_TAG_CALL) dg_take_struct(entry.inside, &dg_call_table, &call);
        if (entry.tag == DG_CALL_TAG_RIG) fields = entry.inside;
        if (entry.tag != DG_CALL_TAG_RULE) continue;
        void *rule = dg_array_add(&replay_director->rules, sizeof(dg_transition_rule),
                                  &replay_director->reader->allocator, chunk.reading);
        if (rule) dg_take_struct(entry.inside, &dg_transition_rule_table, rule);
    }
    if (chunk.reading->fault) return DG_OK;
    if (call.kind == DG_CALL_ADD_RIG || call.kind == DG_CALL_EDIT_RIG)
        return repeat_rig_call(replay_director, &call, fields);
    if (repeat_plain_call(replay_director, &call) != DG_OK)
        dg_reject(chunk.reading, "a call", "is one that the director refuses");
    return DG_OK;
}
