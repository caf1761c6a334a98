// What a rig asks for in one frame, before safety. In the core's space.
#ifndef DG_COLLISION_SHOT_H
#define DG_COLLISION_SHOT_H

#include "math/quat.h"

#include <dollygrip/lens.h>

/// A place on screen, from -1 to 1 rightwards and upwards.
typedef struct dg_place {
    double x, y;
} dg_place;

typedef struct dg_shot {
    vec3 eye;
    quat rotation;
    dg_lens lens;
    /// The direction that keeps the horizon level.
    vec3 up;

    /// Where the boom hangs from. It is undamped, since a lagging point may be inside a wall. A
    /// rig with no boom puts it at the eye.
    vec3 pivot;
    /// A point inside the subject that the pivot must be joined to; the pivot, when there is none.
    vec3 body;
    /// How the pivot is moving through the scene around it.
    vec3 velocity;
    /// The sideways part of the way from the pivot to the eye, and how much of it shrinks with the
    /// boom.
    vec3 shoulder;
    double shoulder_shrink;

    /// The point that the shot is of, if it has one.
    bool has_subject;
    vec3 subject;
    quat subject_rotation;
    /// Where it belongs on screen, and how far from there it is promised to stay; 0 for no promise.
    dg_place home, hard_limit;
    /// The eye is the subject's own, so the subject should not be drawn.
    bool is_inside_subject;
    /// The subject is on the target with this id, and not a group's centre or a control's focus.
    bool subject_is_target;
    uint64_t subject_id;
    /// The radius of the sphere around the subject that is to be kept in view.
    double subject_radius;
    /// 1 for a camera that watches its subject from a place of its own, with no boom; 0 for any
    /// other; and between the two in a blend.
    double mounted;
} dg_shot;

/// What a view fails to show: a target's id, and DG_LOST_ bits. All zeros when it shows everything.
typedef struct dg_offscreen {
    uint64_t target;
    uint32_t edges;
} dg_offscreen;

#endif
