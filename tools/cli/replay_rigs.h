// What --rig, --rig-name and --set do to the rigs of a trace.
#ifndef TOOLS_CLI_REPLAY_RIGS_H
#define TOOLS_CLI_REPLAY_RIGS_H

#include "cli/rig_choice.h"

#include <dollygrip/replay.h>

typedef struct replay_rigs {
    const rig_choice *choice;
    dg_rigfile *file;
    /// The file's rigs replace their namesakes. Otherwise `chosen` replaces the trace's first.
    bool by_name;
    dg_rig_def chosen;
} replay_rigs;

/// For a `rig_choice`.
extern const cli_option REPLAY_RIG_OPTIONS[];

/// The caller frees `out` whether or not this succeeds.
bool replay_rigs_load(replay_rigs *out, const rig_choice *choice, dg_trace_reader *reader,
                      failure *why);

/// A dg_tune_fn, whose user is a `replay_rigs`.
dg_status replay_rigs_tune(void *user, dg_rig_id id, dg_rig_def *rig, dg_error *error);

/// Says on standard error what the file holds that a replay does not use.
void replay_rigs_warn(const replay_rigs *rigs);

void replay_rigs_free(replay_rigs *unwanted);

#endif
