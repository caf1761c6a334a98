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
    dg_put_director(writer, trace->director, DG_ALL_SECTIONS);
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

void dg_trace_call(dg_trace *trace, const dg_traced_call *call) {
    if ((trace->config.channels & DG_TRACE_INPUTS) &&
        open_trace_chunk(trace, fill_call_chunk, call, sizeof(uint64_t))) {
        close_trace_chunk(trace, DG_CHUNK_CALL);
    }
    trace->serial++;
}

// The count is skipped on, so that the checkpoint is not taken for one that merely continues.
void dg_trace_restoration(dg_trace *trace) {
    trace->serial++;
    trace->needs_checkpoint = true;
    dg_trace_call(trace, &(dg_traced_call){.call.kind = DG_CALL_RESTORE});
}

static uint32_t channels_in_use(const dg_trace *trace) {
    return trace->config.channels & ~(uint32_t)(trace->config.timer ? 0 : DG_TRACE_TIMES);
}

static void fill_frame_chunk(dg_trace *trace, const void *subject) {
    const dg_update *update = subject;
    const dg_frame *frame = update->frame;
    dg_frame_head head = {
        .number = trace->frames,
        .time = trace->time,
        .channels = channels_in_use(trace),
        .has_geometry = dg_geometry_of(frame->scene) != NULL,
        .has_policy = frame->scene && frame->scene->distance_policy,
        .is_2d = update->is_2d,
        .is_malformed = !dg_need_scene("scene", frame->scene, &update->director->space) ||
                        !dg_frame_lists_are_whole(frame),
    };
    dg_put_struct(&trace->writer, DG_FRAME_TAG_HEAD, &dg_frame_head_table, &head);
    if (!(head.channels & DG_TRACE_INPUTS)) return;
    dg_put_frame_input(&trace->writer, frame, !head.is_malformed);
    if (!head.is_malformed) dg_put_frame_assets(&trace->writer, &trace->known, update);
}

void dg_begin_traced_update(dg_update *update) {
    const dg_director *director = update->director;
    const dg_frame *frame = update->frame;
    dg_trace *trace = director->trace;
    double elapsed = frame->has_unscaled_dt ? frame->unscaled_dt : frame->dt;
    if (dg_within(elapsed, 0, DG_MAX_COORDINATE)) trace->time += elapsed;
    size_t outcome =
        dg_largest_outcome(director->config.query_budget, director->requests.slots_used + 2);
    trace->has_room =
        trace->config.channels && open_trace_chunk(trace, fill_frame_chunk, update, outcome);
    if (!trace->has_room) return;
    if (!update->record) {
        update->ring = &trace->records;
        update->record = dg_ring_begin(update->ring);
    }
    update->is_timed = channels_in_use(trace) & DG_TRACE_TIMES;
    if (update->is_timed) update->stage_start = trace->config.timer(trace->config.timer_user);
}

void dg_end_traced_update(const dg_update *update, const dg_sample *sample) {
    dg_trace *trace = update->director->trace;
    if (trace->has_room && update->has_cutaway && (trace->config.channels & DG_TRACE_INPUTS)) {
        dg_put_struct(&trace->writer, DG_FRAME_TAG_CUTAWAY_INPUTS, &dg_cutaway_inputs_table,
                      &update->cutaway->around);
    }
    if (trace->has_room)
        dg_put_frame_outcome(&trace->writer, update->record, sample, channels_in_use(trace));
    bool is_kept = trace->has_room && close_trace_chunk(trace, DG_CHUNK_FRAME);
    trace->trace_ring.lost_frames += !is_kept && trace->config.channels;
    trace->frames++;
    trace->serial++;
}
