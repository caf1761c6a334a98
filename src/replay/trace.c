// Recording a trace. Each call and frame is written before it takes effect, so that a part of the
// ring can begin with a checkpoint at any of them.
#include "base/memory.h"
#include "director/stages.h"
#include "replay/checkpoint.h"
#include "replay/trace_format.h"

struct dg_trace {
    /// NULL once it has been destroyed.
    dg_director *director;
    dg_allocator allocator;
    dg_trace_config config;
    dg_trace_ring ring;
    /// For a director that keeps no records of its own.
    dg_record_ring records;
    dg_asset_memory known;
    /// Counts every call and update, recorded or not. A reader that reaches a checkpoint with a
    /// different count has found a gap.
    uint64_t serial;
    uint64_t frames;
    double time;
    bool needs_checkpoint;

    /// The update in progress, whose chunk is open if it found room.
    bool has_room;
    dg_writer writer;
    size_t chunk_start;
};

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
    trace->writer = dg_trace_ring_writer(&trace->ring);
    if (trace->needs_checkpoint && (trace->config.channels & DG_TRACE_INPUTS))
        put_trace_checkpoint(trace);
    trace->chunk_start = dg_begin_chunk(&trace->writer);
    fill(trace, subject);
    return trace->writer.size + spare <= trace->writer.capacity;
}

static void restart_from_checkpoint(dg_trace *trace) {
    trace->needs_checkpoint = true;
    trace->known.count = 0;
}

// A chunk that is too large for any part is dropped, without evicting the oldest part.
static bool open_trace_chunk(dg_trace *trace, chunk_filler *fill, const void *subject,
                             size_t spare) {
    if (try_chunk(trace, fill, subject, spare)) return true;
    restart_from_checkpoint(trace);
    if (trace->writer.size + spare > trace->ring.part_size) return false;
    dg_trace_ring_advance(&trace->ring);
    if (try_chunk(trace, fill, subject, spare)) return true;
    restart_from_checkpoint(trace);
    return false;
}

static bool close_trace_chunk(dg_trace *trace, uint32_t kind) {
    dg_end_chunk(&trace->writer, trace->chunk_start, kind);
    if (!dg_writer_fits(&trace->writer)) {
        restart_from_checkpoint(trace);
        return false;
    }
    dg_trace_ring_commit(&trace->ring, &trace->writer, kind == DG_CHUNK_FRAME);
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

// Skips a serial number, so that a replay sees a gap and loads the checkpoint.
static void trace_restore(dg_trace *trace) {
    trace->serial++;
    trace->needs_checkpoint = true;
    trace_call(trace, &(dg_traced_call){.call.kind = DG_CALL_RESTORE});
}

/// Whether a rail or sequence rig would look for the asset of this name.
typedef bool asset_test(const dg_rig_def *def, const dg_frame *frame, const char *name);

static bool plays_sequence(const dg_rig_def *def, const dg_frame *frame, const char *name) {
    (void)frame;
    return strcmp(def->sequence.name, name) == 0;
}

static bool plays_path(const dg_rig_def *def, const dg_frame *frame, const char *name) {
    if (def->recipe == DG_RECIPE_RAIL) return strcmp(def->rail.path, name) == 0;
    for (uint32_t i = 0; i < frame->sequence_count; i++) {
        const dg_sequence_def *sequence = dg_sequence_definition(frame->sequences[i]);
        if (sequence && plays_sequence(def, frame, sequence->name) &&
            strcmp(sequence->path, name) == 0) {
            return true;
        }
    }
    return false;
}

// An update may bind the live rig, the outgoing rig or any contender, so all their assets count.
static bool asset_is_wanted(const dg_update *update, asset_test *plays, const char *name) {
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
        if (others[i] && dg_has_playback(others[i]) && plays(others[i], update->frame.given, name))
            return true;
    }
    for (uint32_t i = 0; i < requests->slots_used; i++) {
        const dg_override *slot = &requests->overrides[i];
        const dg_rig_def *def = &director->rigs[slot->request.rig];
        if (slot->in_use && dg_has_playback(def) && plays(def, update->frame.given, name))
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

// A game may list every path and sequence in its level, so only those in use are stored.
static void put_frame_assets(dg_writer *writer, dg_asset_memory *known, const dg_update *update) {
    const dg_frame *frame = update->frame.given;
    if (frame->room_count > 0) dg_put_rooms(writer, known, frame->rooms, frame->room_count);
    for (uint32_t i = 0; i < frame->path_count; i++) {
        const dg_path_def *def = dg_path_definition(frame->paths[i]);
        if (def && asset_is_wanted(update, plays_path, def->name))
            dg_put_path(writer, known, frame->paths[i]);
    }
    for (uint32_t i = 0; i < frame->sequence_count; i++) {
        const dg_sequence_def *def = dg_sequence_definition(frame->sequences[i]);
        if (def && (asset_is_wanted(update, plays_sequence, def->name) ||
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
                      &cutaway->inputs);
    }
    if (trace->has_room)
        dg_put_frame_outcome(&trace->writer, update->recorder.record, sample,
                             channels_in_use(trace));
    bool is_kept = trace->has_room && close_trace_chunk(trace, DG_CHUNK_FRAME);
    trace->ring.lost_frames += !is_kept && trace->config.channels;
    trace->frames++;
    trace->serial++;
}

static void forget_director(dg_trace *trace) { trace->director = NULL; }

// Only dg_trace_create refers to this, so a program that never traces links none of the above.
static const dg_trace_hooks TRACE_HOOKS = {trace_call, begin_traced_update, end_traced_update,
                                           trace_restore, forget_director};

enum { DEFAULT_TRACE_CAPACITY = 4 << 20, DEFAULT_TRACE_PARTS = 8, MAX_TRACE_PARTS = 1024 };

// A checkpoint of one rig and a plain frame's input take less than this.
enum { LEAST_PART_SPARE = 16 << 10 };

static dg_status check_trace_config(const dg_trace_config *config, const dg_director *director) {
    if (config->parts < 2 || config->parts > MAX_TRACE_PARTS)
        return dg_fail_field(DG_ERROR_ARGUMENT, "parts", " must lie between 2 and 1024");
    if (config->channels > DG_TRACE_ALL)
        return dg_fail_field(DG_ERROR_ARGUMENT, "channels", " has an unknown bit");
    size_t least = LEAST_PART_SPARE + dg_largest_outcome(director->config.query_budget,
                                                         director->config.max_overrides + 2);
    size_t each = config->capacity / config->parts;
    if (each >= least && each <= INT32_MAX) return DG_OK;
    dg_fail_field(DG_ERROR_ARGUMENT, "capacity", " must give each part between ");
    dg_explain_number((double)least, 15);
    dg_explain(" bytes and 2 GiB");
    return DG_ERROR_ARGUMENT;
}

static void write_trace_header(dg_trace_ring *ring, const dg_director *director) {
    dg_writer writer = {ring->header, sizeof ring->header, 0};
    dg_trace_info header = {.library_version = DG_VERSION_STRING,
                            .space = director->space,
                            .view_id = director->config.view_id};
    dg_put_trace_signature(&writer);
    size_t start = dg_begin_chunk(&writer);
    dg_put_members(&writer, &dg_trace_header_table, &header);
    dg_end_chunk(&writer, start, DG_CHUNK_HEADER);
    ring->header_size = writer.size;
}

dg_status dg_trace_create(dg_trace **out, dg_director *director, const dg_trace_config *config,
                          dg_error *error) {
    if (!DG_GIVEN(out, director)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    if (director->trace)
        return dg_end_call(error,
                           dg_fail_field(DG_ERROR_DUPLICATE, "director", " has a trace already"));
    dg_trace_config chosen = config ? *config : (dg_trace_config){0};
    if (!chosen.capacity) chosen.capacity = DEFAULT_TRACE_CAPACITY;
    if (!chosen.parts) chosen.parts = DEFAULT_TRACE_PARTS;
    if (!chosen.channels) chosen.channels = DG_TRACE_ALL;
    dg_status status = check_trace_config(&chosen, director);
    if (status != DG_OK) return dg_end_call(error, status);

    const dg_allocator *allocator = &director->config.allocator;
    dg_trace *trace = dg_allocate(allocator, 1, sizeof *trace);
    if (trace)
        *trace = (dg_trace){.allocator = *allocator, .config = chosen, .needs_checkpoint = true};
    if (!trace ||
        !dg_trace_ring_init(&trace->ring, chosen.capacity / chosen.parts, chosen.parts,
                            allocator) ||
        dg_init_records(&trace->records, !director->ring.capacity, &director->config) != DG_OK) {
        dg_trace_destroy(trace);
        return dg_end_call(error,
                           dg_fail(DG_ERROR_MEMORY, "there is not enough memory for a trace"));
    }
    write_trace_header(&trace->ring, director);
    trace->director = director;
    director->trace = *out = trace;
    director->tracer = &TRACE_HOOKS;
    return DG_OK;
}

void dg_trace_destroy(dg_trace *trace) {
    if (!trace) return;
    if (trace->director) trace->director->trace = NULL;
    dg_ring_release(&trace->records, &trace->allocator);
    dg_trace_ring_release(&trace->ring, &trace->allocator);
    dg_release(&trace->allocator, trace, 1, sizeof *trace);
}

dg_status dg_trace_set_channels(dg_trace *trace, uint32_t channels) {
    if (!DG_GIVEN(trace) || !dg_need(channels <= DG_TRACE_ALL, "channels", " has an unknown bit"))
        return DG_ERROR_ARGUMENT;
    // Replay cannot pass through frames that lack either of these.
    if (channels & ~trace->config.channels & (DG_TRACE_INPUTS | DG_TRACE_QUERIES))
        trace->needs_checkpoint = true;
    trace->config.channels = channels;
    return DG_OK;
}

dg_status dg_trace_get_stats(const dg_trace *trace, dg_trace_stats *out) {
    if (!DG_GIVEN(trace, out)) return DG_ERROR_ARGUMENT;
    dg_trace_ring_count(&trace->ring, out);
    out->frames = trace->frames;
    return DG_OK;
}

dg_status dg_trace_save(const dg_trace *trace, dg_write_fn write, void *user) {
    if (!DG_GIVEN(trace) || !dg_need(write != NULL, "write", " is NULL")) return DG_ERROR_ARGUMENT;
    return dg_trace_ring_save(&trace->ring, write, user)
               ? DG_OK
               : dg_fail_field(DG_ERROR_IO, "write", " reported a failure");
}

dg_status dg_trace_drain(dg_trace *trace, dg_write_fn write, void *user) {
    if (!DG_GIVEN(trace) || !dg_need(write != NULL, "write", " is NULL")) return DG_ERROR_ARGUMENT;
    return dg_trace_ring_drain(&trace->ring, write, user)
               ? DG_OK
               : dg_fail_field(DG_ERROR_IO, "write", " reported a failure");
}
