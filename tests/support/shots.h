// Short ways to give a playground more shots.
#ifndef TESTS_SUPPORT_SHOTS_H
#define TESTS_SUPPORT_SHOTS_H

#include "support/playground.h"

/// A camera that stands at `position`, looking along -Z.
dg_rig_def fixed_rig(vec3 position);

/// The same, but watching target 0.
dg_rig_def tracking_rig(vec3 position);

dg_rig_id add_rig(playground *p, const char *name, dg_rig_def rig);

/// Makes a rig the base shot. A NULL transition leaves it to the table.
void change_to(playground *p, dg_rig_id rig, const dg_transition *transition);

/// Plays until no blend is running, and returns how long that took.
double finish_blend(playground *p);

#endif
