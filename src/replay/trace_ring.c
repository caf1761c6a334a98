// The ring that holds a trace's bytes, and saving or draining it to a file.
#include "replay/trace_format.h"

#include "base/memory.h"

bool dg_trace_ring_init(dg_trace_ring *ring, size_t part_size, uint32_t part_count,
                        const dg_allocator *allocator) {
    *ring = (dg_trace_ring){
        .bytes = dg_allocate(allocator, part_count, part_size),
        .parts = dg_allocate(allocator, part_count, sizeof(dg_trace_ring_part)),
        .part_size = part_size,
        .part_count = part_count,
    };
    if (ring->parts) memset(ring->parts, 0, part_count * sizeof(dg_trace_ring_part));
    return ring->bytes && ring->parts;
}

void dg_trace_ring_release(dg_trace_ring *ring, const dg_allocator *allocator) {
    dg_release(allocator, ring->bytes, ring->part_count, ring->part_size);
    dg_release(allocator, ring->parts, ring->part_count, sizeof(dg_trace_ring_part));
}

static uint8_t *bytes_of_part(const dg_trace_ring *ring, uint32_t index) {
    return ring->bytes + index * ring->part_size;
}

static uint32_t part_after(const dg_trace_ring *ring, uint32_t index) {
    return index + 1 < ring->part_count ? index + 1 : 0;
}

dg_writer dg_trace_ring_writer(const dg_trace_ring *ring) {
    size_t used = ring->parts[ring->current].size;
    return (dg_writer){bytes_of_part(ring, ring->current) + used, ring->part_size - used, 0};
}

void dg_trace_ring_commit(dg_trace_ring *ring, const dg_writer *writer, uint32_t frames) {
    ring->parts[ring->current].size += writer->size;
    ring->parts[ring->current].frames += frames;
}

void dg_trace_ring_advance(dg_trace_ring *ring) {
    if (ring->parts[ring->current].size == 0) return;
    ring->current = part_after(ring, ring->current);
    dg_trace_ring_part *oldest = &ring->parts[ring->current];
    ring->lost_frames += oldest->frames - oldest->drained_frames;
    *oldest = (dg_trace_ring_part){0};
}

void dg_trace_ring_count(const dg_trace_ring *ring, dg_trace_stats *out) {
    *out = (dg_trace_stats){.lost_frames = ring->lost_frames};
    for (uint32_t i = 0; i < ring->part_count; i++) {
        out->kept_frames += ring->parts[i].frames;
        out->size += ring->parts[i].size;
    }
}

bool dg_trace_ring_save(const dg_trace_ring *ring, dg_write_fn write, void *user) {
    if (!write(user, ring->header, ring->header_size)) return false;
    uint32_t index = ring->current;
    do {
        index = part_after(ring, index);
        size_t size = ring->parts[index].size;
        if (size > 0 && !write(user, bytes_of_part(ring, index), size)) return false;
    } while (index != ring->current);
    return true;
}

bool dg_trace_ring_drain(dg_trace_ring *ring, dg_write_fn write, void *user) {
    if (!ring->header_is_drained && !write(user, ring->header, ring->header_size)) return false;
    ring->header_is_drained = true;
    uint32_t index = ring->current;
    do {
        index = part_after(ring, index);
        dg_trace_ring_part *part = &ring->parts[index];
        size_t from = part->drained_size;
        if (part->size > from && !write(user, bytes_of_part(ring, index) + from, part->size - from))
            return false;
        part->drained_size = part->size;
        part->drained_frames = part->frames;
    } while (index != ring->current);
    return true;
}
