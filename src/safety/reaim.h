// Turning the view, once, for an eye that safety has moved. The guard is a sphere around the eye,
// so no turn can make a safe eye unsafe.
#ifndef DG_SAFETY_REAIM_H
#define DG_SAFETY_REAIM_H

#include "rig/shot.h"

/// The shot's rotation, turned by `share` of what would give the subject its old place on screen,
/// and further if the subject would otherwise near the edge. A share of 0 never turns.
quat dg_reaim(const dg_shot *shot, vec3 eye, vec3 pivot_shift, double share);

/// Whether the shot's subject, if it has one, is on screen from this pose.
bool dg_subject_is_framed(const dg_shot *shot, vec3 eye, quat rotation, double aspect);

#endif
