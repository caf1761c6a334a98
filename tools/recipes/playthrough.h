// A scripted play of examples/action.c through a village, for its test and the manual's pictures.
#ifndef TOOLS_RECIPES_PLAYTHROUGH_H
#define TOOLS_RECIPES_PLAYTHROUGH_H

#include "io/level.h"

#include <dollygrip/sample.h>
#include <dollygrip/target.h>

/// The actors are the hero, a villager, a car and three foes.
enum { PLAYTHROUGH_RATE = 60, VILLAGER = 1, CAR = 2, CAST_SIZE = 6 };

extern const aabb VILLAGE[];
extern const size_t VILLAGE_SIZE;

typedef struct moment {
    /// The recipe that it shows, or NULL between two.
    const char *recipe;
    dg_sample shot;
    /// As they are drawn, which in the kill-cam is as they were.
    dg_target actors[CAST_SIZE];
    uint64_t enemy;
    bool is_driving, is_paused;
    /// The game has asked for a cut in this tick.
    bool asks_for_cut;
} moment;

/// Returns false to stop the play, after filling in `why`.
typedef bool (*moment_fn)(void *user, const moment *now, failure *why);

/// Gives `watch` every tick.
bool play_through(moment_fn watch, void *user, failure *why);

bool village_level(level *out, failure *why);

#endif
