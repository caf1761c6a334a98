// Someone 1.8 m tall who walks, jumps and flies.
#ifndef TOOLS_PLAY_CHARACTER_H
#define TOOLS_PLAY_CHARACTER_H

#include "play/body.h"

#define CHARACTER_RADIUS 0.35
#define CHARACTER_SPEED 4.5
#define CHARACTER_JUMP_HEIGHT 1.6

void character_tick(body *self, const intent *wish, const dg_world *world, double dt);

#endif
