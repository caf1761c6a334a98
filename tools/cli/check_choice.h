// The options of dollygrip check.
#ifndef TOOLS_CLI_CHECK_CHOICE_H
#define TOOLS_CLI_CHECK_CHOICE_H

#include "audit/audit.h"
#include "cli/playback.h"

typedef struct file_list {
    GPtrArray *paths;
    /// The command line, since one option takes every word up to the next.
    char **argv;
} file_list;

typedef struct check_choice {
    file_list routes, poses;
    level_choice level;
    rig_choice rig;
    audit_rules rules;
    const char *map;
    bool json;
} check_choice;

/// For all but `level` and `rig`.
extern const cli_option CHECK_OPTIONS[];

#endif
