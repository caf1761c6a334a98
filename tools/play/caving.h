// What the game does only in the cave. Elsewhere these do nothing.
#ifndef TOOLS_PLAY_CAVING_H
#define TOOLS_PLAY_CAVING_H

#include "play/game.h"

/// Moves the entities, looks from the player's eye, and tells the frame what was perceived.
void caving_perceive(game *self, dg_frame *frame);

/// Destroys the breakable wall, if the player is near it.
void caving_strike(game *self);

#endif
