// The rigs that a run may change to: those of its file, and the presets. Each is tuned and given to
// the director when it is first named, so a setting need not suit a rig that is never used.
#ifndef TOOLS_CLI_REPERTOIRE_H
#define TOOLS_CLI_REPERTOIRE_H

#include "cli/rig_choice.h"

typedef struct repertoire {
    const rig_choice *choice;
    /// NULL when the run has only presets.
    dg_rigfile *file;
    /// The rig that was last asked for.
    dg_rig_def live;
    dg_rig_id live_id;
} repertoire;

/// `choice` must outlive the repertoire, which is to be closed whether or not this succeeds.
bool repertoire_open(repertoire *out, const rig_choice *choice, failure *why);
void repertoire_close(repertoire *unwanted);

/// A director on the first rig, with the file's transitions and room for every rig. The caller
/// destroys it whether or not this succeeds.
bool repertoire_create_director(const repertoire *rigs, dg_director **out, failure *why);

/// Makes a rig `live`, adding it to the director if it is new. The caller asks for its shot.
bool repertoire_change(repertoire *rigs, dg_director *director, const char *name, failure *why);

#endif
