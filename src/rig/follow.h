// The pivot on a subject, and how it lags. Shared by the recipes.
#ifndef DG_RIG_FOLLOW_H
#define DG_RIG_FOLLOW_H

#include "rig/rig.h"

/// Sets the step's level frame, and the shot's up and subject. The frame is `level`, tipped to the
/// subject's own up if it has one.
void dg_follow_locate(dg_rig_step *step, const dg_subject *subject, quat level);

/// Hangs the shot's boom from its subject.
void dg_follow_hang_boom(dg_rig_step *step);

/// Advances the lagging pivot towards the shot's subject, and returns it.
vec3 dg_follow_damp(dg_rig_step *step);

#endif
