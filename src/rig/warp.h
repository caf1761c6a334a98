// Carrying what a rig remembers through a rigid transform.
#ifndef DG_RIG_WARP_H
#define DG_RIG_WARP_H

#include "math/rigid.h"
#include "rig/rig.h"

void dg_warp_shot(const dg_rigid *warp, dg_shot *shot);
void dg_warp_rig(const dg_rigid *warp, dg_rig_input *input, dg_rig_state *state);

#endif
