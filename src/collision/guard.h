// The guard: a sphere that holds the near plane, and all that is as near to the eye.
#ifndef DG_COLLISION_GUARD_H
#define DG_COLLISION_GUARD_H

#include "collision/shot.h"
#include "scene/scene_query.h"

#include <dollygrip/rig.h>

typedef struct dg_guard {
    /// Nothing may come within this of the centre of a published view's guard.
    double radius;
    /// Solvers keep this much further away, so that a query's error cannot fail the last check.
    double margin;
    /// How far the centre is in front of the eye, and the way there.
    double lead;
    vec3 ahead;
} dg_guard;

/// Around the eye, so that it holds the near plane however the view turns.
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

/// Moves a guard from around the eye towards the near plane, where it is smaller.
dg_guard dg_lead_guard(dg_guard guard, const dg_shot *shot, const dg_rig_def *def, double lead);

/// The lead for a shot's boom, which is at least `least`, and the least that makes a guard around
/// the eye as small as `radius`. Both are 0 if safety may turn the view.
double dg_lead_for_boom(const dg_guard *guard, const dg_shot *shot, const dg_rig_def *def,
                        double least);
double dg_lead_for_room(const dg_guard *guard, const dg_shot *shot, const dg_rig_def *def,
                        double radius);

/// The radius that solvers sweep.
static inline double dg_guard_reach(const dg_guard *guard) { return guard->radius + guard->margin; }

/// A little less, for a boom that has just been turned to slide along a wall.
static inline double dg_guard_grazing_reach(const dg_guard *guard) {
    return guard->radius + 0.6 * guard->margin;
}

static inline bool dg_guard_fits(dg_scene_query *scene_query, const dg_guard *guard, vec3 eye) {
    return dg_probe_overlap(scene_query, DG_PURPOSE_GUARD, vec3_add(eye, guard->ahead),
                            guard->radius)
               .result == DG_QUERY_CLEAR;
}

// depenetrate.c: depenetration: moving a point the least distance that gives it room.

/// The most queries that dg_depenetrate makes.
enum { DG_ROOM_QUERIES = 5 };

typedef struct dg_room {
    vec3 centre;
    /// The distance from `centre` to the nearest surface, up to the radius that was wanted.
    double radius;
    /// The same at the starting point. Not positive when that was inside something.
    double radius_at_start;
} dg_room;

/// The roomiest point found near `start`, which is `start` itself when a sphere of radius `wanted`
/// fits there. Unless `start` is inside something, no surface lies between the two.
dg_room dg_depenetrate(dg_scene_query *scene_query, dg_query_purpose purpose, vec3 start,
                       double wanted);

#endif
