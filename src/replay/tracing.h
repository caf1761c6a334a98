// A trace in the making, and what the director tells it. All is written before it takes effect, so
// that a part of the ring can begin with a checkpoint at any call or frame.
#ifndef DG_REPLAY_TRACING_H
#define DG_REPLAY_TRACING_H

#include "director/director.h"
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

/// A call, with the arguments that a dg_call has no room for.
typedef struct dg_traced_call {
    dg_call call;
    /// In the core's space.
    const dg_rig_def *rig;
    const dg_transition_rule *rules;
    uint32_t rule_count;
} dg_traced_call;

/// tracing.c
void dg_trace_call(dg_trace *trace, const dg_traced_call *call);

/// For a call that has passed its checks, and has yet to change anything. It takes the members of a
/// dg_traced_call, and costs one branch when there is no trace.
#define DG_TRACE_CALL(director, ...)                                                               \
    ((director)->trace ? dg_trace_call((director)->trace, &(dg_traced_call){__VA_ARGS__}) : (void)0)

/// tracing.c: for a director that has been restored.
void dg_trace_restoration(dg_trace *trace);

/// tracing.c: before and after the pipeline. `sample` is NULL if the update failed.
void dg_begin_traced_update(dg_update *update);
void dg_end_traced_update(const dg_update *update, const dg_sample *sample);

/// tracing_assets.c: the frame's rooms, and the paths and sequences that the update may look for.
void dg_put_frame_assets(dg_writer *writer, dg_asset_memory *known, const dg_update *update);

#endif
