// The options that name a level and its affordances, and loading both.
#ifndef TOOLS_CLI_LEVEL_CHOICE_H
#define TOOLS_CLI_LEVEL_CHOICE_H

#include "cli/options.h"
#include "io/level.h"
#include "io/output.h"

#include <dollygrip/director.h>

/// Zero is no level.
typedef struct level_choice {
    const char *path;
    /// 0 when it was not given.
    double scale;
    level_up up;
    pattern_list protects;
    level_filters filters;
    /// The file of its affordances, or NULL.
    const char *affordances;
} level_choice;

extern const cli_option LEVEL_OPTIONS[];
/// For `affordances`, which a replay has no use for.
extern const cli_option AFFORDANCE_OPTIONS[];

/// Leaves `out` empty when no level was named. Says on standard error what it left out.
bool level_choice_load(const level_choice *choice, level *out, failure *why);

/// Fails if an output would overwrite any file that the level or its affordances came from.
bool level_choice_spared_by(const level_choice *choice, const level *loaded, const output *written,
                            failure *why);

/// What a game would tell the cutaway about the user's level: its affordances, and what the player
/// perceives in it. Zero is none.
typedef struct level_affordances {
    const char *path;
    dg_affordances *store;
    dg_perception *perception;
} level_affordances;

/// Reads the source's affordances, if it has any. Those in the level's own file are scaled and
/// turned with it. Their path must outlive `out`, which is to be closed even after a failure.
bool level_affordances_open(level_affordances *out, const level_choice *source, failure *why);
void level_affordances_close(level_affordances *unwanted);

/// Looks at a frame's other targets from the eye of its first, and gives the frame the result and
/// the affordances. With neither affordances nor a rig that `cuts_away` in a level, it does
/// nothing.
bool level_affordances_fill(const level_affordances *self, bool cuts_away, dg_frame *frame,
                            failure *why);

#endif
