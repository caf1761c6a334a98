// Where to start in a level that says nothing about it.
#ifndef TOOLS_PLAY_SPAWN_H
#define TOOLS_PLAY_SPAWN_H

#include "io/level.h"

typedef struct spawn {
    dg_dvec3 feet;
    double yaw;
    /// There is nothing to stand on.
    bool flies;
} spawn;

/// A place on a floor with room around it, facing its longest view. It prefers a place between
/// walls to a roof. `world` is the level's.
spawn spawn_find(const level *from, const dg_world *world);

#endif
