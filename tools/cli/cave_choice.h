// The word `cave` on a command line, which stands for the bundled cave and its route.
#ifndef TOOLS_CLI_CAVE_CHOICE_H
#define TOOLS_CLI_CAVE_CHOICE_H

#include "cli/playback.h"

/// Takes a command's operand, which is "" if there was none, and checks that there is something
/// to play.
bool cave_choice_settle(playback_choice *choice, const char *operand, const command *self,
                        failure *why);

#endif
