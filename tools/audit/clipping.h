// Whether a camera's near plane cuts into the level.
#ifndef TOOLS_AUDIT_CLIPPING_H
#define TOOLS_AUDIT_CLIPPING_H

#include "audit/surfaces.h"
#include "io/poses.h"

/// Turns a vector by the `rotation` of a pose.
dg_dvec3 pose_rotate(const double *q, dg_dvec3 v);

/// Whether a triangle touches the pyramid from the eye to the near rectangle, or for an
/// orthographic lens, the box. `aspect` is the picture's width over its height.
bool pose_clips(const surfaces *all, const pose_row *pose, double aspect, const opening *cut);

#endif
