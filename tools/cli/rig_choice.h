// The options that choose and tune a rig.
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

#endif
