// An overhead view that rides over what is in its way. It rises and tilts, and has no boom.
#ifndef DG_RIG_RIDE_H
#define DG_RIG_RIDE_H

#include "rig/rig.h"

/// Moves the step's shot clear of the scene. `least_lift` is what its subject needs to be seen.
void dg_ride_over_scene(dg_rig_step *step, dg_ride_state *state, double least_lift,
                        uint32_t ground_mask);

void dg_warp_ride(const dg_rigid *warp, dg_ride_state *state);

#endif
