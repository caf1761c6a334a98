// The game's own say in the boom's length, before the solver has the last word.
#ifndef DG_COLLISION_POLICY_H
#define DG_COLLISION_POLICY_H

#include "collision/solver.h"

/// Asks the scene's distance policy, if it has one. Where that shortens the solver's shot, the
/// solver is pointed at `room`, which may be the shot that it has.
void dg_apply_distance_policy(dg_solver *solver, dg_scene_query *scene_query, const dg_scene *scene,
                              dg_shot *room);

#endif
