// The safety solver: from the shot that the rigs ask for to an eye that may be published.
// solver.c runs the steps declared here, each of which has its own file.
#ifndef DG_COLLISION_SOLVER_H
#define DG_COLLISION_SOLVER_H

#include "collision/guard.h"
#include "collision/shot.h"
#include "math/damping.h"

#ifdef DG_TUNING
#define DG_TUNED(name, value) extern double name;
#else
#define DG_TUNED(name, value) static const double name = value;
#endif
#include "collision/tuned.h"

/// How the view has been turning.
typedef struct dg_motion {
    quat rotation;
    /// Radians a second, lightly smoothed.
    double yaw_rate, pitch_rate;
    /// From 0 to 1: how much a flick is expected.
    double wariness;
    /// The length that the last frame's whisker took from the boom, and whether it was to the left.
    double whisker;
    bool felt_left;
} dg_motion;

/// A spot on a wall, which is watched to learn whether the scene is travelling with the subject.
typedef struct dg_landmark {
    bool is_known;
    vec3 point, normal;
    /// The share of the subject's travel that the walls around it make too.
    double riding;
} dg_landmark;

/// The root's way under a low roof.
typedef struct dg_crouch {
    /// How far the root is from the pivot, towards the body.
    double depth;
    /// Where the body was when a roof was last looked for.
    vec3 body;
    /// The pivot came up through the surface, and for these seconds there has been no floor.
    bool has_risen;
    double floating;
    /// A point of a surface that the subject can pass through, such as water.
    bool knows_surface;
    vec3 surface;
} dg_crouch;

/// The pose that the input has stayed near. Once it has for a while, the boom is solved for this.
typedef struct dg_rest {
    double seconds;
    vec3 pivot, eye, shoulder;
    quat rotation;
    /// How far the input has lately dragged the pose, in units of the slack that it is allowed.
    double dragged;
    /// The boom has all but stopped; and input has crept on since, so that it is held from going to
    /// the length that is wanted.
    bool is_settled, is_held;
    double wanted;
    /// The boom has stopped changing, and its sweep gets this far.
    bool is_asleep;
    double free;
} dg_rest;

/// The boom's length over time.
typedef struct dg_extension {
    double length, speed;
    /// The length that the rig asked for, and the one that the boom is heading for.
    double full_length, goal;
    /// Seconds until the goal may rise again.
    double wait;
    /// The same, after something has driven into the boom.
    double patience;
    /// How fast the input was moving the boom when the goal last fell.
    double sway;
    /// It is staying in for the next of a row of obstacles.
    bool is_in_row;
    /// The share of the full length that is no zoom of the rig's but lost length coming back, as in
    /// a blend from a squeezed pose. Only the spring releases it.
    double withheld;
    /// The guard's, which the lengths fall short of the eye's by.
    double lead;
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
typedef struct dg_boom_state {
    /// The last eye, unless this frame is a cut. It may have been placed without a scene.
    bool has_eye;
    vec3 eye;
    /// False when the last frame left no boom to continue from, and the rest is zero.
    bool continues;
    /// The boom that led to the eye, and the pivot at that time.
    vec3 root, direction, pivot;
    /// The solver's own results for it.
    vec3 pivot_shift;
    uint32_t quality;
    dg_crouch crouch;
    dg_landmark landmark;
    dg_rest rest;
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
} dg_boom_state;

/// Metres a second, for a person: the most that is taken for motion and not for a jump.
#define DG_JUST_NO_POP 29.0

/// The straight part of the arm, from a root near the pivot towards the eye.
typedef struct dg_boom {
    vec3 root;
    /// The free radius around the root, as far as it was looked for.
    double root_room;
    /// The unit direction that the rig wants, and the one after bending.
    vec3 axis, direction;
    double full_length;
    /// How far along it the guard has been swept clear: the place of the guard's centre.
    double length;
    /// If this is less, then beyond it only the line of sight and the eye itself are clear.
    double fat_length;
} dg_boom;

/// The way that the root is expected to go.
typedef struct dg_predicted_travel {
    vec3 heading;
    double speed;
    /// How far it can go before a wall stops it or turns it aside, and its velocity after that.
    double room;
    vec3 onward;
    /// How far it must crouch then, if the wall is a lintel that the body passes under.
    double crouch;
} dg_predicted_travel;

/// How long the boom may be, given what is coming.
typedef struct dg_predicted_length {
    /// The length from which it can still get in comfortably.
    double comfortable;
    /// The speeds at which it should come in, and must if it is not to snap.
    double haste, need;
} dg_predicted_length;

/// The least that the boom's length can be in this frame.
typedef struct dg_least_lengths {
    double without_lurch, without_pop;
} dg_least_lengths;

typedef struct dg_solver {
    const dg_shot *shot;
    const dg_rig_def *def;
    dg_guard guard;
    double aspect;
    /// NULL when the camera does not collide.
    dg_scene_query *scene_query;
    /// The step to advance by, and the time that really passed, which is longer after a hitch.
    double dt, elapsed;
    dg_boom_state *state;
    /// The scene query's count when the root had been found.
    uint32_t queries_at_root;

    /// The subject's, where a person's is 1.
    double size;
    /// The shot is the state's `rest`, and nothing is coming.
    bool rests;
    /// How far the input has dragged that shot's eye in this frame, and whether it did lately too.
    double crept;
    bool creeps_steadily;

    dg_boom boom;
    dg_predicted_travel travel;
    /// The rates at which the view is expected to go on turning.
    double yaw_rate, pitch_rate;
    /// The radians that are left of a turn that is slowing to a stop, and otherwise infinite.
    double yaw_left;
    /// The boom points along `axis + bend.value`, so a bend is the tangent of its angle. Its goal
    /// is where steering would have it rest.
    dg_damped_vec3 bend;
    double bend_limit;
    /// How far the subject may be from the middle of the screen, as tangents.
    dg_place frame;
    /// How far the boom's own sweep got.
    double free;
    /// A body has moved onto the last frame's boom.
    bool is_struck;
    /// Its goal is all the length that it is allowed.
    bool is_content;

    /// The result.
    vec3 eye;
    /// How far the pivot had to be moved to give the boom room, and the part of that under a roof.
    vec3 pivot_shift, duck;
    /// The eye could not get there from the last one.
    bool cut;
    /// DG_QUALITY_ bits.
    uint32_t quality;
} dg_solver;

/// Sets `eye`, `cut` and `quality`, and advances the state. False when no valid eye was found. The
/// result means nothing if the scene query has a problem.
bool dg_solve(dg_solver *solver);

/// The bend is kept in the shot's own frame, and needs no carrying.
void dg_warp_boom(const dg_rigid *warp, dg_boom_state *state);

/// solver.c: asks the scene's distance policy, if it has one. Where that shortens the solver's
/// shot, the solver is pointed at `room`, which may be the shot that it has.
void dg_apply_distance_policy(dg_solver *solver, dg_scene_query *scene_query, const dg_scene *scene,
                              dg_shot *room);

/// The eye whose guard is at the boom's tip.
static inline vec3 dg_eye_on_boom(const dg_solver *solver) {
    const dg_boom *boom = &solver->boom;
    return vec3_along(vec3_sub(boom->root, solver->guard.ahead), boom->direction, boom->length);
}

/// The length that the boom is taken to have when the eye is not on it.
static inline double dg_length_to(const dg_solver *solver, vec3 eye) {
    return dg_min(vec3_distance(vec3_add(eye, solver->guard.ahead), solver->boom.root),
                  solver->boom.full_length);
}

static inline vec3 dg_bent_direction(const dg_boom *boom, vec3 bend) {
    return vec3_direction(vec3_add(boom->axis, bend), boom->axis);
}

static inline double dg_turn_rate(const dg_solver *solver) {
    return sqrt(solver->yaw_rate * solver->yaw_rate + solver->pitch_rate * solver->pitch_rate);
}

static inline bool dg_scene_has_changed(const dg_solver *solver) {
    return solver->scene_query->scene->revision != solver->state->scene_revision;
}

/// Whether there are queries for a step that only smooths. A host's physics must not see a spike
/// in a bad frame, so the boom keeps to 16, of which this leaves some for the root, the path and
/// the guard.
static inline bool dg_can_spend(const dg_solver *solver, uint32_t queries) {
    return solver->scene_query->used - solver->queries_at_root + queries <= 11;
}

/// rest.c: sets `rests`. If it is true, the solver's shot is replaced by one in `room`.
void dg_notice_rest(dg_solver *solver, dg_shot *room);

/// rest.c: takes up the last boom as it was, if it is asleep and its sweep gives the same answer.
bool dg_stay_asleep(dg_solver *solver);

/// rest.c: notes whether the boom is the last frame's.
void dg_notice_sleep(dg_solver *solver);

/// rest.c: the way from the eye of the resting shot to that of the real one.
vec3 dg_stir_of(const dg_solver *solver, const dg_shot *real);

/// rest.c: moves a held boom by no more than the input calls for. False if it is not held.
bool dg_creep(dg_solver *solver);

/// crouch.c: how far towards the body the root must be. `room` is that around the pivot.
vec3 dg_crouch_under_roof(dg_solver *solver, double room, double clearance);

/// forecast.c: finds how much of the subject's travel is that of a vehicle around it.
void dg_watch_landmark(dg_solver *solver, vec3 heading);

/// forecast.c: offers a contact that depends on that travel, to be watched.
void dg_offer_landmark(dg_solver *solver, const dg_contact *contact);

/// forecast.c: the same for what the boom will meet in `time`, at a distance along it. Its side
/// shows nothing of its motion, so this looks for its front.
void dg_seek_landmark(dg_solver *solver, double distance, double time);

/// root.c: finds the root and points the boom. False when the guard fits nowhere near the pivot.
bool dg_root_boom(dg_solver *solver);

/// bend.c: sets the bend's goal. Returns whether anything is near the unbent boom.
bool dg_steer(dg_solver *solver);

/// bend.c: moves the bend between the state and the solver.
void dg_load_bend(dg_solver *solver);
void dg_store_bend(const dg_solver *solver);

/// bend.c: pushes the boom aside from a contact that is about to happen.
void dg_cushion_boom(dg_solver *solver);

/// bend.c: advances the bend towards its goal, and points the boom.
void dg_relax_bend(dg_solver *solver);

/// bend.c: bends the boom round a contact that is nearer than `length`, where that moves the eye
/// less than shortening would. Returns how much of `length` is then free.
double dg_bend_round(dg_solver *solver, dg_contact contact, double length, dg_least_lengths least);

/// bend.c: bends the boom back to the last eye, if it is then clear, and the eye's path to it too.
bool dg_bend_back(dg_solver *solver);

/// bend.c: keeps a bend from taking the subject off the screen, or further off than it already is.
vec3 dg_limit_bend(const dg_solver *solver, vec3 bend);

/// bend.c: the tangent by which the boom can still bend to a side.
double dg_bend_left(const dg_solver *solver, vec3 side);

/// anticipation.c: raises an predicted length's speeds for a contact that is `time` away.
void dg_hurry_for(const dg_solver *solver, const dg_contact *contact, double time,
                  dg_predicted_length *predicted_length);

/// anticipation.c: whether another obstacle is about to pass where the last one held the boom.
bool dg_row_goes_on(dg_solver *solver);

/// anticipation.c: the length that is free where the bend will settle.
double dg_length_at_rest(dg_solver *solver);

/// anticipation.c: looks at where the boom will soon be.
dg_predicted_length dg_anticipate(dg_solver *solver);

/// boom.c: carries the last length over to this frame's rig.
void dg_carry_length(dg_solver *solver);

/// boom.c: sets the boom's length, smoothly if it can, or as long as is free with no history.
void dg_extend_boom(dg_solver *solver, dg_predicted_length predicted_length);
void dg_snap_boom(dg_solver *solver);

/// boom.c: tells the boom's history where the eye really ended up.
void dg_settle_length(dg_solver *solver);

/// boom.c: how long the boom can grow before the eye backs into a see-through body.
double dg_room_before_see_through(dg_solver *solver);

/// boom.c: shortens the boom for bodies that keep the eye out but do not block the view.
void dg_avoid_see_through(dg_solver *solver);

/// path.c: whether the eye can go straight from the last one to `eye`.
bool dg_eye_can_reach(dg_solver *solver, vec3 eye);

/// path.c: shortens the boom until the eye can get to its tip. False, with the boom as it was, when
/// it cannot.
bool dg_clear_eye_path(dg_solver *solver);

/// path.c: brings the eye in along the last boom, if this frame's would make it jump or cut.
bool dg_trail_behind(dg_solver *solver, bool is_reachable);

/// fallback.c: takes the nearest place inside the bounds to the stirred tip, if it has no fault.
bool dg_slide_along_bounds(dg_solver *solver, vec3 stir);

/// fallback.c: chooses an eye when the boom's tip is not valid.
bool dg_fall_back(dg_solver *solver);

/// The layers that stop the whole boom, and those that keep out only the eye.
static inline uint32_t dg_solid_layers(const dg_rig_def *def) {
    return def->collision.mask & def->visibility.mask;
}
static inline uint32_t dg_see_through_layers(const dg_rig_def *def) {
    return def->collision.mask & ~def->visibility.mask;
}

/// Along the whole boom, as it is now bent.
static inline dg_contact dg_sweep_boom(dg_solver *solver, double radius) {
    const dg_boom *boom = &solver->boom;
    return dg_probe_sweep(solver->scene_query, DG_PURPOSE_BOOM, boom->root, boom->direction,
                          boom->full_length, radius);
}

// forecast.c: where the boom will be shortly, if the subject and the view carry on as they are.

typedef struct dg_forecast {
    vec3 root;
    /// From the boom's present directions to their future ones.
    quat turn;
    /// The root is under a lintel, at a height that is only a guess.
    bool crouches;
} dg_forecast;

/// Updates the state's motion, and sets the solver's travel and rates.
void dg_measure_motion(dg_solver *solver);

/// Seconds to look ahead. A long boom has further to come in, and no more speed to do it with.
double dg_horizon(const dg_solver *solver);

/// A turn by 2 atan(angle / 2). It needs no trigonometry, and it levels off short of half a turn,
/// so that a violent flick is not expected to come all the way round.
static inline quat dg_saturating_turn(vec3 axis, double angle) {
    vec3 half = vec3_scale(axis, angle / 2);
    return (quat){half.x, half.y, half.z, 1};
}

/// The turn rates are multiplied by the gains.
static inline dg_forecast dg_forecast_at(const dg_solver *solver, double time, double yaw_gain,
                                         double pitch_gain) {
    const dg_predicted_travel *travel = &solver->travel;
    double turn = dg_clamp(yaw_gain * solver->yaw_rate * time, -solver->yaw_left, solver->yaw_left);
    quat both = dg_saturating_turn(solver->shot->up, turn);
    if (solver->pitch_rate != 0)
        both = quat_mul(both, dg_saturating_turn(quat_right(solver->shot->rotation),
                                                 pitch_gain * solver->pitch_rate * time));
    double way = travel->speed * time;
    vec3 root = vec3_along(solver->boom.root, travel->heading, dg_min(way, travel->room));
    if (way > travel->room)
        root = vec3_along(vec3_along(root, travel->onward, time - travel->room / travel->speed),
                          solver->shot->up, -travel->crouch);
    return (dg_forecast){root, turn == 0 && solver->pitch_rate == 0 ? both : quat_normalize(both),
                         way > travel->room && travel->crouch > 0};
}

/// A probe radius as near to `wanted` as can start from a forecast root without touching anything.
static inline double dg_probe_radius(const dg_solver *solver, double wanted) {
    return dg_clamp(wanted, 0, dg_max(solver->boom.root_room - solver->guard.margin / 2, 0));
}

#endif
