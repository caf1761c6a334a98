// A small game that has one of every part of a checkpoint.
#ifndef TESTS_CHECKPOINT_GAME_H
#define TESTS_CHECKPOINT_GAME_H

#include "support/saves.h"

typedef struct game {
    dg_director *director;
    dg_shake *shake;
    dg_aim aim;
    dg_flight flight;
    dg_strategy strategy;
    dg_viewer viewer;
    dg_playhead playhead;
    dg_capture capture;
    dg_chooser chooser;
    dg_zone_set zones;
    dg_zone_state zone_state;
    dg_sample sample;
    dg_shake_sample shaken;
} game;

/// Either pointer may be NULL.
void game_open(game *g, const dg_space *space, const dg_director_config *config);
void game_close(game *g);
dg_checkpoint_parts parts_of(game *g);

/// Plays the frames from `first` up to `end`. From frame 10 a blend and an impulse are under way.
void game_play(game *g, int first, int end);

#endif
