// The rows for the lens, and for placing the camera.
#include "base/lens.h"
#include "base/transition.h"
#include "def/rows.h"

static const char *const RECIPES[] = {
    [DG_RECIPE_ORBIT] = "orbit",       [DG_RECIPE_FIXED] = "fixed",
    [DG_RECIPE_EXTERNAL] = "external", [DG_RECIPE_FOLLOW] = "follow",
    [DG_RECIPE_CHASE] = "chase",       [DG_RECIPE_FIRST_PERSON] = "first-person",
    [DG_RECIPE_FLIGHT] = "flight",     [DG_RECIPE_GROUP] = "group",
    [DG_RECIPE_LOCK_ON] = "lock-on",   [DG_RECIPE_PLANAR] = "planar",
    [DG_RECIPE_STRATEGY] = "strategy", [DG_RECIPE_VIEWER] = "viewer",
    [DG_RECIPE_RAIL] = "rail",         [DG_RECIPE_SEQUENCE] = "sequence",
};
static const char *const PROJECTIONS[] = {"perspective", "infinite", "orthographic"};

// clang-format off
static const dg_field SHOT_FIELDS[] = {
    CHOICE(recipe, RECIPES, DG_RECIPE_ORBIT, "How the rig places and aims the camera."),
    CHOICE(clock, dg_clock_names, DG_CLOCK_GAME, "The time step that the rig's smoothing lives by."),

    CHOICE(lens.projection, PROJECTIONS, DG_PROJECTION_PERSPECTIVE,
           "The kind of lens; infinite is perspective with no far plane."),
    NUMBER(lens.fov_y, ANGLE, DG_MIN_FOV, DG_MAX_FOV, DEG(60),
           "The whole vertical field of view of a perspective lens."),
    NUMBER(lens.height, LENGTH, 1e-4, 1e7, 10, "The whole visible height of an orthographic lens."),
    NUMBER(lens.near_clip, LENGTH, 1e-4, 1e4, 0.1,
           "The distance to the near plane. Larger keeps the camera further from walls."),
    NUMBER(lens.far_clip, LENGTH, 1e-3, 1e9, 1000,
           "The distance to the far plane. An infinite lens ignores it."),

    NUMBER(lens_zoom.share, NONE, 0, 1, 1, "How much of the frame's lens_zoom this rig takes."),
    NUMBER(lens_zoom.half_life, TIME, 0, 60, 0.08,
           "Time for the lens to close half its gap to the frame's lens_zoom. 0 is exact."),

    NUMBER(orbit.distance, LENGTH, 0, 1e6, 4, "The boom's length, before zoom and collision."),
    NUMBER(orbit.shoulder, LENGTH, -1e3, 1e3, 0,
           "How far the eye sits to the right of the pivot. Negative is the left shoulder."),
    NUMBER(orbit.shoulder_shrink, NONE, 0, 1, 1,
           "How much of the shoulder offset shrinks with the boom. At 0 the eye slides along the "
           "aim ray."),
    NUMBER(orbit.look_half_life, TIME, 0, 60, 0,
           "Time for the view to close half its gap to the aim, going around the pivot."),
    NUMBER(orbit.zoom_half_life, TIME, 0, 60, 0.08,
           "Time for the distance to close half its gap after a zoom."),
    NUMBER(orbit.step_half_life, TIME, 0, 60, 0.055,
           "Time for the eye to make up half of a stair, a take-off or a landing. 0 is rigid."),
    CURVE(orbit.distance_by_pitch, ANGLE, NONE, 0, 100, "A factor on the distance for each pitch."),
    CURVE(orbit.fov_by_pitch, ANGLE, NONE, 0.01, 100,
          "A factor on the field of view, or the orthographic height, for each pitch."),

    POINT(fixed.position, 0, 2, 8, "Where a fixed camera stands."),
    NUMBER(fixed.yaw, ANGLE, DEG(-360), DEG(360), 0, "A fixed camera's turn to the left."),
    NUMBER(fixed.pitch, ANGLE, DEG(-90), DEG(90), 0, "A fixed camera's tilt upwards."),
    NUMBER(fixed.roll, ANGLE, DEG(-180), DEG(180), 0, "A fixed camera's roll, left side down."),
    FLAG(fixed.track_target, false, "Turns a fixed camera to watch the target's pivot."),
};
// clang-format on

const dg_rows dg_shot_rows = {SHOT_FIELDS, COUNT_OF(SHOT_FIELDS)};
