// The options that choose and tune a rig, and the rigs that they give a run.
#ifndef TOOLS_CLI_RIG_CHOICE_H
#define TOOLS_CLI_RIG_CHOICE_H

#include "cli/options.h"

#include <dollygrip/rigfile.h>

#define MAX_SETTINGS 1024

/// Each is "FIELD=VALUE".
typedef struct setting_list {
    const char *items[MAX_SETTINGS];
    size_t count;
} setting_list;

/// Zero is the default preset.
typedef struct rig_choice {
    /// A preset or a file, and which of a file's rigs.
    const char *source, *name;
    setting_list settings;
} rig_choice;

extern const cli_option RIG_OPTIONS[];

/// For a `setting_list`.
const char *store_setting(void *member, const char *value);

/// The file that the rig comes from, or NULL for a preset.
const char *rig_choice_file(const rig_choice *choice);

/// Gives the first rig, tuned, and the file that it is from, or NULL for a preset. The caller
/// destroys the file whether or not this succeeds.
bool rig_choice_load(const rig_choice *choice, dg_rigfile **file, dg_rig_def *out, failure *why);

/// Applies every setting, and only then validates.
bool rig_choice_tune(const rig_choice *choice, dg_rig_def *rig, failure *why);

/// The rigs that a run may change to: those of its file, and the presets. Each is tuned and given
/// to the director when it is first named, so a setting need not suit a rig that is never used.
typedef struct run_rigs {
    const rig_choice *choice;
    /// NULL when the run has only presets.
    dg_rigfile *file;
    /// The rig that was last asked for.
    dg_rig_def live;
    dg_rig_id live_id;
} run_rigs;

/// `choice` must outlive `out`, which is to be closed whether or not this succeeds.
bool run_rigs_open(run_rigs *out, const rig_choice *choice, failure *why);
void run_rigs_close(run_rigs *unwanted);

/// A director on the first rig, with the file's transitions and room for every rig. The caller
/// destroys it whether or not this succeeds.
bool run_rigs_create_director(const run_rigs *rigs, dg_director **out, failure *why);

/// Makes a rig `live`, adding it to the director if it is new. The caller asks for its shot.
bool run_rigs_change(run_rigs *rigs, dg_director *director, const char *name, failure *why);

#endif
