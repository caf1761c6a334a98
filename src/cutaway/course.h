// Where a subject in a tunnel is going, since it will follow the bends.
#ifndef DG_CUTAWAY_COURSE_H
#define DG_CUTAWAY_COURSE_H

#include "math/vec3.h"

#include <dollygrip/affordances.h>

/// How far following the centreline from `place` leads away from the straight `way`. It is zero
/// in a box. All of it is in the host's space.
vec3 dg_drift_of_course(const dg_volume *volume, const dg_affordance_place *place, vec3 way);

#endif
