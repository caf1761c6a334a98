// A trace's ring: equal parts that are filled in turn. A part holds whole chunks and needs no
// other, so the oldest can be dropped whole.
#ifndef DG_REPLAY_TRACE_RING_H
#define DG_REPLAY_TRACE_RING_H

#include "replay/codec.h"

#include <dollygrip/trace.h>

typedef struct dg_trace_ring_part {
    size_t size, drained_size;
    uint64_t frames, drained_frames;
} dg_trace_ring_part;

typedef struct dg_trace_ring {
    uint8_t *bytes;
    dg_trace_ring_part *parts;
    size_t part_size;
    uint32_t part_count, current;
    uint64_t lost_frames;
    /// What every file starts with.
    uint8_t header[256];
    size_t header_size;
    bool header_is_drained;
} dg_trace_ring;

/// Release the ring even if this fails.
bool dg_trace_ring_init(dg_trace_ring *ring, size_t part_size, uint32_t part_count,
                        const dg_allocator *allocator);
void dg_trace_ring_release(dg_trace_ring *ring, const dg_allocator *allocator);

/// A writer on the rest of the current part. Nothing counts until it is committed.
dg_writer dg_trace_ring_writer(const dg_trace_ring *ring);
void dg_trace_ring_commit(dg_trace_ring *ring, const dg_writer *writer, uint32_t frames);

/// Moves on to the next part, and drops what it held.
void dg_trace_ring_advance(dg_trace_ring *ring);

void dg_trace_ring_count(const dg_trace_ring *ring, dg_trace_stats *out);
bool dg_trace_ring_save(const dg_trace_ring *ring, dg_write_fn write, void *user);
bool dg_trace_ring_drain(dg_trace_ring *ring, dg_write_fn write, void *user);

#endif
