// What the player does on the route, step by step.
#ifndef TOOLS_CAVE_SCRIPT_H
#define TOOLS_CAVE_SCRIPT_H

#include "cave/plan.h"

typedef enum script_action {
    /// Straight to a place in a room.
    SCRIPT_GO,
    SCRIPT_FLY,
    /// Along a passage, as far as a share of its length.
    SCRIPT_FOLLOW,
    /// Around a room's middle, while the look control stays as it is.
    SCRIPT_CIRCLE,
    /// Turns on the spot to face a bearing.
    SCRIPT_FACE,
    SCRIPT_SWEEP,
    SCRIPT_DESTROY,
    /// Notes that the player is at a feature.
    SCRIPT_MARK,
} script_action;

typedef struct script_step {
    script_action action;
    cave_cell cell;
    /// From the room's middle. A circle turns through `bearing`.
    double bearing, distance, lift;
    double share, seconds;
    /// The body goes on facing as it did.
    bool sidles;
    cave_feature feature;
} script_step;

extern const script_step CAVE_SCRIPT[];
extern const size_t CAVE_SCRIPT_LENGTH;

#endif
