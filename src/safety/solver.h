// The safety solver: from the shot that the rigs ask for to an eye that may be published.
// solver.c runs the steps declared here, each of which has its own file.
#ifndef DG_SAFETY_SOLVER_H
#define DG_SAFETY_SOLVER_H

#include "math/damping.h"
#include "rig/shot.h"
#include "safety/guard.h"

/// How the shot has been moving.
typedef struct dg_motion {
    quat rotation;
    /// Radians a second, lightly smoothed.
    double yaw_rate, pitch_rate;
    /// The subject's speed along up.
    double rise;
} dg_motion;

/// The boom's length over time.
typedef struct dg_extension {
    double length, speed;
    /// The length that the rig asked for, and the one that the boom is heading for.
    double full_length, goal;
    /// Seconds until the goal may rise again.
    double wait;
    /// The share of the full length that is no zoom of the rig's but lost length coming back, as in
    /// a blend from a squeezed pose. Only the spring releases it.
    double withheld;
} dg_extension;

/// The length that a distance policy has left the boom, while that is eased.
typedef struct dg_policy_hold {
    bool is_holding;
    double length, speed;
    /// Seconds until it may grow.
    double wait;
} dg_policy_hold;

/// What the solver remembers. It belongs to the director and not to a rig, so it carries on
/// unbroken through a blend.
typedef struct dg_safety_state {
    /// The last eye, unless this frame is a cut. It may have been placed without a scene.
    bool has_eye;
    vec3 eye;
    /// False when the last frame left no boom to continue from, and the rest is zero.
    bool continues;
    /// The boom that led to the eye, and the pivot at that time.
    vec3 root, direction, pivot;
    /// Something lay between the body and the pivot.
    bool ducking;
    uint64_t scene_revision;
    /// The share of the shoulder offset that is in use.
    double shoulder_share;
    dg_motion motion;
    dg_extension extension;
    /// dg_solver's bend, in the shot's own frame, so that it turns with the view.
    dg_damped_vec3 bend;
    /// From 0 to 1: staggers the times that anticipation probes.
    double phase;
    dg_policy_hold policy;
} dg_safety_state;

/// The straight part of the arm, from a root near the pivot towards the eye.
typedef struct dg_boom {
    vec3 root;
    /// The free radius around the root, as far as it was looked for.
    double root_room;
    /// The unit direction that the rig wants, and the one after bending.
    vec3 axis, direction;
    double full_length;
    /// How far along it the guard has been swept clear: the eye's place.
    double length;
} dg_boom;

/// The way that the root is expected to go.
typedef struct dg_course {
    vec3 heading;
    double speed;
    /// How far it can go before a wall stops it.
    double room;
} dg_course;

/// How long the boom may be, given what is coming.
typedef struct dg_outlook {
    /// The length from which it can still get in comfortably.
    double comfortable;
    /// The length that is free at the soonest time looked at.
    double imminent;
} dg_outlook;

typedef struct dg_solver {
    const dg_shot *shot;
    const dg_rig_def *def;
    dg_guard guard;
    /// NULL when the camera does not collide.
    dg_prober *prober;
    /// The step to advance by, and the time that really passed, which is longer after a hitch.
    double dt, elapsed;
    dg_safety_state *state;

    dg_boom boom;
    dg_course course;
    /// The boom points along `axis + bend.value`, so a bend is the tangent of its angle. Its goal
    /// is where steering would have it rest.
    dg_damped_vec3 bend;
    double bend_limit;

    /// The result.
    vec3 eye;
    /// How far the pivot had to be moved to give the boom room.
    vec3 pivot_shift;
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

static inline vec3 dg_bent_direction(const dg_boom *boom, vec3 bend) {
    return vec3_direction(vec3_add(boom->axis, bend), boom->axis);
}

/// From 0 for a boom that can bend all it needs to, to 1 for one that cannot bend at all.
static inline double dg_straightness(const dg_solver *solver) {
    const double ample_bend = 30 * DG_DEGREE;
    return dg_max(1 - solver->def->bend.limit / ample_bend, 0);
}

static inline double dg_turn_rate(const dg_solver *solver) {
    const dg_motion *motion = &solver->state->motion;
    return sqrt(motion->yaw_rate * motion->yaw_rate + motion->pitch_rate * motion->pitch_rate);
}

/// root.c: finds the root and points the boom. False when the guard fits nowhere near the pivot.
bool dg_root_boom(dg_solver *solver);

/// steering.c: sets the bend's goal. Returns whether anything is near the unbent boom.
bool dg_steer(dg_solver *solver);

/// bend.c: moves the bend between the state and the solver.
void dg_load_bend(dg_solver *solver);
void dg_store_bend(const dg_solver *solver);

/// bend.c: pushes the boom aside from a contact that is about to happen.
void dg_cushion_boom(dg_solver *solver);

/// bend.c: advances the bend towards its goal, and points the boom.
void dg_relax_bend(dg_solver *solver);

/// bend.c: bends the boom round a contact that is nearer than `length`, where that moves the eye
/// less than shortening would. `shortest` is the least length that would not be a lurch. Returns
/// how much of `length` is then free.
double dg_bend_round(dg_solver *solver, dg_contact contact, double length, double shortest);

/// bend.c: bends the boom back to the last eye, if it is then clear, and the eye's path to it too.
bool dg_bend_back(dg_solver *solver);

/// anticipation.c: looks at where the boom will soon be.
dg_outlook dg_anticipate(dg_solver *solver);

/// boom.c: carries the last length over to this frame's rig.
void dg_carry_length(dg_solver *solver);

/// boom.c: sets the boom's length, smoothly if it can, or as long as is free with no history.
void dg_extend_boom(dg_solver *solver, dg_outlook outlook);
void dg_snap_boom(dg_solver *solver);

/// boom.c: tells the boom's history where the eye really ended up.
void dg_settle_length(dg_solver *solver);

/// see_through.c: how long the boom can grow before the eye backs into a see-through body.
double dg_room_before_see_through(dg_solver *solver);

/// see_through.c: shortens the boom for bodies that keep the eye out but do not block the view.
void dg_avoid_see_through(dg_solver *solver);

/// path.c: whether the eye can go straight from the last one to `eye`.
bool dg_eye_can_reach(dg_solver *solver, vec3 eye);

/// path.c: shortens the boom until the eye can get to its tip. False, with the boom as it was, when
/// it cannot.
bool dg_clear_eye_path(dg_solver *solver);

/// fallback.c: takes the nearest place inside the bounds to the boom's tip, if it has no fault.
bool dg_slide_along_bounds(dg_solver *solver);

/// fallback.c: chooses an eye when the boom's tip is not valid.
bool dg_fall_back(dg_solver *solver);

/// The layers that stop the whole boom, and those that keep out only the eye.
static inline uint32_t dg_solid_layers(const dg_rig_def *def) {
    return def->collision.mask & def->visibility.mask;
}
static inline uint32_t dg_see_through_layers(const dg_rig_def *def) {
    return def->collision.mask & ~def->visibility.mask;
}

#endif
