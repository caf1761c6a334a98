// The rows for keeping up with a subject and framing it, and for the recipes that do little else.
#include "def/rows.h"

static const char *const TELEPORT_POLICIES[] = {"snap", "keep-offset"};
static const char *const DAMPINGS[] = {"exponential", "spring"};
static const char *const FOLLOW_FRAMES[] = {"world", "heading", "no-roll", "full", "leash"};
static const char *const IGNORED_AXES[] = {"none", "vertical", "sideways", "forward"};

// clang-format off
static const dg_field FRAMING_FIELDS[] = {
    NUMBER(follow.pivot_height, LENGTH, -1e4, 1e4, 1.5,
           "The pivot's height above the target, along the target's up."),
    VECTOR(follow.pivot_offset, 1e4, "A further offset of the pivot that turns with the target."),
    NUMBER(follow.half_life, TIME, 0, 60, 0,
           "Time for the pivot to close half its gap to the target. 0 is rigid."),
    CHOICE(follow.damping, DAMPINGS, DG_DAMPING_EXPONENTIAL,
           "Exponential responds at once; a spring starts gently."),
    CHOICE(follow.frame, FOLLOW_FRAMES, DG_FOLLOW_WORLD,
           "The axes of the lag, and of a follow or chase camera's place."),
    NUMBER(follow.lag_sideways, NONE, 0, 100, 1, "A factor on the half-life from side to side."),
    NUMBER(follow.lag_vertical, NONE, 0, 100, 1, "A factor on the half-life up and down."),
    NUMBER(follow.lag_forward, NONE, 0, 100, 1, "A factor on the half-life forwards and back."),
    NUMBER(follow.max_lag, LENGTH, 0, 1e6, 0,
           "The furthest that the pivot may trail the target. 0 is no limit."),
    NUMBER(follow.turn_half_life, TIME, 0, 60, 0,
           "Time for the axes to close half their angle to the target's. 0 is rigid."),
    FLAG(follow.lock_sideways, false, "Holds the pivot at the lock point along the right axis."),
    FLAG(follow.lock_vertical, false, "Holds the pivot at the lock point along the up axis."),
    FLAG(follow.lock_forward, false, "Holds the pivot at the lock point along the forward axis."),
    POINT(follow.lock_point, 0, 0, 0, "Where the locked axes hold the pivot."),
    NUMBER(follow.teleport_distance, LENGTH, 0, 1e9, 10,
           "A target that lands this far from where it was heading causes a cut. 0 never does."),
    CHOICE(follow.on_teleport, TELEPORT_POLICIES, DG_TELEPORT_SNAP,
           "Whether a teleport settles the camera on the target, or carries its lag along."),

    NUMBER(framing.x, NONE, 0, 1, 0.5, "Where the subject sits, from the viewport's left."),
    NUMBER(framing.y, NONE, 0, 1, 0.5, "Where the subject sits, from the viewport's top."),
    NUMBER(framing.dead_width, NONE, 0, 2, 0,
           "The share of the width in which the subject moves and the view does not."),
    NUMBER(framing.dead_height, NONE, 0, 2, 0, "The same for the height."),
    NUMBER(framing.soft_width, NONE, 0, 2, 0,
           "The share of the width beyond which the view tries ever harder to keep up."),
    NUMBER(framing.soft_height, NONE, 0, 2, 0, "The same for the height."),
    NUMBER(framing.hard_width, NONE, 0, 2, 0,
           "The share of the width that the subject never leaves. 0 is the viewport's edge or, "
           "with no soft zone, no limit."),
    NUMBER(framing.hard_height, NONE, 0, 2, 0, "The same for the height."),
    NUMBER(framing.half_life, TIME, 0, 60, 0,
           "Time for the view to bring the subject half way back to the dead zone."),
    FLAG(framing.fit_radius, false,
         "Keeps the whole sphere of the target's radius on screen and inside the limits."),

    NUMBER(look_ahead.time, TIME, 0, 10, 0, "Frames where the subject will be after this long."),
    NUMBER(look_ahead.max_distance, LENGTH, 0, 1e6, 3, "The longest lead."),
    NUMBER(look_ahead.half_life, TIME, 0, 60, 0.3, "Smooths the velocity that it leads by."),
    CHOICE(look_ahead.ignore, IGNORED_AXES, DG_IGNORE_VERTICAL,
           "Movement along this axis gives no lead."),

    {ROW(trail.offset, VECTOR, "From the pivot to a follow camera, in the follow axes."),
     RANGE(LENGTH, -1e6, 1e6), .default_value = {0, 2, 5}},
    FLAG(trail.watch_look_at, false, "Looks at the look_at target instead of the followed one."),

    NUMBER(chase.distance, LENGTH, 0, 1e6, 6, "How far behind the pivot the eye is, at rest."),
    NUMBER(chase.height, LENGTH, -1e6, 1e6, 1.6, "How far above the pivot the eye is, at rest."),
    NUMBER(chase.look_distance, LENGTH, 0, 1e6, 5, "Aims this far in front of the pivot."),
    NUMBER(chase.top_speed, SPEED, 1e-3, 1e6, 40, "The speed at which the gains are added in full."),
    NUMBER(chase.distance_gain, LENGTH, -1e6, 1e6, 1.5, "Added to the distance at top speed."),
    NUMBER(chase.height_gain, LENGTH, -1e6, 1e6, 0.3, "Added to the height at top speed."),
    NUMBER(chase.fov_gain, ANGLE, DEG(-90), DEG(90), DEG(12),
           "Added to the field of view at top speed."),
    NUMBER(chase.speed_half_life, TIME, 0, 60, 0.25,
           "Smooths the speed that drives the gains and the prediction."),
    NUMBER(chase.prediction, TIME, 0, 2, 0,
           "Follows where the target will be after this long, which takes up lag."),

    FLAG(first_person.socket, false,
         "Fixes the eye rigidly to the target, and turns the aim with it, as in a cockpit."),
};
// clang-format on

const dg_rows dg_framing_rows = {FRAMING_FIELDS, COUNT_OF(FRAMING_FIELDS)};
