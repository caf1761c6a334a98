// A kind of camera and the game around it, played along a venue's routes.
#ifndef BENCH_SCENARIO_H
#define BENCH_SCENARIO_H

#include "cases.h"
#include "scenery.h"
#include "spread.h"

enum { MOST_VIEWS = 4, MOST_TARGETS = 64 };

/// Zero is neutral in every member.
typedef struct scenario {
    /// Its name in the JSON.
    char key[DG_NAME_SIZE];
    const char *label;
    dg_preset preset;
    /// Changes the preset.
    void (*tune)(dg_rig_def *rig);
    before_update *before;
    /// The players beyond the first, each with a director and a share of the screen.
    uint32_t other_views;
    /// The targets beyond the player. As many as fit are in the player's group.
    uint32_t other_targets;
    bool is_traced, has_leaves;
} scenario;

/// Plays the start of each route, and adds each frame's time. A failed update ends the program.
void scenario_play(const scenario *played, const venue *v, const scenery *props, spread *times);

#endif
