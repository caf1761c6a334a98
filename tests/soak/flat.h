// The 2D presets, which play beside the 3D game on a director of their own.
#ifndef TESTS_SOAK_FLAT_H
#define TESTS_SOAK_FLAT_H

#include "game.h"

typedef struct flat_game {
    dg_director *director;
    /// Frames that fail, that show anything outside the rooms, and that lose the hero.
    uint64_t frames, failed, outside, lost;
    /// Where the view was at the end of the first scripted act, and the furthest from that since.
    dg_dvec2 first_end;
    double worst_stray;
} flat_game;

/// It allocates from the 3D game's counts.
void flat_open(flat_game *self, game *beside);

/// Plays a frame at the 3D game's time.
void flat_step(flat_game *self, const game *beside);

#endif
