// Everyone on the stage: the player, who is first, and the extras. They advance in fixed ticks.
#ifndef TOOLS_PLAY_CAST_H
#define TOOLS_PLAY_CAST_H

#include "play/body.h"
#include "play/stage.h"

#define TICK (1.0 / 60)
#define CAST_SIZE (1 + STAGE_MAX_EXTRAS)

typedef struct cast {
    /// At the last tick, at the one before, and as they are drawn between the two.
    body now[CAST_SIZE], before[CAST_SIZE], shown[CAST_SIZE];
    uint32_t count;
    bool drives;
    uint64_t tick;
} cast;

/// Puts everyone at their start.
void cast_enter(cast *out, const stage *set, bool drives);

void cast_tick(cast *self, const intent *player, const stage *set);

/// The player has dropped out of the level.
bool cast_has_fallen(const cast *self, const stage *set);

/// Fills `shown`, and a target for each with the same pose. A target's id is its index.
void cast_show(cast *self, double alpha, dg_target targets[CAST_SIZE]);

#endif
