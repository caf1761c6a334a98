// A trace's life, and its public face.
#include "base/memory.h"
#include "replay/frames.h"
#include "replay/tracing.h"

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

static void write_trace_opening(dg_trace_ring *trace_ring, const dg_director *director) {
    dg_writer writer = {trace_ring->opening, sizeof trace_ring->opening, 0};
    dg_trace_info header = {.library_version = DG_VERSION_STRING,
                            .space = director->space,
                            .view_id = director->config.view_id};
    dg_put_trace_signature(&writer);
    size_t start = dg_begin_chunk(&writer);
    dg_put_members(&writer, &dg_trace_header_table, &header);
    dg_end_chunk(&writer, start, DG_CHUNK_HEADER);
    trace_ring->opening_size = writer.size;
}

static dg_status create_trace(dg_trace **out, dg_director *director,
                              const dg_trace_config *config) {
    if (!DG_GIVEN(out, director)) return DG_ERROR_ARGUMENT;
    if (director->trace)
        return dg_fail_field(DG_ERROR_DUPLICATE, "director", " has a trace already");
    dg_trace_config chosen = config ? *config : (dg_trace_config){0};
    if (!chosen.capacity) chosen.capacity = DEFAULT_TRACE_CAPACITY;
    if (!chosen.parts) chosen.parts = DEFAULT_TRACE_PARTS;
    if (!chosen.channels) chosen.channels = DG_TRACE_ALL;
    dg_status status = check_trace_config(&chosen, director);
    if (status != DG_OK) return status;

    const dg_allocator *allocator = &director->config.allocator;
    dg_trace *trace = dg_allocate(allocator, 1, sizeof *trace);
    if (trace)
        *trace = (dg_trace){.allocator = *allocator, .config = chosen, .needs_checkpoint = true};
    if (!trace ||
        !dg_trace_ring_init(&trace->trace_ring, chosen.capacity / chosen.parts, chosen.parts,
                            allocator) ||
        dg_init_records(&trace->records, !director->ring.capacity, &director->config) != DG_OK) {
        dg_trace_destroy(trace);
        return dg_fail(DG_ERROR_MEMORY, "there is not enough memory for a trace");
    }
    write_trace_opening(&trace->trace_ring, director);
    trace->director = director;
    director->trace = *out = trace;
    director->tracer = &dg_trace_writer;
    return DG_OK;
}

dg_status dg_trace_create(dg_trace **out, dg_director *director, const dg_trace_config *config,
                          dg_error *error) {
    return dg_end_call(error, create_trace(out, director, config));
}

void dg_trace_destroy(dg_trace *trace) {
    if (!trace) return;
    dg_allocator allocator = trace->allocator;
    if (trace->director) trace->director->trace = NULL;
    dg_ring_release(&trace->records, &allocator);
    dg_trace_ring_release(&trace->trace_ring, &allocator);
    dg_release(&allocator, trace, 1, sizeof *trace);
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
    dg_trace_ring_count(&trace->trace_ring, out);
    out->frames = trace->frames;
    return DG_OK;
}

dg_status dg_trace_save(const dg_trace *trace, dg_write_fn write, void *user) {
    if (!DG_GIVEN(trace) || !dg_need(write != NULL, "write", " is NULL")) return DG_ERROR_ARGUMENT;
    return dg_trace_ring_save(&trace->trace_ring, write, user)
               ? DG_OK
               : dg_fail_field(DG_ERROR_IO, "write", " reported a failure");
}

dg_status dg_trace_drain(dg_trace *trace, dg_write_fn write, void *user) {
    if (!DG_GIVEN(trace) || !dg_need(write != NULL, "write", " is NULL")) return DG_ERROR_ARGUMENT;
    return dg_trace_ring_drain(&trace->trace_ring, write, user)
               ? DG_OK
               : dg_fail_field(DG_ERROR_IO, "write", " reported a failure");
}
