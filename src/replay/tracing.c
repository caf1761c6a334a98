// Writing calls and updates into a trace's ring.
#include "replay/tracing.h"

#include "replay/checkpoint.h"
#include "replay/frames.h"

typedef void chunk_filler(dg_trace *trace, const void *subject);

static void put_trace_checkpoint(dg_trace *trace) {
    dg_writer *writer = &trace->writer;
    size_t chunk = dg_begin_chunk(writer);
    dg_put_unsigned(writer, DG_CHECKPOINT_TAG_SERIAL, trace->serial);
    size_t block = dg_begin_block(writer, DG_CHECKPOINT_TAG_BYTES);
    dg_put_director(writer, trace->director);
    dg_end_block(writer, block);
    dg_end_chunk(writer, chunk, DG_CHUNK_CHECKPOINT);
}

// Leaves a chunk open, after a checkpoint if one is due. True if `spare` more bytes would fit.
static bool try_chunk(dg_trace *trace, chunk_filler *fill, const void *subject, size_t spare) {
    trace->writer = dg_trace_ring_writer(&trace->trace_ring);
    if (trace->needs_checkpoint && (trace->config.channels & DG_TRACE_INPUTS))
        put_trace_checkpoint(trace);
    trace->chunk_start = dg_begin_chunk(&trace->writer);
    fill(trace, subject);
    return trace->writer.size + spare <= trace->writer.capacity;
}

static void forget_what_was_written(dg_trace *trace) {
    trace->needs_checkpoint = true;
    trace->known.count = 0;
}

// What no part could hold does not cost the ring its oldest.
static bool open_trace_chunk(dg_trace *trace, chunk_filler *fill, const void *subject,
                             size_t spare) {
    if (try_chunk(trace, fill, subject, spare)) return true;
    forget_what_was_written(trace);
    if (trace->writer.size + spare > trace->trace_ring.part_size) return false;
    dg_trace_ring_turn(&trace->trace_ring);
    if (try_chunk(trace, fill, subject, spare)) return true;
    forget_what_was_written(trace);
    return false;
}

static bool close_trace_chunk(dg_trace *trace, uint32_t kind) {
    dg_end_chunk(&trace->writer, trace->chunk_start, kind);
    if (!dg_writer_fits(&trace->writer)) {
        forget_what_was_written(trace);
        return false;
    }
    dg_trace_ring_commit(&trace->trace_ring, &trace->writer, kind == DG_CHUNK_FRAME);
    trace->needs_checkpoint = false;
    return true;
}

static void fill_call_chunk(dg_trace *trace, const void *subject) {
    const dg_traced_call *traced = subject;
    const dg_call *call = &traced->call;
    dg_writer *writer = &trace->writer;
    dg_put_struct(writer, DG_CALL_TAG_CALL, &dg_call_table, call);
    if (traced->rig) {
        bool edits = call->kind == DG_CALL_EDIT_RIG;
        dg_put_rig(writer, DG_CALL_TAG_RIG, traced->rig,
                   edits ? &trace->director->rigs[call->request.rig] : NULL);
    }
    for (uint32_t i = 0; i < traced->rule_count; i++)
        dg_put_struct(writer, DG_CALL_TAG_RULE, &dg_transition_rule_table, &traced->rules[i]);
}

static void trace_call(dg_trace *trace, const dg_traced_call *call) {
    if ((trace->config.channels & DG_TRACE_INPUTS) &&
        open_trace_chunk(trace, fill_call_chunk, call, sizeof(uint64_t))) {
        close_trace_chunk(trace, DG_CHUNK_CALL);
    }
    trace->serial++;
}

// The count is skipped on, so that the checkpoint is not taken for one that merely continues.
static void trace_restoration(dg_trace *trace) {
    trace->serial++;
    trace->needs_checkpoint = true;
    trace_call(trace, &(dg_traced_call){.call.kind = DG_CALL_RESTORE});
}

/// Whether a rig that rides something would look for the asset of this name.
typedef bool asset_test(const dg_rig_def *def, const dg_frame *frame, const char *name);

static bool rides_sequence(const dg_rig_def *def, const dg_frame *frame, const char *name) {
    (void)frame;
    return strcmp(def->sequence.name, name) == 0;
}

static bool rides_path(const dg_rig_def *def, const dg_frame *frame, const char *name) {
    if (def->recipe == DG_RECIPE_RAIL) return strcmp(def->rail.path, name) == 0;
    for (uint32_t i = 0; i < frame->sequence_count; i++) {
        const dg_sequence_def *sequence = dg_sequence_definition(frame->sequences[i]);
        if (sequence && rides_sequence(def, frame, sequence->name) &&
            strcmp(sequence->path, name) == 0) {
            return true;
        }
    }
    return false;
}

// The update binds the winner and the rig that is left, and asks whether each contender could be.
static bool asset_is_wanted(const dg_update *update, asset_test *rides, const char *name) {
    const dg_director *director = update->director;
    const dg_director_state *state = director->state;
    const dg_requests *requests = &director->requests;
    const dg_rig_def *const others[] = {
        &director->rigs[requests->base.rig],
        requests->has_fallback ? &director->rigs[requests->fallback.rig] : NULL,
        dg_last_live_def(director),
        state->blend.is_active ? &director->held[state->blend.held] : NULL,
    };
    for (size_t i = 0; i < sizeof others / sizeof(const dg_rig_def *); i++) {
        if (others[i] && dg_has_playback(others[i]) && rides(others[i], update->frame.given, name))
            return true;
    }
    for (uint32_t i = 0; i < requests->slots_used; i++) {
        const dg_override *slot = &requests->overrides[i];
        const dg_rig_def *def = &director->rigs[slot->request.rig];
        if (slot->in_use && dg_has_playback(def) && rides(def, update->frame.given, name))
            return true;
    }
    return false;
}

static bool clip_is_wanted(const dg_impulse_pool *pool, const char *name) {
    for (uint32_t i = 0; i < pool->count; i++) {
        const dg_live_impulse *impulse = &pool->impulses[i];
        if (impulse->wave == DG_WAVE_SEQUENCE && strcmp(impulse->sequence, name) == 0) return true;
    }
    return false;
}

// A game may list all the paths and sequences that its level has, of which few are kept.
static void put_frame_assets(dg_writer *writer, dg_asset_memory *known, const dg_update *update) {
    const dg_frame *frame = update->frame.given;
    if (frame->room_count > 0) dg_put_rooms(writer, known, frame->rooms, frame->room_count);
    for (uint32_t i = 0; i < frame->path_count; i++) {
        const dg_path_def *def = dg_path_definition(frame->paths[i]);
        if (def && asset_is_wanted(update, rides_path, def->name))
            dg_put_path(writer, known, frame->paths[i]);
    }
    for (uint32_t i = 0; i < frame->sequence_count; i++) {
        const dg_sequence_def *def = dg_sequence_definition(frame->sequences[i]);
        if (def && (asset_is_wanted(update, rides_sequence, def->name) ||
                    clip_is_wanted(&update->director->impulses, def->name)))
            dg_put_sequence(writer, known, frame->sequences[i]);
    }
}

static uint32_t channels_in_use(const dg_trace *trace) {
    return trace->config.channels & ~(uint32_t)(trace->config.timer ? 0 : DG_TRACE_TIMES);
}

static void fill_frame_chunk(dg_trace *trace, const void *subject) {
    const dg_update *update = subject;
    const dg_frame *frame = update->frame.given;
    dg_frame_head head = {
        .number = trace->frames,
        .time = trace->time,
        .channels = channels_in_use(trace),
        .has_geometry = dg_geometry_of(frame->scene) != NULL,
        .has_policy = frame->scene && frame->scene->distance_policy,
        .is_2d = update->front_end != NULL,
        .is_malformed = !dg_need_scene("scene", frame->scene, &update->director->space) ||
                        !dg_frame_lists_are_whole(frame),
    };
    dg_put_struct(&trace->writer, DG_FRAME_TAG_HEAD, &dg_frame_head_table, &head);
    if (!(head.channels & DG_TRACE_INPUTS)) return;
    dg_put_frame_input(&trace->writer, frame, !head.is_malformed);
    if (!head.is_malformed) put_frame_assets(&trace->writer, &trace->known, update);
}

static void begin_traced_update(dg_trace *trace, dg_update *update) {
    const dg_director *director = update->director;
    const dg_frame *frame = update->frame.given;
    double elapsed = frame->has_unscaled_dt ? frame->unscaled_dt : frame->dt;
    if (dg_within(elapsed, 0, DG_MAX_COORDINATE)) trace->time += elapsed;
    size_t outcome =
        dg_largest_outcome(director->config.query_budget, director->requests.slots_used + 2);
    trace->has_room =
        trace->config.channels && open_trace_chunk(trace, fill_frame_chunk, update, outcome);
    if (!trace->has_room) return;
    dg_recorder *recorder = &update->recorder;
    if (!recorder->record) {
        recorder->ring = &trace->records;
        recorder->record = dg_ring_begin(recorder->ring);
    }
    if (!(channels_in_use(trace) & DG_TRACE_TIMES)) return;
    recorder->timing = &trace->config;
    recorder->stage_start = trace->config.timer(trace->config.timer_user);
}

// NULL if it did not run.
static const dg_cutaway *cutaway_of(const dg_update *update) {
    const dg_cutaway_scratch *scratch = dg_cutaway_scratch_of(update->director);
    for (uint32_t i = 0; i < update->plugin_count; i++)
        if (update->plugins[i].scratch == scratch && scratch->has_run) return &scratch->work;
    return NULL;
}

static void end_traced_update(dg_trace *trace, const dg_update *update, const dg_sample *sample) {
    const dg_cutaway *cutaway = cutaway_of(update);
    if (trace->has_room && cutaway && (trace->config.channels & DG_TRACE_INPUTS)) {
        dg_put_struct(&trace->writer, DG_FRAME_TAG_CUTAWAY_INPUTS, &dg_cutaway_inputs_table,
                      &cutaway->around);
    }
    if (trace->has_room)
        dg_put_frame_outcome(&trace->writer, update->recorder.record, sample,
                             channels_in_use(trace));
    bool is_kept = trace->has_room && close_trace_chunk(trace, DG_CHUNK_FRAME);
    trace->trace_ring.lost_frames += !is_kept && trace->config.channels;
    trace->frames++;
    trace->serial++;
}

static void forget_director(dg_trace *trace) { trace->director = NULL; }

const dg_tracer dg_trace_writer = {trace_call, begin_traced_update, end_traced_update,
                                   trace_restoration, forget_director};
