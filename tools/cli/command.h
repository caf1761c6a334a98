// Subcommands. To add one, write its file, declare it here and list it in main.c.
#ifndef TOOLS_CLI_COMMAND_H
#define TOOLS_CLI_COMMAND_H

#include "io/failure.h"

typedef enum exit_status { EXIT_DONE = 0, EXIT_FAULTS = 1, EXIT_BAD_INPUT = 2 } exit_status;

typedef struct command {
    const char *name;
    /// What follows the name on the usage line.
    const char *usage;
    const char *summary;
    /// `argv[0]` is the name. With EXIT_BAD_INPUT it fills `why`.
    exit_status (*run)(int argc, char **argv, failure *why);
} command;

extern const command RUN_COMMAND, RENDER_COMMAND, PLAY_COMMAND, COURSE_COMMAND, PRESETS_COMMAND,
    FIELDS_COMMAND, VALIDATE_COMMAND, IMPORT_COMMAND, AFFORDANCES_COMMAND, CHECK_COMMAND,
    REPLAY_COMMAND, EXPLAIN_COMMAND, REPORT_COMMAND;

#endif
