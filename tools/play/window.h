// The window, its devices and the clock: all that needs a display.
#ifndef TOOLS_PLAY_WINDOW_H
#define TOOLS_PLAY_WINDOW_H

#include "play/game.h"

/// Opens a window of this size, and plays until the player quits.
bool window_play(game *state, int width, int height, failure *why);

#endif
