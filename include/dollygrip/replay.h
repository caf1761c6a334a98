/// @file
/// Runs a trace's frames again, on a director of its own, and compares what comes out. From the
/// recorded answers it needs no level, and the release that recorded it gives the same bits.
#ifndef DOLLYGRIP_REPLAY_H
#define DOLLYGRIP_REPLAY_H

#include "trace.h"

DG_BEGIN_DECLS

/// May change a rig, which is in the trace's space. Any status but DG_OK fails the step.
typedef dg_status (*dg_tune_fn)(void *user, dg_rig_id id, dg_rig_def *rig, dg_error *error);

/// Zero replays the trace as it was.
typedef struct dg_replay_config {
    /// Answers the queries of every frame afresh, and must outlive the replay. If it has no
    /// distance policy, the recorded policy's limits still apply.
    const dg_scene *scene;
    /// Is given every rig of a checkpoint, and every rig that the game adds or edits.
    dg_tune_fn tune;
    void *tune_user;
} dg_replay_config;

/// One frame, as it was and as it is now. What it points to is valid until the next step, or the
/// reader's next dg_trace_reader_read.
typedef struct dg_replay_frame {
    dg_trace_frame original;
    const dg_record *record;
    /// After a failed update, the last good sample, or zeros.
    dg_sample sample;
    /// Some bit of the status, or of a recorded query, pose or sample, is not as it was; and the
    /// first stage with one. A query that differs has no recorded answer, and is given none.
    bool differs;
    dg_stage stage;
} dg_replay_frame;

/// A replay in progress.
typedef struct dg_replay dg_replay;

/// `reader` must outlive the replay, which uses its allocator. `config` may be NULL.
DG_API dg_status dg_replay_create(dg_replay **out, dg_trace_reader *reader,
                                  const dg_replay_config *config, dg_error *error);

/// Accepts NULL.
DG_API void dg_replay_destroy(dg_replay *replay);

/// Replays the next frame; there are `frame_count` of them. After a gap it starts again from a
/// checkpoint, which allocates. A frame that lacks a channel that replay needs is passed over with
/// DG_ERROR_NOT_FOUND. After DG_ERROR_MEMORY, the next step tries the same frame again.
DG_API dg_status dg_replay_step(dg_replay *replay, dg_replay_frame *out, dg_error *error);

DG_END_DECLS

#endif
