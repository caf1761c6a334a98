// What a rig asks for in one frame, before safety. In the core's space.
#ifndef DG_COLLISION_SHOT_H
#define DG_COLLISION_SHOT_H

#include "base/sample.h"
#include "math/vec3.h"

#include <dollygrip/rig.h>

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
    /// Above 0 on the way to or from an orthographic lens, which is 1; and the depth at which sizes
    /// then hold, if there is no subject.
    double flatness, flat_depth;
    /// For an eye that stands too far back to hear from: how far before the subject the listener
    /// is. 0 for any other.
    double ear_depth;
} dg_shot;

typedef struct dg_lens_pose {
    vec3 eye;
    quat rotation;
    dg_lens lens;
} dg_lens_pose;

/// The pose after collision, and before effects.
typedef struct dg_safe_pose {
    vec3 eye;
    quat rotation;
    dg_lens lens;
    bool at_rest;
    /// What walls left of the shot's flatness, and above 0 whenever that is.
    double flatness;
    /// How far the eye is behind the listener.
    double setback;
} dg_safe_pose;

/// How far a point is in front of an eye, along its line of sight.
static inline double dg_depth_of(vec3 point, vec3 eye, quat rotation) {
    return vec3_dot(vec3_sub(point, eye), quat_forward(rotation));
}

/// What a view fails to show: a target's id, and DG_LOST_ bits. All zeros when it shows everything.
typedef struct dg_offscreen {
    uint64_t target;
    uint32_t edges;
} dg_offscreen;

/// A lens is published in floats, so a fit holds only to this share.
#define DG_FIT_SLACK 1e-5

/// In the view's axes, from the point that the view is composed about.
typedef struct dg_fit_sphere {
    vec3 centre;
    double radius;
} dg_fit_sphere;

/// The DG_LOST_ bits of the edges of a lens's view that a sphere, given from the eye, reaches past.
uint32_t dg_edges_crossed(const dg_lens *lens, double aspect, dg_fit_sphere sphere);

/// The same for the four sides of a rectangle on screen, which has none along an axis where its
/// `reach` from `home` is 0. The sphere is in front of the eye.
uint32_t dg_sides_crossed(const dg_lens *lens, double aspect, dg_fit_sphere sphere, dg_place home,
                          dg_place reach);

/// How much of the screen, from -1 to 1, a sphere takes up beyond its centre when it touches the
/// line at `edge`. `stretch` is the aspect along x, and 1 along y.
double dg_radius_on_screen(const dg_lens *lens, double stretch, double depth, double radius,
                           double edge);

/// The DG_LOST_ bits of the edges that the shot's subject is past from this pose: those of the view
/// or, if it is on screen, of its hard limit. 0 for a shot with no subject.
uint32_t dg_subject_edges(const dg_shot *shot, vec3 eye, quat rotation, double aspect);

/// How much to fade a subject that is this far from the eye.
double dg_subject_fade(const dg_fade_def *def, double distance);

void dg_warp_shot(const dg_rigid *warp, dg_shot *shot);

/// The most radians that a share of re-aiming turns the view.
static inline double dg_most_reaim(double share) { return 8 * share; }

/// The shot's rotation, turned by `share` of what would give the subject its old place on screen,
/// and further if the subject would otherwise near the edge. A share of 0 never turns.
quat dg_reaim(const dg_shot *shot, vec3 eye, vec3 pivot_shift, double share);

static inline vec3 dg_bounds_clamp(const dg_bounds_def *bounds, vec3 eye) {
    return bounds->enabled ? vec3_min(vec3_max(eye, bounds->min), bounds->max) : eye;
}

#endif
