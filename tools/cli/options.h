// Subcommands, and their options as tables that drive both parsing and --help. To add a subcommand,
// write its file, declare it here and list it in main.c.
#ifndef TOOLS_CLI_OPTIONS_H
#define TOOLS_CLI_OPTIONS_H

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

typedef struct cli_option {
    /// Without its dashes. NULL ends a table.
    const char *name;
    /// What --help calls its value, or NULL if it takes none.
    const char *value;
    const char *help;
    /// Stores a value in its member. Returns NULL, or what the value should have been.
    const char *(*store)(void *member, const char *value);
    /// Where the member lies in the group's struct.
    size_t offset;
} cli_option;

typedef struct option_group {
    /// NULL ends a list of groups.
    const cli_option *options;
    void *values;
} option_group;

/// For a `const char *` and for a `bool`.
const char *store_text(void *member, const char *value);
const char *store_flag(void *member, const char *value);

/// As store_text, for a file that would go unread if a later one took its place.
const char *store_input(void *member, const char *value);

/// True if the command should go on. Otherwise help was printed or `why` filled, and `status` says
/// which. A command that takes one operand passes `operand`, which holds its default or NULL.
/// It and `groups` may be NULL.
bool options_parse(const command *self, int argc, char **argv, const option_group *groups,
                   const char **operand, exit_status *status, failure *why);

/// Fills `why` for a mistake in a command line. Always false.
bool fail_usage(failure *why, const command *self, const char *mistake);

/// Reads two numbers with a separator between them, as in 16:9.
bool parse_pair(const char *text, char separator, double *first, double *second);

#endif
