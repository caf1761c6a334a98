// What happens between frames: a change of scene or rig, a saved rig file, and the other keys.
#ifndef TOOLS_PLAY_COMMANDS_H
#define TOOLS_PLAY_COMMANDS_H

#include "play/game.h"

void game_obey(game *self, const play_input *input);

/// Puts everyone back at the start, with a cut.
void game_respawn(game *self);

/// A failure leaves the game in the scene that it was in.
bool game_enter(game *self, const scene *plan, failure *why);

#endif
