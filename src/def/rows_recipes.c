// The recipes, and the rows of every field that only some of them read. A new recipe is a line of
// RECIPE_LIST, and rows marked ONLY for its own fields.
#include "base/lens.h"
#include "base/transition.h"
#include "def/features.h"
#include "def/rows.h"

// The groups of fields that recipes share.
enum {
    USES_LENS = 1 << 0,    // Starts from the rig's lens.
    USES_LAG = 1 << 1,     // Damps a pivot.
    USES_FRAMING = 1 << 2, // Places its subject on screen.
    USES_AIM = 1 << 3,     // May be steered by the aim.
    USES_ORBIT = 1 << 4,   // Orbits, if only until it has a control or a second target.
    USES_TRACKS = 1 << 5,  // Plays the tracks of a sequence.
};

// clang-format off
#define RECIPE_LIST(X, arg)                                                                        \
    X(arg, ORBIT, "orbit", USES_LENS | USES_LAG | USES_FRAMING | USES_AIM | USES_ORBIT)            \
    X(arg, FIXED, "fixed", USES_LENS | USES_LAG | USES_FRAMING)                                    \
    X(arg, EXTERNAL, "external", 0)                                                                \
    X(arg, FOLLOW, "follow", USES_LENS | USES_LAG | USES_FRAMING)                                  \
    X(arg, CHASE, "chase", USES_LENS | USES_LAG | USES_FRAMING | USES_AIM)                         \
    X(arg, FIRST_PERSON, "first-person", USES_LENS | USES_LAG | USES_AIM)                          \
    X(arg, FLIGHT, "flight", USES_LENS | USES_LAG | USES_FRAMING | USES_AIM | USES_ORBIT)          \
    X(arg, GROUP, "group", USES_LENS | USES_LAG | USES_FRAMING | USES_AIM)                         \
    X(arg, LOCK_ON, "lock-on", USES_LENS | USES_LAG | USES_FRAMING | USES_AIM | USES_ORBIT)        \
    X(arg, PLANAR, "planar", USES_LENS | USES_LAG | USES_FRAMING)                                  \
    X(arg, STRATEGY, "strategy", USES_LENS | USES_LAG)                                             \
    X(arg, VIEWER, "viewer", USES_LENS | USES_LAG)                                                 \
    X(arg, RAIL, "rail", USES_LENS | USES_LAG | USES_FRAMING | USES_TRACKS)                        \
    X(arg, SEQUENCE, "sequence", USES_LENS | USES_LAG | USES_FRAMING | USES_TRACKS)                \
    X(arg, DIALOGUE, "dialogue", USES_LENS)                                                        \
    X(arg, MIX, "mix", USES_AIM)
// clang-format on

#define RECIPE_WORD(unused, recipe, word, uses) [DG_RECIPE_##recipe] = (word),
#define RECIPE_BIT_IF(group, recipe, word, uses)                                                   \
    | (((uses) & (group)) ? 1u << DG_RECIPE_##recipe : 0)

// Who reads a row, besides ANY: one recipe, or all that use a shared group.
#define ONLY(recipe) (1u << DG_RECIPE_##recipe)
#define SHARED(group) (0 RECIPE_LIST(RECIPE_BIT_IF, USES_##group))
#define SCREENED (SHARED(LENS) & ~(ONLY(GROUP) | ONLY(VIEWER) | ONLY(DIALOGUE)))

static const char *const RECIPES[] = {RECIPE_LIST(RECIPE_WORD, 0)};
_Static_assert(COUNT_OF(RECIPES) <= DG_MAX_RECIPES, "a set of features has a bit for each recipe");

static const char *const PROJECTIONS[] = {"perspective", "infinite", "orthographic"};
static const char *const TELEPORT_POLICIES[] = {"snap", "keep-offset"};
static const char *const DAMPINGS[] = {"exponential", "spring"};
static const char *const FOLLOW_FRAMES[] = {"world", "heading", "no-roll",
                                            "full",  "leash",   "travel"};
static const char *const IGNORED_AXES[] = {"none", "vertical", "sideways", "forward"};
static const char *const GROUP_FITS[] = {"dolly", "zoom", "both"};
static const char *const FIT_POLICIES[] = {"center", "zoom", "letterbox"};
static const char *const RAIL_DRIVES[] = {"distance", "time", "track", "nearest"};
static const char *const RAIL_ENDS[] = {"stop", "loop", "reverse"};
static const char *const RAIL_LOOKS[] = {"tangent", "target", "track"};
static const char *const DIALOGUE_SHOTS[] = {"over-shoulder", "reverse", "two-shot", "close-up"};
static const char *const COLLISION_RESPONSES[] = {"prevent", "report", "ignore"};

// clang-format off
static const dg_field RECIPE_FIELDS[] = {
    CHOICE(ANY, recipe, RECIPES, DG_RECIPE_ORBIT, "How the rig places and aims the camera."),
    CHOICE(ANY, clock, dg_clock_names, DG_CLOCK_GAME,
           "The time step that the rig's smoothing lives by."),

    CHOICE(SHARED(LENS), lens.projection, PROJECTIONS, DG_PROJECTION_PERSPECTIVE,
           "The kind of lens; infinite is perspective with no far plane."),
    // With any recipe, a director's first lens is the reference for the aim's sensitivity.
    NUMBER(ANY, lens.fov_y, ANGLE, DG_MIN_FOV, DG_MAX_FOV, DEG(60),
           "The whole vertical field of view of a perspective lens."),
    NUMBER(SHARED(LENS), lens.height, LENGTH, 1e-4, 1e7, 10,
           "The whole visible height of an orthographic lens."),
    NUMBER(SHARED(LENS), lens.near_clip, LENGTH, 1e-4, 1e4, 0.1,
           "The distance to the near plane. Larger keeps the camera further from walls."),
    NUMBER(SHARED(LENS), lens.far_clip, LENGTH, 1e-3, 1e9, 1000,
           "The distance to the far plane. An infinite lens ignores it."),

    NUMBER(SHARED(LENS), lens_zoom.share, NONE, 0, 1, 1,
           "How much of the frame's lens_zoom this rig takes."),
    NUMBER(SHARED(LENS), lens_zoom.half_life, TIME, 0, 60, 0.08,
           "Time for the lens to close half its gap to the frame's lens_zoom. 0 is exact."),
    NUMBER(SCREENED, screen.aspect_min, NONE, 0, 10, 0.75,
           "A narrower viewport shows as much from side to side as one of this aspect. 0 is off."),
    NUMBER(SCREENED, screen.fov_x_max, ANGLE, 0, DG_MAX_FOV, DEG(118),
           "The most that a viewport wider than 21:9 shows from side to side. 0 is off."),

    // It is also the leash of a follow.frame that has no other length.
    NUMBER(SHARED(LAG) & ~(ONLY(FOLLOW) | ONLY(CHASE)), orbit.distance, LENGTH, 0, 1e6, 4,
           "The boom's length, before zoom and collision."),
    NUMBER(SHARED(ORBIT), orbit.shoulder, LENGTH, -1e3, 1e3, 0,
           "How far the eye sits to the right of the pivot. Negative is the left shoulder."),
    NUMBER(SHARED(ORBIT), orbit.shoulder_shrink, NONE, 0, 1, 1,
           "How much of the shoulder offset shrinks with the boom. At 0 the eye slides along the "
           "aim ray."),
    // The comfort limits consult it wherever an aim steers.
    NUMBER(SHARED(AIM) & ~(ONLY(CHASE) | ONLY(MIX)), orbit.look_half_life, TIME, 0, 60, 0,
           "Time for the view to close half its gap to the aim, going around the pivot."),
    NUMBER(SHARED(ORBIT), orbit.zoom_half_life, TIME, 0, 60, 0.08,
           "Time for the distance to close half its gap after a zoom."),
    NUMBER(SHARED(ORBIT), orbit.step_half_life, TIME, 0, 60, 0.055,
           "Time for the eye to make up half of a stair, a take-off or a landing. 0 is rigid."),
    CURVE(SHARED(ORBIT), orbit.distance_by_pitch, ANGLE, NONE, 0, 100,
          "A factor on the distance for each pitch."),
    CURVE(SHARED(ORBIT), orbit.fov_by_pitch, ANGLE, NONE, 0.01, 100,
          "A factor on the field of view, or the orthographic height, for each pitch."),

    POINT(ONLY(FIXED), fixed.position, 0, 2, 8, "Where a fixed camera stands."),
    NUMBER(ONLY(FIXED), fixed.yaw, ANGLE, DEG(-360), DEG(360), 0,
           "A fixed camera's turn to the left."),
    NUMBER(ONLY(FIXED), fixed.pitch, ANGLE, DEG(-90), DEG(90), 0, "A fixed camera's tilt upwards."),
    NUMBER(ONLY(FIXED), fixed.roll, ANGLE, DEG(-180), DEG(180), 0,
           "A fixed camera's roll, left side down."),
    FLAG(ONLY(FIXED), fixed.track_target, false,
         "Turns a fixed camera to watch the target's pivot."),

    FLAG(ONLY(EXTERNAL), external.follow_target, false,
         "The game's own shot is of the target, and hangs from its pivot on a boom."),

    NUMBER(ANY, follow.pivot_height, LENGTH, -1e4, 1e4, 1.5,
           "The pivot's height above the target, along the target's up."),
    VECTOR(ANY, follow.pivot_offset, 1e4,
           "A further offset of the pivot that turns with the target."),
    NUMBER(SHARED(LAG), follow.half_life, TIME, 0, 60, 0,
           "Time for the pivot to close half its gap to the target. 0 is rigid."),
    CHOICE(SHARED(LAG), follow.damping, DAMPINGS, DG_DAMPING_EXPONENTIAL,
           "Exponential responds at once; a spring starts gently."),
    CHOICE(SHARED(LAG), follow.frame, FOLLOW_FRAMES, DG_FOLLOW_WORLD,
           "The axes of the lag, and of a follow or chase camera's place."),
    NUMBER(SHARED(LAG), follow.lag_sideways, NONE, 0, 100, 1,
           "A factor on the half-life from side to side."),
    NUMBER(SHARED(LAG), follow.lag_vertical, NONE, 0, 100, 1,
           "A factor on the half-life up and down."),
    NUMBER(SHARED(LAG), follow.lag_forward, NONE, 0, 100, 1,
           "A factor on the half-life forwards and back."),
    NUMBER(SHARED(LAG), follow.max_lag, LENGTH, 0, 1e6, 0,
           "The furthest that the pivot may trail the target. 0 is no limit."),
    NUMBER(SHARED(LAG), follow.turn_half_life, TIME, 0, 60, 0,
           "Time for the axes to close half their angle to the target's. 0 is rigid."),
    // With any recipe, a warp that leaves a locked axis behind is a cut.
    FLAG(ANY, follow.lock_sideways, false,
         "Holds the pivot at the lock point along the right axis."),
    FLAG(ANY, follow.lock_vertical, false, "Holds the pivot at the lock point along the up axis."),
    FLAG(ANY, follow.lock_forward, false,
         "Holds the pivot at the lock point along the forward axis."),
    POINT(ANY, follow.lock_point, 0, 0, 0, "Where the locked axes hold the pivot."),
    NUMBER(ANY, follow.teleport_distance, LENGTH, 0, 1e9, 10,
           "A target that lands this far from where it was heading causes a cut. 0 never does."),
    CHOICE(ANY, follow.on_teleport, TELEPORT_POLICIES, DG_TELEPORT_SNAP,
           "Whether a teleport settles the camera on the target, or carries its lag along."),

    NUMBER(SHARED(FRAMING), framing.x, NONE, 0, 1, 0.5,
           "Where the subject sits, from the viewport's left."),
    NUMBER(SHARED(FRAMING), framing.y, NONE, 0, 1, 0.5,
           "Where the subject sits, from the viewport's top."),
    NUMBER(SHARED(FRAMING), framing.dead_width, NONE, 0, 2, 0,
           "The share of the width in which the subject moves and the view does not."),
    NUMBER(SHARED(FRAMING), framing.dead_height, NONE, 0, 2, 0, "The same for the height."),
    NUMBER(SHARED(FRAMING), framing.soft_width, NONE, 0, 2, 0,
           "The share of the width beyond which the view tries ever harder to keep up."),
    NUMBER(SHARED(FRAMING), framing.soft_height, NONE, 0, 2, 0, "The same for the height."),
    NUMBER(SHARED(FRAMING), framing.hard_width, NONE, 0, 2, 0,
           "The share of the width that the subject never leaves. 0 is the viewport's edge or, "
           "with no soft zone, no limit."),
    NUMBER(SHARED(FRAMING), framing.hard_height, NONE, 0, 2, 0, "The same for the height."),
    NUMBER(SHARED(FRAMING), framing.half_life, TIME, 0, 60, 0,
           "Time for the view to bring the subject half way back to the dead zone."),
    FLAG(ANY, framing.fit_radius, false,
         "Keeps the whole sphere of the target's radius on screen and inside the limits."),

    NUMBER(SHARED(FRAMING), look_ahead.time, TIME, 0, 10, 0,
           "Frames where the subject will be after this long."),
    NUMBER(SHARED(FRAMING), look_ahead.max_distance, LENGTH, 0, 1e6, 3, "The longest lead."),
    NUMBER(SHARED(FRAMING), look_ahead.half_life, TIME, 0, 60, 0.3,
           "Smooths the velocity that it leads by."),
    CHOICE(SHARED(FRAMING), look_ahead.ignore, IGNORED_AXES, DG_IGNORE_VERTICAL,
           "Movement along this axis gives no lead."),

    {ROW(ONLY(FOLLOW), trail.offset, VECTOR,
         "From the pivot to a follow camera, in the follow axes."),
     RANGE(LENGTH, -1e6, 1e6), .default_value = {0, 2, 5}},
    FLAG(ONLY(FOLLOW), trail.watch_look_at, false,
         "Looks at the look_at target instead of the followed one."),

    NUMBER(ONLY(CHASE), chase.distance, LENGTH, 0, 1e6, 6,
           "How far behind the pivot the eye is, at rest."),
    NUMBER(ONLY(CHASE), chase.height, LENGTH, -1e6, 1e6, 1.6,
           "How far above the pivot the eye is, at rest."),
    NUMBER(ONLY(CHASE), chase.look_distance, LENGTH, 0, 1e6, 5,
           "Aims this far in front of the pivot."),
    NUMBER(ONLY(CHASE), chase.top_speed, SPEED, 1e-3, 1e6, 40,
           "The speed at which the gains are added in full."),
    NUMBER(ONLY(CHASE), chase.distance_gain, LENGTH, -1e6, 1e6, 1.5,
           "Added to the distance at top speed."),
    NUMBER(ONLY(CHASE), chase.height_gain, LENGTH, -1e6, 1e6, 0.3,
           "Added to the height at top speed."),
    NUMBER(ONLY(CHASE), chase.fov_gain, ANGLE, DEG(-90), DEG(90), DEG(12),
           "Added to the field of view at top speed."),
    NUMBER(ONLY(CHASE), chase.speed_half_life, TIME, 0, 60, 0.25,
           "Smooths the speed that drives the gains and the prediction."),
    NUMBER(ONLY(CHASE), chase.prediction, TIME, 0, 2, 0,
           "Follows where the target will be after this long, which takes up lag."),

    FLAG(ONLY(FIRST_PERSON), first_person.socket, false,
         "Fixes the eye rigidly to the target, and turns the aim with it, as in a cockpit."),

    CHOICE(ONLY(GROUP), group.fit, GROUP_FITS, DG_GROUP_FIT_BOTH,
           "How a group is fitted. Both widens the lens once the dolly is at its limit."),
    NUMBER(ONLY(GROUP), group.yaw, ANGLE, DEG(-360), DEG(360), 0,
           "A group camera's turn to the left."),
    NUMBER(ONLY(GROUP), group.pitch, ANGLE, DEG(-90), DEG(90), DEG(-30),
           "A group camera's tilt upwards."),
    FLAG(ONLY(GROUP), group.use_aim, false,
         "Takes a group camera's yaw and pitch from the aim instead."),
    NUMBER(ONLY(GROUP), group.padding, NONE, 0, 0.45, 0.1,
           "The share of the viewport that is kept empty at each edge."),
    NUMBER(ONLY(GROUP), group.min_radius, LENGTH, 0, 1e6, 1,
           "A member with a smaller radius counts as having this one."),
    NUMBER(ONLY(GROUP), group.distance, LENGTH, 0.01, 1e6, 15,
           "How far the eye is behind the group's centre when it does not dolly."),
    NUMBER(ONLY(GROUP), group.distance_min, LENGTH, 0.01, 1e6, 7,
           "The nearest that the eye dollies."),
    NUMBER(ONLY(GROUP), group.distance_max, LENGTH, 0.01, 1e6, 30,
           "The furthest that the eye dollies."),
    NUMBER(ONLY(GROUP), group.fov_y_min, ANGLE, DG_MIN_FOV, DG_MAX_FOV, DEG(20),
           "The narrowest that a perspective lens zooms."),
    NUMBER(ONLY(GROUP), group.fov_y_max, ANGLE, DG_MIN_FOV, DG_MAX_FOV, DEG(80),
           "The widest that a perspective lens zooms."),
    NUMBER(ONLY(GROUP), group.height_min, LENGTH, 1e-4, 1e7, 6,
           "The least that an orthographic lens shows."),
    NUMBER(ONLY(GROUP), group.height_max, LENGTH, 1e-4, 1e7, 50,
           "The most that an orthographic lens shows."),
    NUMBER(ONLY(GROUP), group.widen_half_life, TIME, 0, 60, 0.08,
           "Time for the view to get halfway to a wider fit."),
    NUMBER(ONLY(GROUP), group.tighten_half_life, TIME, 0, 60, 0.5,
           "Time for the view to get halfway to a tighter fit."),
    NUMBER(ONLY(GROUP), group.fade_time, TIME, 0, 60, 1.5,
           "Time for a member to gain its influence on joining, or to lose it on leaving."),

    NUMBER(ONLY(LOCK_ON), lock_on.target_x, NONE, 0, 1, 0.52,
           "Where the locked target is drawn, from the left of the viewport."),
    NUMBER(ONLY(LOCK_ON), lock_on.target_y, NONE, 0, 1, 0.42,
           "Where the locked target is drawn, from the top of the viewport."),
    NUMBER(ONLY(LOCK_ON), lock_on.target_height, LENGTH, -1e4, 1e4, 1.5,
           "The height above the locked target of the point that is drawn there."),
    NUMBER(ONLY(LOCK_ON), lock_on.half_life, TIME, 0, 60, 0.1,
           "Time for a locked view to get halfway to where it belongs."),
    NUMBER(ONLY(LOCK_ON), lock_on.max_yaw_speed, ANGULAR_SPEED, 0, DEG(3600), DEG(200),
           "The fastest that a locked view swings round. 0 is unlimited."),
    NUMBER(ONLY(LOCK_ON), lock_on.pitch_min, ANGLE, DEG(-89), DEG(89), DEG(-45),
           "The lowest that a locked view looks."),
    NUMBER(ONLY(LOCK_ON), lock_on.pitch_max, ANGLE, DEG(-89), DEG(89), DEG(18),
           "The highest that a locked view looks."),
    NUMBER(ONLY(LOCK_ON), lock_on.close_distance, LENGTH, 0.01, 1e6, 1.5,
           "Nearer than this over the ground, the locked target steers less and less."),

    CHOICE(ONLY(DIALOGUE), dialogue.shot, DIALOGUE_SHOTS, DG_DIALOGUE_OVER_SHOULDER,
           "Which shot of the two actors this is."),
    NUMBER(ONLY(DIALOGUE), dialogue.distance, NONE, 0.25, 10, 1,
           "A factor on how far the eye stands from the actors."),
    NUMBER(ONLY(DIALOGUE), dialogue.half_life, TIME, 0, 60, 0.15,
           "Time for the shot to close half its gap to actors who move."),

    NAME(ONLY(MIX), mix.first, "The rig that the frame's first weight is for."),
    NAME(ONLY(MIX), mix.second, "The rig for the second weight, if any."),
    NAME(ONLY(MIX), mix.third, "The same for the third."),
    NAME(ONLY(MIX), mix.fourth, "The same for the fourth."),
    NUMBER(ONLY(MIX), mix.half_life, TIME, 0, 60, 0.25,
           "Time for a weight to get halfway to the frame's. 0 is exact."),

    // Regions and the grid of pixels lie in this plane, after any recipe.
    POINT(ANY, planar.origin, 0, 0, 0, "Where plane coordinates, and the grid of pixels, start."),
    NUMBER(ANY, planar.yaw, ANGLE, DEG(-360), DEG(360), 0,
           "The heading that the plane is seen in."),
    NUMBER(ANY, planar.pitch, ANGLE, DEG(-90), DEG(90), 0,
           "The tilt that the plane is seen at. -90deg looks straight down."),
    NUMBER(ONLY(PLANAR), planar.roll, ANGLE, DEG(-180), DEG(180), 0,
           "The view's turn within the plane, left side down."),
    NUMBER(ONLY(PLANAR), planar.distance, LENGTH, 1e-3, 1e6, 20,
           "How far the eye is in front of the subject."),
    NUMBER(ONLY(PLANAR), planar.min_width, LENGTH, 0, 1e7, 0,
           "The view grows until it shows at least this width."),
    NUMBER(ONLY(PLANAR), planar.focus_distance, LENGTH, 0, 1e6, 0,
           "How far the view leads the subject on the side that it is heading for."),
    NUMBER(ONLY(PLANAR), planar.focus_threshold, LENGTH, 0, 1e6, 1,
           "How far the subject must go back before the focus changes sides."),
    NUMBER(ONLY(PLANAR), planar.focus_half_life, TIME, 0, 60, 0.35,
           "Time for the focus to get half way across."),
    NUMBER(ONLY(PLANAR), planar.jump_height, LENGTH, 0, 1e6, 0,
           "How far an airborne subject may rise before the view goes with it."),
    NUMBER(ONLY(PLANAR), planar.fall_depth, LENGTH, 0, 1e6, 0,
           "How far an airborne subject may fall before the view goes with it."),
    NUMBER(ONLY(PLANAR), planar.landing_half_life, TIME, 0, 60, 0.15,
           "Time for the view to get half way to the height at which the subject landed."),
    NUMBER(ONLY(PLANAR), planar.fall_lead, TIME, 0, 10, 0,
           "In a long fall, the view leads to where the subject will be after this long."),
    NUMBER(ANY, planar.snap_pixels, NONE, 0, 1024, 0,
           "The step of the sample's snapped position, in viewport pixels. 0 is off."),

    FLAG(ANY, region.enabled, false, "Keeps all that the view shows inside the subject's room."),
    { ROW(ANY, region.rooms, RECTANGLES, "Up to 8 rectangular rooms, in plane coordinates."),
      RANGE(LENGTH, -WORLD_EDGE, WORLD_EDGE) },
    { ROW(ANY, region.polygon, POLYGON,
          "One more room, of up to 16 corners, in plane coordinates."),
      RANGE(LENGTH, -WORLD_EDGE, WORLD_EDGE) },
    CHOICE(ANY, region.too_small, FIT_POLICIES, DG_REGION_FIT_CENTER,
           "What to do when the view does not fit in its room."),
    NUMBER(ANY, region.softness, LENGTH, 0, 1e6, 0,
           "The view starts to slow this far before an edge."),
    NUMBER(ANY, region.room_margin, LENGTH, 0, 1e6, 0.25,
           "How far the subject must be out of its room before another takes over."),
    NUMBER(ANY, region.room_time, TIME, 0, 60, 0.5, "Time for the view to slide to another room."),
    FLAG(ANY, region.slide_may_cross, false,
         "Slides to another room even if that shows the outside, instead of cutting."),
    NUMBER(ANY, region.corner_half_life, TIME, 0.01, 60, 0.2,
           "Time for the view to get half way round an inner corner of a polygon."),

    NAME(ONLY(RAIL), rail.path, "The path that a rail camera rides."),
    POINT(ONLY(RAIL), rail.origin, 0, 0, 0, "Where the path's origin lies in the world."),
    CHOICE(ONLY(RAIL), rail.drive, RAIL_DRIVES, DG_RAIL_DRIVE_DISTANCE,
           "What moves the camera: a speed, a duration, a sequence's distance track, or the target."),
    NUMBER(ONLY(RAIL), rail.speed, SPEED, -1e7, 1e7, 4,
           "For the distance drive. Negative starts at the far end and backs along the path."),
    NUMBER(ONLY(RAIL), rail.duration, TIME, 1e-3, 1e6, 10,
           "For the time drive, the time from end to end."),
    CHOICE(ONLY(RAIL), rail.easing, dg_easing_names, DG_EASING_SMOOTH,
           "How the time drive starts and ends."),
    CHOICE(ONLY(RAIL), rail.at_end, RAIL_ENDS, DG_RAIL_END_STOP,
           "What the distance and time drives do at the end of the path."),
    NUMBER(ONLY(RAIL), rail.lead, LENGTH, -1e7, 1e7, 0,
           "Added to the distance along the path. Negative trails a target."),
    NUMBER(ONLY(RAIL), rail.half_life, TIME, 0, 60, 0.15,
           "For the nearest drive, the time to close half the gap along the path."),
    CHOICE(ONLY(RAIL), rail.look, RAIL_LOOKS, DG_RAIL_LOOK_TANGENT,
           "Looks along the path, at the target, or by a sequence's rotation track."),
    NUMBER(ONLY(RAIL), rail.look_span, LENGTH, 0, 1e6, 0,
           "The length of path that the tangent is averaged over. Larger rounds corners more."),
    CHOICE(ONLY(RAIL), rail.collision, COLLISION_RESPONSES, DG_COLLISION_PREVENT,
           "Whether a rail camera keeps out of walls, reports them or ignores them."),

    NAME(SHARED(TRACKS), sequence.name, "The sequence to play, or whose tracks a rail uses."),
    POINT(ONLY(SEQUENCE), sequence.origin, 0, 0, 0,
          "Where the sequence's origin lies in the world."),
    FLAG(ONLY(SEQUENCE), sequence.track_target, false,
         "Watches the target in place of the rotation track."),
    CHOICE(ONLY(SEQUENCE), sequence.collision, COLLISION_RESPONSES, DG_COLLISION_PREVENT,
           "Whether a sequence keeps out of walls, reports them or ignores them."),
};
static const dg_field_pair RECIPE_PAIRS[] = {
    ORDERED(group.distance_min, group.distance_max),
    ORDERED(group.fov_y_min, group.fov_y_max),
    ORDERED(group.height_min, group.height_max),
    ORDERED(lock_on.pitch_min, lock_on.pitch_max),
};

static const dg_field AIM_FIELDS[] = {
    NUMBER(SHARED(AIM), aim.mouse_sensitivity, ANGLE, 0, DEG(90), DEG(0.1),
           "The turn for each unit of mouse movement."),
    NUMBER(SHARED(AIM), aim.stick_yaw_speed, ANGULAR_SPEED, 0, DEG(3600), DEG(200),
           "The turn rate with the stick fully to one side."),
    NUMBER(SHARED(AIM), aim.stick_pitch_speed, ANGULAR_SPEED, 0, DEG(3600), DEG(120),
           "The tilt rate with the stick fully up or down."),
    NUMBER(SHARED(AIM), aim.stick_dead_zone, NONE, 0, 0.95, 0.15,
           "The share of the stick's radius that does nothing."),
    NUMBER(SHARED(AIM), aim.stick_curve, NONE, 0.25, 8, 2,
           "The exponent of the stick's response. Larger is finer near the centre."),
    NUMBER(SHARED(AIM), aim.stick_ramp_time, TIME, 0, 10, 0.15,
           "Time for the stick to go from rest to full speed."),
    FLAG(SHARED(AIM), aim.invert_yaw, false, "Swaps left and right."),
    FLAG(SHARED(AIM), aim.invert_pitch, false, "Swaps up and down."),
    FLAG(SHARED(AIM), aim.limit_yaw, false, "Keeps yaw between aim.yaw_min and aim.yaw_max."),
    NUMBER(SHARED(AIM), aim.yaw_min, ANGLE, DEG(-360), DEG(360), DEG(-180),
           "The furthest yaw to the right."),
    NUMBER(SHARED(AIM), aim.yaw_max, ANGLE, DEG(-360), DEG(360), DEG(180),
           "The furthest yaw to the left."),
    NUMBER(SHARED(AIM), aim.pitch_min, ANGLE, DEG(-90), DEG(90), DEG(-80),
           "The lowest that the aim looks."),
    NUMBER(SHARED(AIM), aim.pitch_max, ANGLE, DEG(-90), DEG(90), DEG(70),
           "The highest that the aim looks."),
    NUMBER(SHARED(AIM), aim.rest_pitch, ANGLE, DEG(-90), DEG(90), DEG(-15),
           "The pitch that a new aim starts with, and that recentring returns to."),
    NUMBER(SHARED(AIM), aim.zoom_step, LENGTH, 0, 1e6, 0.5,
           "The distance that one notch of zoom changes."),
    NUMBER(SHARED(AIM), aim.zoom_min, LENGTH, -1e6, 0, -2.5,
           "The least that zoom adds to the rig's distance."),
    NUMBER(SHARED(AIM), aim.zoom_max, LENGTH, 0, 1e6, 6,
           "The most that zoom adds to the rig's distance."),
    FLAG(SHARED(AIM), aim.recenter, false,
         "Turns back to the subject's heading when the player stops looking."),
    NUMBER(SHARED(AIM), aim.recenter_delay, TIME, 0, 600, 1.5,
           "Time without look input before recentring."),
    NUMBER(SHARED(AIM), aim.recenter_half_life, TIME, 0, 60, 0.5,
           "Time for recentring to close half its gap."),
    NUMBER(SHARED(AIM), aim.recenter_max_speed, ANGULAR_SPEED, 0, DEG(3600), 0,
           "The fastest that recentring changes the yaw, and the pitch. 0 is unlimited."),
    NUMBER(SHARED(AIM), aim.recenter_full_speed, SPEED, 0, 1e6, 3,
           "The subject's speed at which the yaw recentres at its full rate. 0 is any speed."),
};
static const dg_field_pair AIM_PAIRS[] = {
    ORDERED(aim.pitch_min, aim.pitch_max),
    ORDERED(aim.yaw_min, aim.yaw_max),
};

static const dg_field FLIGHT_FIELDS[] = {
    FLAG(ONLY(FLIGHT), flight.fixed_up, true,
         "Keeps the horizon level. Without it the flight rolls and loops."),
    FLAG(ONLY(FLIGHT), flight.level_movement, false,
         "With a fixed up, flying forward keeps its height wherever the view is tilted."),
    FLAG(ONLY(FLIGHT), flight.invert_yaw, false, "Swaps looking left and right."),
    FLAG(ONLY(FLIGHT), flight.invert_pitch, false, "Swaps looking up and down."),
    NUMBER(ONLY(FLIGHT), flight.pitch_limit, ANGLE, 0, DEG(90), DEG(90),
           "With a fixed up, the most that the view tilts either way."),
    NUMBER(ONLY(FLIGHT), flight.speed, SPEED, 0, 1e7, 8, "The speed at full input."),
    NUMBER(ONLY(FLIGHT), flight.boost, NONE, 0, 1000, 4, "The factor on the speed at full boost."),
    NUMBER(ONLY(FLIGHT), flight.speed_ratio, NONE, 1, 10, 1.25,
           "The factor on the speed for each notch."),
    NUMBER(ONLY(FLIGHT), flight.speed_scale_min, NONE, 1e-6, 1, 0.01,
           "The least factor that notches reach."),
    NUMBER(ONLY(FLIGHT), flight.speed_scale_max, NONE, 1, 1e6, 100,
           "The greatest factor that notches reach."),
    NUMBER(ONLY(FLIGHT), flight.move_half_life, TIME, 0, 600, 0.06,
           "Time for the velocity to close half its gap to the input. 0 has no inertia."),
    NUMBER(ONLY(FLIGHT), flight.coast_half_life, TIME, 0, 600, 0.05,
           "Time for the velocity to halve without movement input."),
    NUMBER(ONLY(FLIGHT), flight.mouse_sensitivity, ANGLE, 0, DEG(90), DEG(0.1),
           "The turn for each unit of mouse movement."),
    NUMBER(ONLY(FLIGHT), flight.turn_speed, ANGULAR_SPEED, 0, DEG(3600), DEG(150),
           "The turn rate with the look stick fully over."),
    NUMBER(ONLY(FLIGHT), flight.roll_speed, ANGULAR_SPEED, 0, DEG(3600), DEG(100),
           "The roll rate at full input."),
    NUMBER(ONLY(FLIGHT), flight.turn_half_life, TIME, 0, 60, 0.03,
           "Time for the stick's turn and the roll to close half their gap to the input."),
    NUMBER(ONLY(FLIGHT), flight.stick_dead_zone, NONE, 0, 0.95, 0.15,
           "The share of the look stick's radius that does nothing."),
    NUMBER(ONLY(FLIGHT), flight.stick_curve, NONE, 0.25, 8, 2,
           "The exponent of the look stick's response. Larger is finer near the centre."),
    NUMBER(ONLY(FLIGHT), flight.radius, LENGTH, 0.02, 1e4, 0.3,
           "The distance that a flight keeps from the walls of a scene."),
    NUMBER(ONLY(FLIGHT), flight.tether, LENGTH, 0, 1e7, 0,
           "The furthest that a flight goes from its anchor. 0 is no limit."),
    NUMBER(ONLY(FLIGHT), flight.roll_limit, ANGLE, 0, DEG(180), 0,
           "With a fixed up, the most that the picture may be rolled."),
    NUMBER(ONLY(FLIGHT), flight.zoom_in, NONE, 0, 8, 0,
           "The most doublings by which the lens may be narrowed."),
    NUMBER(ONLY(FLIGHT), flight.zoom_out, NONE, 0, 8, 0, "The same for widening it."),
    NUMBER(ONLY(FLIGHT), flight.zoom_speed, FREQUENCY, 0, 100, 1.2,
           "Doublings a second with the zoom input fully over."),
};

static const dg_field STRATEGY_FIELDS[] = {
    NUMBER(ONLY(STRATEGY), strategy.distance, LENGTH, 1e-3, 1e7, 24,
           "The distance that a new view starts with."),
    NUMBER(ONLY(STRATEGY), strategy.distance_min, LENGTH, 1e-3, 1e7, 6,
           "The closest that the view zooms."),
    NUMBER(ONLY(STRATEGY), strategy.distance_max, LENGTH, 1e-3, 1e7, 90,
           "The furthest that the view zooms."),
    NUMBER(ONLY(STRATEGY), strategy.zoom_ratio, NONE, 1, 4, 1.18,
           "The factor on the distance for each notch."),
    NUMBER(ONLY(STRATEGY), strategy.pitch_near, ANGLE, DEG(-90), DEG(-5), DEG(-38),
           "The pitch at the least distance."),
    NUMBER(ONLY(STRATEGY), strategy.pitch_far, ANGLE, DEG(-90), DEG(-5), DEG(-65),
           "The pitch at the greatest distance."),
    NUMBER(ONLY(STRATEGY), strategy.pan_speed_near, SPEED, 0, 1e7, 9,
           "The speed of panning at the least distance."),
    NUMBER(ONLY(STRATEGY), strategy.pan_speed_far, SPEED, 0, 1e7, 100,
           "The speed of panning at the greatest distance."),
    NUMBER(ONLY(STRATEGY), strategy.edge_width, NONE, 0, 1000, 12,
           "The width in pixels of the border in which the cursor pans. 0 turns edge pan off."),
    NUMBER(ONLY(STRATEGY), strategy.edge_speed, NONE, 0, 10, 1,
           "The share of the pan speed with the cursor on the very edge."),
    NUMBER(ONLY(STRATEGY), strategy.turn_speed, ANGULAR_SPEED, 0, DEG(3600), DEG(110),
           "The turn rate for a held key or stick."),
    NUMBER(ONLY(STRATEGY), strategy.mouse_sensitivity, ANGLE, 0, DEG(90), DEG(0.25),
           "The turn for each unit of mouse movement in a turning drag."),
    NUMBER(ONLY(STRATEGY), strategy.pan_half_life, TIME, 0, 60, 0.06,
           "Time for the focus to close half its gap."),
    NUMBER(ONLY(STRATEGY), strategy.turn_half_life, TIME, 0, 60, 0.05,
           "Time for the yaw to close half its gap."),
    NUMBER(ONLY(STRATEGY), strategy.zoom_half_life, TIME, 0, 60, 0.07,
           "Time for a zoom to get halfway."),
    NUMBER(ONLY(STRATEGY), strategy.ground_half_life, TIME, 0, 60, 0.15,
           "Time for the focus to close half its gap to the ground's height."),
    FLAG(ONLY(STRATEGY), strategy.zoom_to_cursor, true,
         "Zooming keeps the ground under the cursor in place."),
    FLAG(ONLY(STRATEGY), strategy.turn_about_cursor, true,
         "Turning keeps the ground under the cursor in place."),
    FLAG(ONLY(STRATEGY), strategy.follow_ground, true,
         "Keeps the focus on the ground of the scene."),
    FLAG(ONLY(STRATEGY), strategy.remember_height, true,
         "Where there is no ground, keeps the last height instead of strategy.base_height."),
    MASK(ONLY(STRATEGY), strategy.ground_mask, UINT32_MAX, "The layers that are ground."),
    NUMBER(ONLY(STRATEGY), strategy.ground_reach, LENGTH, 1e-3, 1e7, 500,
           "How far above and below the focus to look for ground."),
    NUMBER(ONLY(STRATEGY), strategy.ground_clearance, LENGTH, 0, 1e4, 0,
           "The focus's height above the ground."),
    NUMBER(ONLY(STRATEGY), strategy.base_height, LENGTH, -WORLD_EDGE, WORLD_EDGE, 0,
           "The height of the ground until some is found."),
    NUMBER(ONLY(STRATEGY), strategy.boom_start, NONE, 0.01, 1, 0.5,
           "Where the line of sight is kept over the ground, as a share of the way to the eye."),
    FLAG(ONLY(STRATEGY), strategy.bounded, false,
         "Keeps the focus between strategy.bounds_min and strategy.bounds_max, at any height."),
    NUMBER(ONLY(STRATEGY), strategy.bounds_softness, LENGTH, 0, 1e7, 0,
           "The width of the border in which panning outwards slows down. 0 is a hard stop."),
    POINT(ONLY(STRATEGY), strategy.bounds_min, -100, 0, -100,
          "The map's corner with the least coordinates."),
    POINT(ONLY(STRATEGY), strategy.bounds_max, 100, 0, 100,
          "The map's corner with the greatest coordinates."),
};
static const dg_field_pair STRATEGY_PAIRS[] = {
    ORDERED(strategy.distance_min, strategy.distance_max),
    ORDERED(strategy.bounds_min, strategy.bounds_max),
};

static const dg_field VIEWER_FIELDS[] = {
    NUMBER(ONLY(VIEWER), viewer.distance, LENGTH, 1e-4, 1e7, 5,
           "The distance that a new view starts with."),
    NUMBER(ONLY(VIEWER), viewer.distance_min, LENGTH, 1e-4, 1e7, 0.2,
           "The closest that the view zooms."),
    NUMBER(ONLY(VIEWER), viewer.distance_max, LENGTH, 1e-4, 1e7, 5000,
           "The furthest that the view zooms."),
    NUMBER(ONLY(VIEWER), viewer.zoom_ratio, NONE, 1, 4, 1.15,
           "The factor on the distance for each notch."),
    NUMBER(ONLY(VIEWER), viewer.yaw, ANGLE, DEG(-360), DEG(360), DEG(30),
           "The yaw that a new view starts with."),
    NUMBER(ONLY(VIEWER), viewer.pitch, ANGLE, DEG(-90), DEG(90), DEG(-20),
           "The pitch that a new view starts with."),
    NUMBER(ONLY(VIEWER), viewer.pitch_min, ANGLE, DEG(-90), DEG(90), DEG(-90),
           "The lowest that the view looks."),
    NUMBER(ONLY(VIEWER), viewer.pitch_max, ANGLE, DEG(-90), DEG(90), DEG(90),
           "The highest that the view looks."),
    NUMBER(ONLY(VIEWER), viewer.pan_speed, FREQUENCY, 0, 100, 0.8,
           "How many times a second a held key or stick pans by the view's distance."),
    NUMBER(ONLY(VIEWER), viewer.turn_speed, ANGULAR_SPEED, 0, DEG(3600), DEG(120),
           "The orbit rate for a held key or stick."),
    NUMBER(ONLY(VIEWER), viewer.mouse_sensitivity, ANGLE, 0, DEG(90), DEG(0.3),
           "The turn for each unit of mouse movement in a turning drag."),
    NUMBER(ONLY(VIEWER), viewer.half_life, TIME, 0, 60, 0.04,
           "Time for the view to close half its gap."),
    NUMBER(ONLY(VIEWER), viewer.fill, NONE, 0.01, 1, 0.85,
           "The share of the picture's width or height that a fitted shape fills."),
    FLAG(ONLY(VIEWER), viewer.zoom_to_cursor, true,
         "Zooming keeps what is under the cursor in place."),
    MASK(ONLY(VIEWER), viewer.mask, UINT32_MAX, "The layers that the cursor takes hold of."),
};
static const dg_field_pair VIEWER_PAIRS[] = {
    ORDERED(viewer.distance_min, viewer.distance_max),
    ORDERED(viewer.pitch_min, viewer.pitch_max),
};
// clang-format on

const dg_rows dg_recipe_rows = {ROWS(RECIPE_FIELDS), PAIRS(RECIPE_PAIRS)};
const dg_rows dg_aim_rows = {ROWS(AIM_FIELDS), PAIRS(AIM_PAIRS)};
const dg_rows dg_flight_rows = {ROWS(FLIGHT_FIELDS)};
const dg_rows dg_strategy_rows = {ROWS(STRATEGY_FIELDS), PAIRS(STRATEGY_PAIRS)};
const dg_rows dg_viewer_rows = {ROWS(VIEWER_FIELDS), PAIRS(VIEWER_PAIRS)};
