// The field table. To add a tunable, add a member to its group's struct and a row here.
#include "def/table.h"

#include "base/lens.h"

#define DEG(degrees) ((degrees)*DG_DEGREE)
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define WORLD_EDGE 1e9

#define ROW(member, row_type, row_help)                                                            \
    .name = #member, .offset = offsetof(dg_rig_def, member), .type = DG_FIELD_##row_type,          \
    .help = (row_help)
#define RANGE(row_unit, low, high) .unit = DG_UNIT_##row_unit, .min = (low), .max = (high)

#define NUMBER(member, row_unit, low, high, value, help)                                           \
    { ROW(member, FLOAT, help), RANGE(row_unit, low, high), .default_value = {value}, }
#define FLAG(member, value, help)                                                                  \
    { ROW(member, BOOL, help), RANGE(NONE, 0, 1), .default_value = {value}, }
#define MASK(member, value, help)                                                                  \
    { ROW(member, MASK, help), RANGE(NONE, 0, UINT32_MAX), .default_value = {value}, }
#define CHOICE(member, names, value, help)                                                         \
    {                                                                                              \
        ROW(member, CHOICE, help), RANGE(NONE, 0, COUNT_OF(names) - 1),                            \
            .default_value = {value}, .choices = (names), .choice_count = COUNT_OF(names),         \
    }
#define VECTOR(member, reach, help)                                                                \
    { ROW(member, VECTOR, help), RANGE(LENGTH, -(reach), reach), }
#define POINT(member, x, y, z, help)                                                               \
    {                                                                                              \
        ROW(member, POINT, help), RANGE(LENGTH, -WORLD_EDGE, WORLD_EDGE),                          \
            .default_value = {x, y, z},                                                            \
    }
#define CURVE(member, x_unit, y_unit, low, high, help)                                             \
    { ROW(member, CURVE, help), RANGE(y_unit, low, high), .key_unit = DG_UNIT_##x_unit, }

// Each list is in the order of its enum.
static const char *const RECIPES[] = {"orbit", "fixed"};
static const char *const CLOCKS[] = {"game", "unscaled", "sequence"};
static const char *const PROJECTIONS[] = {"perspective", "infinite", "orthographic"};
static const char *const DAMPINGS[] = {"exponential", "spring"};

// clang-format off
static const dg_field FIELDS[] = {
    CHOICE(recipe, RECIPES, DG_RECIPE_ORBIT, "How the rig places and aims the camera."),
    CHOICE(clock, CLOCKS, DG_CLOCK_GAME, "The time step that the rig's smoothing lives by."),

    CHOICE(lens.projection, PROJECTIONS, DG_PROJECTION_PERSPECTIVE,
           "The kind of lens; infinite is perspective with no far plane."),
    NUMBER(lens.fov_y, ANGLE, DG_MIN_FOV, DG_MAX_FOV, DEG(60),
           "The whole vertical field of view of a perspective lens."),
    NUMBER(lens.height, LENGTH, 1e-4, 1e7, 10, "The whole visible height of an orthographic lens."),
    NUMBER(lens.near_clip, LENGTH, 1e-4, 1e4, 0.1,
           "The distance to the near plane. Larger keeps the camera further from walls."),
    NUMBER(lens.far_clip, LENGTH, 1e-3, 1e9, 1000,
           "The distance to the far plane. An infinite lens ignores it."),

    NUMBER(follow.pivot_height, LENGTH, -1e4, 1e4, 1.5,
           "The pivot's height above the target, along the target's up."),
    VECTOR(follow.pivot_offset, 1e4, "A further offset of the pivot that turns with the target."),
    NUMBER(follow.half_life, TIME, 0, 60, 0,
           "Time for the pivot to close half its gap to the target. 0 is rigid."),
    CHOICE(follow.damping, DAMPINGS, DG_DAMPING_EXPONENTIAL,
           "Exponential responds at once; a spring starts gently."),
    NUMBER(follow.teleport_distance, LENGTH, 0, 1e9, 10,
           "A target that lands this far from where it was heading causes a cut. 0 never does."),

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
    CURVE(orbit.distance_by_pitch, ANGLE, NONE, 0, 100, "A factor on the distance for each pitch."),
    CURVE(orbit.fov_by_pitch, ANGLE, NONE, 0.01, 100,
          "A factor on the field of view, or the orthographic height, for each pitch."),

    POINT(fixed.position, 0, 2, 8, "Where a fixed camera stands."),
    NUMBER(fixed.yaw, ANGLE, DEG(-360), DEG(360), 0, "A fixed camera's turn to the left."),
    NUMBER(fixed.pitch, ANGLE, DEG(-90), DEG(90), 0, "A fixed camera's tilt upwards."),
    NUMBER(fixed.roll, ANGLE, DEG(-180), DEG(180), 0, "A fixed camera's roll, left side down."),
    FLAG(fixed.track_target, false, "Turns a fixed camera to watch the target's pivot."),

    FLAG(collision.enabled, true, "Keeps the camera out of the scene."),
    MASK(collision.mask, UINT32_MAX, "The layers that the camera may not enter."),
    NUMBER(collision.radius, LENGTH, 0, 1e3, 0,
           "The least radius of the guard, which otherwise just holds the near plane."),
    NUMBER(collision.margin, LENGTH, 1e-4, 10, 0.02,
           "The gap kept beyond the guard. It must exceed the error of the scene's queries."),
    NUMBER(collision.release_half_life, TIME, 0, 60, 0.2,
           "Time for a compressed boom to recover half its length."),
    NUMBER(collision.release_delay, TIME, 0, 60, 0.05,
           "Time that the boom waits after a contact before it grows again."),
    NUMBER(collision.reaim, NONE, 0, 1, 0.5,
           "How much the view turns back to the subject when safety moves the eye sideways. 0 "
           "keeps it exactly on the aim."),

    FLAG(bounds.enabled, false, "Keeps the eye inside the box from bounds.min to bounds.max."),
    POINT(bounds.min, -100, -100, -100, "The corner of the bounds with the least coordinates."),
    POINT(bounds.max, 100, 100, 100, "The corner of the bounds with the greatest coordinates."),

    NUMBER(aim.mouse_sensitivity, ANGLE, 0, DEG(90), DEG(0.1),
           "The turn for each unit of mouse movement."),
    NUMBER(aim.stick_yaw_speed, ANGULAR_SPEED, 0, DEG(3600), DEG(200),
           "The turn rate with the stick fully to one side."),
    NUMBER(aim.stick_pitch_speed, ANGULAR_SPEED, 0, DEG(3600), DEG(120),
           "The tilt rate with the stick fully up or down."),
    NUMBER(aim.stick_dead_zone, NONE, 0, 0.95, 0.15,
           "The share of the stick's radius that does nothing."),
    NUMBER(aim.stick_curve, NONE, 0.25, 8, 2,
           "The exponent of the stick's response. Larger is finer near the centre."),
    NUMBER(aim.stick_ramp_time, TIME, 0, 10, 0.15,
           "Time for the stick to go from rest to full speed."),
    FLAG(aim.invert_yaw, false, "Swaps left and right."),
    FLAG(aim.invert_pitch, false, "Swaps up and down."),
    FLAG(aim.limit_yaw, false, "Keeps yaw between aim.yaw_min and aim.yaw_max."),
    NUMBER(aim.yaw_min, ANGLE, DEG(-360), DEG(360), DEG(-180), "The furthest yaw to the right."),
    NUMBER(aim.yaw_max, ANGLE, DEG(-360), DEG(360), DEG(180), "The furthest yaw to the left."),
    NUMBER(aim.pitch_min, ANGLE, DEG(-90), DEG(90), DEG(-80), "The lowest that the aim looks."),
    NUMBER(aim.pitch_max, ANGLE, DEG(-90), DEG(90), DEG(70), "The highest that the aim looks."),
    NUMBER(aim.rest_pitch, ANGLE, DEG(-90), DEG(90), DEG(-15),
           "The pitch that a new aim starts with, and that recentring returns to."),
    NUMBER(aim.zoom_step, LENGTH, 0, 1e6, 0.5, "The distance that one notch of zoom changes."),
    NUMBER(aim.zoom_min, LENGTH, -1e6, 0, -2.5, "The least that zoom adds to the rig's distance."),
    NUMBER(aim.zoom_max, LENGTH, 0, 1e6, 6, "The most that zoom adds to the rig's distance."),
    FLAG(aim.recenter, false, "Turns back to the subject's heading when the player stops looking."),
    NUMBER(aim.recenter_delay, TIME, 0, 600, 1.5, "Time without look input before recentring."),
    NUMBER(aim.recenter_half_life, TIME, 0, 60, 0.5, "Time for recentring to close half its gap."),
};
// clang-format on

uint32_t dg_field_count(void) { return COUNT_OF(FIELDS); }

const dg_field *dg_field_at(uint32_t index) {
    return index < COUNT_OF(FIELDS) ? &FIELDS[index] : NULL;
}
