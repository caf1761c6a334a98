// A director that is made from a trace's checkpoint, and given the calls that followed it.
#ifndef DG_REPLAY_REPLAY_DIRECTOR_H
#define DG_REPLAY_REPLAY_DIRECTOR_H

#include "director/director.h"
#include "replay/reader.h"

#include <dollygrip/replay.h>

/// Start it zeroed, but for the first three members.
typedef struct dg_replay_director {
    dg_trace_reader *reader;
    dg_tune_fn tune;
    void *tune_user;

    /// NULL before the first checkpoint, and after a gap.
    dg_director *director;
    /// The trace's count of calls and updates that it has reached, and how far into the file.
    uint64_t serial;
    const uint8_t *position;
    /// Each dg_rig_def as the game had it, in the core's space, since edits are stored as changes.
    dg_array originals;
    dg_array rules;
} dg_replay_director;

/// replay_director.c: takes the checkpoints and calls from one place in the file up to another.
/// Frames are only counted.
dg_status dg_catch_up(dg_replay_director *replay_director, const uint8_t *from, const uint8_t *to);

/// replay_director.c: drops the director, so that the next checkpoint makes another.
void dg_dismiss_replay_director(dg_replay_director *replay_director);
void dg_release_replay_director(dg_replay_director *replay_director);

/// replay_director_calls.c: makes the call in a chunk. A fault in its bytes is left in their
/// reading.
dg_status dg_repeat_call(dg_replay_director *replay_director, dg_reader chunk);

/// replay_director_calls.c: notes the rigs of a director that has just been restored, and tunes
/// them.
dg_status dg_adopt_rigs(dg_replay_director *replay_director);

#endif
