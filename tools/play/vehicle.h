// An arcade car, 4 m long.
#ifndef TOOLS_PLAY_VEHICLE_H
#define TOOLS_PLAY_VEHICLE_H

#include "play/body.h"

/// The speed at which drag matches the engine.
#define VEHICLE_TOP_SPEED 40.0

void vehicle_tick(body *self, const intent *wish, const dg_world *world, double dt);

#endif
