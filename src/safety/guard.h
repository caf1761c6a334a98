// The guard: a sphere around the eye that holds the near plane however the camera turns.
#ifndef DG_SAFETY_GUARD_H
#define DG_SAFETY_GUARD_H

#include "scene/prober.h"

#include <dollygrip/rig.h>

typedef struct dg_guard {
    /// Nothing may come within this of a published eye.
    double radius;
    /// Solvers keep this much further away, so that a query's error cannot fail the last check.
    double margin;
} dg_guard;

dg_guard dg_guard_for(const dg_lens *lens, double aspect, const dg_collision_def *collision);

/// The last guard that was worked out, and what from. Zeroed, it matches no valid lens.
typedef struct dg_guard_memo {
    dg_lens lens;
    double aspect;
    float least_radius;
    double radius;
} dg_guard_memo;

/// dg_guard_for, without its tangent and root while the lens and the viewport stay as they are.
dg_guard dg_recall_guard(dg_guard_memo *memo, const dg_lens *lens, double aspect,
                         const dg_collision_def *collision);

/// The radius that solvers sweep.
static inline double dg_guard_reach(const dg_guard *guard) { return guard->radius + guard->margin; }

/// A little less, for a boom that has just been turned to slide along a wall.
static inline double dg_guard_grazing_reach(const dg_guard *guard) {
    return guard->radius + 0.6 * guard->margin;
}

static inline bool dg_guard_fits(dg_prober *prober, const dg_guard *guard, vec3 eye) {
    return dg_probe_overlap(prober, DG_PURPOSE_GUARD, eye, guard->radius).result == DG_QUERY_CLEAR;
}

#endif
