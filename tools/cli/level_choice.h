// The options that name a level, and the world that they make.
#ifndef TOOLS_CLI_LEVEL_CHOICE_H
#define TOOLS_CLI_LEVEL_CHOICE_H

#include "cli/options.h"
#include "io/level.h"
#include "io/output.h"

/// Zero is no level.
typedef struct level_choice {
    const char *path;
    /// 0 when it was not given.
    double scale;
    level_up up;
    pattern_list protects;
    level_filters filters;
    /// The file of a chart, or NULL.
    const char *affordances;
} level_choice;

extern const cli_option LEVEL_OPTIONS[];
/// For `affordances`, which a replay has no use for.
extern const cli_option CHART_OPTIONS[];

/// Leaves `out` empty when no level was named. Says on standard error what it left out.
bool level_choice_load(const level_choice *choice, level *out, failure *why);

/// Fails if an output would overwrite any file that the level or its affordances came from.
bool level_choice_spared_by(const level_choice *choice, const level *loaded, const output *written,
                            failure *why);

#endif
