// Options as tables, which drive both parsing and --help. Commands share them in groups.
#ifndef TOOLS_CLI_OPTIONS_H
#define TOOLS_CLI_OPTIONS_H

#include "cli/command.h"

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

/// Words a mistake in a command line. Always false.
bool fail_usage(failure *why, const command *self, const char *mistake);

#endif
