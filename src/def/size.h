// How large a rig's subject is, where a person is 1.
#ifndef DG_DEF_SIZE_H
#define DG_DEF_SIZE_H

#include "math/scalar.h"

#include <dollygrip/rig.h>

/// The boom of a person's camera, in metres.
#define DG_PERSONS_BOOM 4.0

/// Only as far as the pivot's height and the boom agree, since either may be chosen for its own
/// sake. People are tall or short, and crouch, so all that are near enough count as 1.
static inline double dg_size_for(const dg_rig_def *def, double boom_length) {
    double by_height = dg_max(def->follow.pivot_height / 1.5, 0);
    double by_boom = dg_max(boom_length / DG_PERSONS_BOOM, 1e-6);
    double size = dg_clamp(1, dg_min(by_height, by_boom), dg_max(by_height, by_boom));
    return by_height == 0 || dg_within(size, 0.4, 1.6) ? 1 : size;
}

static inline double dg_size_of_rig(const dg_rig_def *def) {
    return def->recipe == DG_RECIPE_ORBIT ? dg_size_for(def, def->orbit.distance) : 1;
}

/// Scales to a giant or a mouse the lengths of a rig, in metres, that were left as a person's.
void dg_fit_to_subject(dg_rig_def *rig);

#endif
