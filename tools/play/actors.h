// Everyone in the scene: the player, who is first, and the NPCs. They advance in fixed ticks.
#ifndef TOOLS_PLAY_ACTORS_H
#define TOOLS_PLAY_ACTORS_H

#include "play/body.h"
#include "play/scene.h"

#define TICK (1.0 / 60)
#define MAX_ACTORS (1 + SCENE_MAX_NPCS)

typedef struct actor_list {
    /// At the last tick, at the one before, and as they are drawn between the two.
    body now[MAX_ACTORS], before[MAX_ACTORS], shown[MAX_ACTORS];
    uint32_t count;
    bool drives;
    uint64_t tick;
} actor_list;

/// Puts everyone at their start.
void actors_reset(actor_list *out, const play_scene *scene, bool drives);

void actors_tick(actor_list *self, const intent *player, const play_scene *scene);

/// The player has dropped out of the level.
bool player_has_fallen(const actor_list *self, const play_scene *scene);

/// Fills `shown`, and a target for each with the same pose. A target's id is its index.
void actors_interpolate(actor_list *self, double alpha, dg_target targets[MAX_ACTORS]);

#endif
