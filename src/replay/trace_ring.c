#include "replay/trace_ring.h"

#include "base/memory.h"

bool dg_trace_ring_init(dg_trace_ring *trace_ring, size_t part_size, uint32_t part_count,
                        const dg_allocator *allocator) {
    *trace_ring = (dg_trace_ring){
        .bytes = dg_allocate(allocator, part_count, part_size),
        .parts = dg_allocate(allocator, part_count, sizeof(dg_trace_ring_part)),
        .part_size = part_size,
        .part_count = part_count,
    };
    if (trace_ring->parts) memset(trace_ring->parts, 0, part_count * sizeof(dg_trace_ring_part));
    return trace_ring->bytes && trace_ring->parts;
}

void dg_trace_ring_release(dg_trace_ring *trace_ring, const dg_allocator *allocator) {
    dg_release(allocator, trace_ring->bytes, trace_ring->part_count, trace_ring->part_size);
    dg_release(allocator, trace_ring->parts, trace_ring->part_count, sizeof(dg_trace_ring_part));
}

static uint8_t *bytes_of_part(const dg_trace_ring *trace_ring, uint32_t index) {
    return trace_ring->bytes + index * trace_ring->part_size;
}

static uint32_t part_after(const dg_trace_ring *trace_ring, uint32_t index) {
    return index + 1 < trace_ring->part_count ? index + 1 : 0;
}

dg_writer dg_trace_ring_writer(const dg_trace_ring *trace_ring) {
    size_t used = trace_ring->parts[trace_ring->current].size;
    return (dg_writer){bytes_of_part(trace_ring, trace_ring->current) + used,
                       trace_ring->part_size - used, 0};
}

void dg_trace_ring_commit(dg_trace_ring *trace_ring, const dg_writer *writer, uint32_t frames) {
    trace_ring->parts[trace_ring->current].size += writer->size;
    trace_ring->parts[trace_ring->current].frames += frames;
}

void dg_trace_ring_turn(dg_trace_ring *trace_ring) {
    if (trace_ring->parts[trace_ring->current].size == 0) return;
    trace_ring->current = part_after(trace_ring, trace_ring->current);
    dg_trace_ring_part *oldest = &trace_ring->parts[trace_ring->current];
    trace_ring->lost_frames += oldest->frames - oldest->drained_frames;
    *oldest = (dg_trace_ring_part){0};
}

void dg_trace_ring_count(const dg_trace_ring *trace_ring, dg_trace_stats *out) {
    *out = (dg_trace_stats){.lost_frames = trace_ring->lost_frames};
    for (uint32_t i = 0; i < trace_ring->part_count; i++) {
        out->kept_frames += trace_ring->parts[i].frames;
        out->size += trace_ring->parts[i].size;
    }
}

bool dg_trace_ring_save(const dg_trace_ring *trace_ring, dg_write_fn write, void *user) {
    if (!write(user, trace_ring->opening, trace_ring->opening_size)) return false;
    uint32_t index = trace_ring->current;
    do {
        index = part_after(trace_ring, index);
        size_t size = trace_ring->parts[index].size;
        if (size > 0 && !write(user, bytes_of_part(trace_ring, index), size)) return false;
    } while (index != trace_ring->current);
    return true;
}

bool dg_trace_ring_drain(dg_trace_ring *trace_ring, dg_write_fn write, void *user) {
    if (!trace_ring->opening_is_drained &&
        !write(user, trace_ring->opening, trace_ring->opening_size))
        return false;
    trace_ring->opening_is_drained = true;
    uint32_t index = trace_ring->current;
    do {
        index = part_after(trace_ring, index);
        dg_trace_ring_part *part = &trace_ring->parts[index];
        size_t from = part->drained_size;
        if (part->size > from &&
            !write(user, bytes_of_part(trace_ring, index) + from, part->size - from))
            return false;
        part->drained_size = part->size;
        part->drained_frames = part->frames;
    } while (index != trace_ring->current);
    return true;
}
