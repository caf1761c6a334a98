// A level that is built into the command and named by a word on its line. Unlike a file, it brings
// its own route, entities and perception, and may change as it plays.
#ifndef TOOLS_CLI_BUILTIN_LEVEL_H
#define TOOLS_CLI_BUILTIN_LEVEL_H

#include "cli/playback.h"

struct builtin_level {
    /// Sets the playback's `builtin_state`, `world` and `frame_count`.
    bool (*open)(playback *to, failure *why);
    /// Also takes the state of an `open` that failed.
    void (*close)(void *state);
    /// A row of its own route, for a run with no --route.
    route_row (*row)(const void *state, size_t index);
    /// Advances to a row, and gives the playback's frame the affordances and what is perceived.
    bool (*advance)(playback *from, const route_row *row, failure *why);
};

/// Takes a command's operand, which is "" if there was none, as the name of a built-in level.
/// Fails if there is nothing to play.
bool builtin_level_choose(playback_choice *choice, const char *operand, const command *self,
                          failure *why);

#endif
