// A trace in the making, and what the director tells it. All is written before it takes effect, so
// that a part of the ring can begin with a checkpoint at any call or frame.
#ifndef DG_REPLAY_TRACING_H
#define DG_REPLAY_TRACING_H

#include "director/stages.h"
#include "replay/assets.h"
#include "replay/trace_ring.h"

struct dg_trace {
    /// NULL once it has been destroyed.
    dg_director *director;
    dg_allocator allocator;
    dg_trace_config config;
    dg_trace_ring trace_ring;
    /// For a director that keeps no records of its own.
    dg_record_ring records;
    dg_asset_memory known;
    /// Counts every call and update, recorded or not. A checkpoint that carries another count than
    /// a reader has reached follows a gap.
    uint64_t serial;
    uint64_t frames;
    double time;
    bool needs_checkpoint;

    /// The update in progress, whose chunk is open if it found room.
    bool has_room;
    dg_writer writer;
    size_t chunk_start;
};

/// tracing.c
extern const dg_tracer dg_trace_writer;

#endif
