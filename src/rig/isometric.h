// An orthographic rig whose near plane fits no room, and which stands back instead of colliding.
#ifndef DG_RIG_ISOMETRIC_H
#define DG_RIG_ISOMETRIC_H

#include "rig/rig.h"

/// For a rig with an orthographic lens.
bool dg_is_isometric(const dg_rig_step *step);

void dg_limit_isometric_pitch(dg_aim_settings *aim);
void dg_stand_back(dg_rig_step *step);

#endif
