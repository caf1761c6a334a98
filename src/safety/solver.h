// The safety solver: from the shot that the rigs ask for to an eye that may be published.
// solver.c runs the steps declared here, each of which has its own file.
#ifndef DG_SAFETY_SOLVER_H
#define DG_SAFETY_SOLVER_H

#include "rig/shot.h"
#include "safety/guard.h"

/// What the solver remembers. It belongs to the director and not to a rig, so it carries on
/// unbroken through a blend.
typedef struct dg_safety_state {
    /// False when there is no last frame to continue from.
    bool continues;
    /// The last safe eye, the point that its boom started from, and the pivot at that time.
    vec3 eye, root, pivot;
    uint64_t scene_revision;
    /// The share of the shoulder offset that is in use.
    double shoulder_share;
    /// The boom's length, and the length that was asked for.
    double length, full_length;
    /// Seconds until the boom may grow again.
    double wait;
} dg_safety_state;

/// The straight part of the arm, from a root near the pivot towards the eye that the rig wants.
typedef struct dg_boom {
    vec3 root;
    /// The free radius around the root, as far as it was looked for.
    double root_room;
    vec3 direction;
    double full_length;
    /// How far along it the guard has been swept clear: the eye's place.
    double length;
} dg_boom;

typedef struct dg_solver {
    const dg_shot *shot;
    const dg_collision_def *collision;
    const dg_bounds_def *bounds;
    dg_guard guard;
    /// NULL when the camera does not collide.
    dg_prober *prober;
    double dt;
    dg_safety_state *state;

    dg_boom boom;
    /// The result.
    vec3 eye;
    /// The eye could not get there from the last one.
    bool cut;
    /// DG_QUALITY_ bits.
    uint32_t quality;
} dg_solver;

/// Sets `eye`, `cut` and `quality`, and advances the state. False when no valid eye was found. The
/// result means nothing if the prober has a problem.
bool dg_solve(dg_solver *solver);

static inline vec3 dg_boom_tip(const dg_boom *boom) {
    return vec3_along(boom->root, boom->direction, boom->length);
}

/// root.c: finds the root and points the boom. False when the guard fits nowhere near the pivot.
bool dg_root_boom(dg_solver *solver);

/// boom.c: sets the boom's length.
void dg_extend_boom(dg_solver *solver);

/// path.c: whether the eye can go straight from the last one to `eye`.
bool dg_eye_can_reach(dg_solver *solver, vec3 eye);

/// path.c: shortens the boom until the eye can get to its tip. False, with the boom as it was, when
/// it cannot.
bool dg_clear_eye_path(dg_solver *solver);

/// fallback.c: chooses an eye when the boom's tip is not valid, or is valid but out of reach.
bool dg_fall_back(dg_solver *solver, bool tip_is_valid);

#endif
