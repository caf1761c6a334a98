// Turning the view, once, for an eye that safety has moved. The guard is a sphere around the eye,
// so no turn can make a safe eye unsafe.
#ifndef DG_COLLISION_REAIM_H
#define DG_COLLISION_REAIM_H

#include "collision/shot.h"

/// The most radians that a share of re-aiming turns the view.
static inline double dg_most_reaim(double share) { return 8 * share; }

/// The shot's rotation, turned by `share` of what would give the subject its old place on screen,
/// and further if the subject would otherwise near the edge. A share of 0 never turns.
quat dg_reaim(const dg_shot *shot, vec3 eye, vec3 pivot_shift, double share);

#endif
