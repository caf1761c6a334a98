// Rebuilds a director from a trace's checkpoint, and repeats the calls that followed. They go
// through the same checks as the game's did.
#include "base/memory.h"
#include "def/table.h"
#include "replay/checkpoint.h"
#include "replay/reader.h"

static dg_rig_def *original_rig(const dg_replay_director *replayer, dg_rig_id id) {
    return (dg_rig_def *)replayer->originals.items + id;
}

static dg_rig_def *add_original_rig(dg_replay_director *replayer) {
    dg_trace_reader *reader = replayer->reader;
    return dg_array_add(&replayer->originals, sizeof(dg_rig_def), &reader->allocator,
                        &reader->reading);
}

// Converting may round, so a rig that the tuner leaves alone stays as it was.
static dg_status tune_stored_rig(const dg_replay_director *replayer, dg_rig_id id, dg_rig_def *rig,
                                 bool *changed) {
    if (!replayer->tune) return DG_OK;
    dg_rig_def given = *rig;
    DG_TRY(dg_rig_convert(&given, &replayer->director->space, NULL));
    dg_rig_def tuned;
    memcpy(&tuned, &given, sizeof tuned);
    dg_error cause = {.message = "the rig could not be tuned"};
    dg_status status = replayer->tune(replayer->tune_user, id, &tuned, &cause);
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

// Reserves up front, so that no call fails for memory after earlier ones have changed the director.
static bool reserve_for_calls(dg_replay_director *replayer) {
    const dg_director_config *config = &replayer->director->config;
    dg_trace_reader *reader = replayer->reader;
    return dg_array_reserve(&replayer->originals, config->max_rigs, sizeof(dg_rig_def),
                            &reader->allocator, &reader->reading) &&
           dg_array_reserve(&replayer->rules, config->max_transition_rules,
                            sizeof(dg_transition_rule), &reader->allocator, &reader->reading);
}

// Notes the rigs of a director that has just been restored, and tunes them.
static dg_status adopt_rigs(dg_replay_director *replayer) {
    dg_director *director = replayer->director;
    replayer->originals.count = 0;
    if (!reserve_for_calls(replayer)) return dg_fail(DG_ERROR_MEMORY, dg_no_memory_to_read);
    for (dg_rig_id id = 0; id < director->rig_count; id++) {
        dg_rig_def rig = *add_original_rig(replayer) = director->rigs[id];
        bool changed = false;
        DG_TRY(tune_stored_rig(replayer, id, &rig, &changed));
        if (changed) dg_install_rig(director, id, &rig, NULL);
    }
    return DG_OK;
}

static dg_status repeat_rig_call(dg_replay_director *replayer, const dg_call *call,
                                 dg_reader fields) {
    dg_director *director = replayer->director;
    dg_rig_id id = call->request.rig;
    bool adds = call->kind == DG_CALL_ADD_RIG;
    const dg_transition *transition = call->has_value ? &call->transition : NULL;
    if (adds ? id != director->rig_count || id == director->config.max_rigs
             : id >= director->rig_count) {
        dg_reject(fields.reading, "a rig's id", "is out of range");
        return DG_OK;
    }
    dg_rig_def *original = adds ? add_original_rig(replayer) : original_rig(replayer, id);
    if (adds) dg_rig_defaults(original);
    if (!dg_take_rig(fields, original)) return DG_OK;
    if (dg_rig_validate(original, NULL) != DG_OK ||
        (transition && dg_transition_validate(transition, NULL) != DG_OK)) {
        dg_reject(fields.reading, "a rig or its transition", "is invalid");
        return DG_OK;
    }
    dg_rig_def rig = *original;
    dg_status status = tune_stored_rig(replayer, id, &rig, &(bool){false});
    if (status == DG_OK) dg_install_rig(director, id, &rig, transition);
    return status;
}

static dg_status repeat_shift(dg_replay_director *replayer, const dg_dvec3 *offset) {
    dg_director *director = replayer->director;
    dg_status status = dg_director_shift_origin(director, offset);
    for (dg_rig_id id = 0; status == DG_OK && id < director->rig_count; id++)
        dg_shift_points(original_rig(replayer, id), dg_point_in(&director->converter, *offset));
    return status;
}

static dg_token token_in_slot(const dg_requests *requests, uint32_t slot) {
    uint32_t generation = slot < requests->slots_used ? requests->overrides[slot].generation : 0;
    return (dg_token){requests->identity, slot, generation};
}

static dg_status repeat_plain_call(dg_replay_director *replayer, const dg_call *call) {
    dg_director *director = replayer->director;
    dg_token token = token_in_slot(&director->requests, call->slot);
    switch (call->kind) {
    case DG_CALL_CUT: return dg_director_cut(director);
    case DG_CALL_REPLACE_WORLD: return dg_director_replace_world(director);
    case DG_CALL_WARP: return dg_director_warp(director, &call->transform);
    case DG_CALL_SHIFT_ORIGIN: return repeat_shift(replayer, &call->transform.position);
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
        return dg_director_set_transitions(director, replayer->rules.items,
                                           (uint32_t)replayer->rules.count, NULL);
    case DG_CALL_SET_NEXT_TRANSITION:
        return dg_director_set_next_transition(director,
                                               call->has_value ? &call->transition : NULL);
    case DG_CALL_EMPTY_UPDATE:
        (void)dg_director_update(director, &(dg_frame){.cut = call->has_value}, NULL);
        return DG_OK;
    // A restore has its own checkpoint, and a call from a later release is skipped.
    default: return DG_OK;
    }
}

// Makes the call in a chunk. A fault in its bytes is left in their reading.
static dg_status repeat_call(dg_replay_director *replayer, dg_reader chunk) {
    dg_call call = {0};
    dg_reader fields = {chunk.end, chunk.end, chunk.reading};
    replayer->rules.count = 0;
    for (dg_entry entry; dg_next_entry(&chunk, &entry);) {
        if (entry.tag == DG_CALL_TAG_CALL) dg_take_struct(entry.inside, &dg_call_table, &call);
        if (entry.tag == DG_CALL_TAG_RIG) fields = entry.inside;
        if (entry.tag == DG_CALL_TAG_RULE)
            dg_take_listed(&entry, &dg_transition_rule_table, &replayer->rules,
                           &replayer->reader->allocator);
    }
    if (chunk.reading->fault) return DG_OK;
    if (call.kind == DG_CALL_ADD_RIG || call.kind == DG_CALL_EDIT_RIG)
        return repeat_rig_call(replayer, &call, fields);
    if (repeat_plain_call(replayer, &call) != DG_OK)
        dg_reject(chunk.reading, "a call", "is one that the director refuses");
    return DG_OK;
}

void dg_drop_director(dg_replay_director *replayer) {
    dg_director_destroy(replayer->director);
    replayer->director = NULL;
}

void dg_release_replay_director(dg_replay_director *replayer) {
    dg_drop_director(replayer);
    dg_array_release(&replayer->originals, &replayer->reader->allocator);
    dg_array_release(&replayer->rules, &replayer->reader->allocator);
}

static dg_status restore_replay_director(dg_replay_director *replayer, dg_reader sections) {
    // A frame may hold a NaN, but a director may not.
    dg_reading strict = {0};
    sections.reading = &strict;
    dg_director_setup setup;
    if (!dg_take_director_setup(sections, &setup)) {
        dg_reject(&strict, "its config", "is missing");
        return dg_reading_status(&strict, DG_CORRUPT_CHECKPOINT);
    }
    setup.config.allocator = replayer->reader->allocator;
    setup.config.max_records = 1;
    dg_rig_def any_rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, &setup.space);
    DG_TRY(replayer->reader->create_director(&replayer->director, &any_rig, &setup.config, NULL));
    if (setup.lacks_blends) {
        replayer->director->features.blends = NULL;
        replayer->director->features.bits &= ~(uint32_t)DG_FEATURE_BLENDS;
    }
    DG_TRY(dg_take_director(sections, replayer->director, false));
    DG_TRY(dg_take_director(sections, replayer->director, true));
    return adopt_rigs(replayer);
}

// A checkpoint with no gap before it is skipped, so that a tuned rig keeps its own history.
static dg_status apply_checkpoint(dg_replay_director *replayer, dg_reader chunk) {
    uint64_t serial = 0;
    dg_reader sections = {chunk.end, chunk.end, chunk.reading};
    for (dg_entry entry; dg_next_entry(&chunk, &entry);) {
        if (entry.tag == DG_CHECKPOINT_TAG_SERIAL) serial = entry.number;
        if (entry.tag == DG_CHECKPOINT_TAG_BYTES) sections = entry.inside;
    }
    if (chunk.reading->fault || (replayer->director && serial == replayer->serial)) return DG_OK;
    dg_drop_director(replayer);
    replayer->serial = serial;
    return restore_replay_director(replayer, sections);
}

dg_status dg_catch_up(dg_replay_director *replayer, const uint8_t *from, const uint8_t *to) {
    dg_reader span = dg_trace_span(replayer->reader, from, to);
    dg_status status = DG_OK;
    for (dg_chunk chunk; status == DG_OK && dg_next_chunk(&span, &chunk);) {
        if (chunk.kind == DG_CHUNK_CHECKPOINT) status = apply_checkpoint(replayer, chunk.inside);
        if (chunk.kind == DG_CHUNK_CALL && replayer->director)
            status = repeat_call(replayer, chunk.inside);
        replayer->serial += chunk.kind == DG_CHUNK_CALL || chunk.kind == DG_CHUNK_FRAME;
    }
    if (status == DG_OK) status = dg_trace_fault(replayer->reader, from);
    if (status != DG_OK) dg_drop_director(replayer);
    replayer->position = to;
    return status;
}

// No update changes a rig, so the calls alone bring them up to date.
dg_status dg_trace_reader_read_rig(dg_trace_reader *reader, uint64_t index, dg_rig_id id,
                                   dg_rig_def *out) {
    if (!DG_GIVEN(reader, out)) return DG_ERROR_ARGUMENT;
    if (index >= reader->info.frame_count)
        return dg_fail_field(DG_ERROR_NOT_FOUND, "index", " is beyond the last frame");
    const dg_frame_place *place = dg_frame_place_at(reader, index);
    if (!place->checkpoint)
        return dg_fail_field(DG_ERROR_NOT_FOUND, "index",
                             " is a frame that was traced without its inputs");
    if (!reader->replayer) {
        reader->replayer = dg_allocate(&reader->allocator, 1, sizeof *reader->replayer);
        if (!reader->replayer) return dg_fail(DG_ERROR_MEMORY, dg_no_memory_to_read);
        *reader->replayer = (dg_replay_director){.reader = reader};
    }
    dg_replay_director *replayer = reader->replayer;
    if (!replayer->director || replayer->position <= place->checkpoint ||
        replayer->position > place->end) {
        dg_drop_director(replayer);
        replayer->position = place->checkpoint;
    }
    dg_status status = dg_catch_up(replayer, replayer->position, place->end);
    return status == DG_OK ? dg_director_get_rig(replayer->director, id, out) : status;
}

void dg_trace_reader_destroy(dg_trace_reader *reader) {
    if (!reader) return;
    if (reader->replayer) dg_release_replay_director(reader->replayer);
    dg_release(&reader->allocator, reader->replayer, 1, sizeof *reader->replayer);
    dg_release_reader(reader);
}
