// The rows for keeping out of walls and inside bounds.
#include "def/rows.h"

// clang-format off
static const dg_field SAFETY_FIELDS[] = {
    FLAG(collision.enabled, true, "Keeps the camera out of the scene."),
    MASK(collision.mask, UINT32_MAX, "The layers that the camera may not enter."),
    NUMBER(collision.radius, LENGTH, 0, 1e3, 0,
           "The least radius of the guard, which is then around the eye. At 0 it just holds the near plane."),
    NUMBER(collision.margin, LENGTH, 1e-4, 10, 0.02,
           "The gap kept beyond the guard. It must exceed the error of the scene's queries."),
    NUMBER(collision.pivot_clearance, LENGTH, 0, 10, 0.17,
           "The room beyond the guard that the boom's start keeps from walls."),
    NUMBER(collision.body_height, LENGTH, 0, 1e4, 0.6,
           "The height of a point that is always inside the subject, for ducking under ceilings."),
    NUMBER(collision.release_half_life, TIME, 0, 60, 0.11,
           "Time for a compressed boom to recover half its length."),
    NUMBER(collision.release_delay, TIME, 0, 60, 0.05,
           "Time that the boom waits after a contact before it grows again."),
    NUMBER(collision.reaim, NONE, 0, 1, 0,
           "How much the view turns back to the subject when safety moves the eye sideways. 0 "
           "keeps it exactly on the aim."),
    FLAG(collision.ease_policy, false,
         "When a distance policy allows more, the boom grows as it does after a wall."),

    NUMBER(anticipation.time, TIME, 0, 2, 0.281,
           "How far ahead the boom looks for walls. 0 only reacts, as a spring arm does."),
    NUMBER(anticipation.turn_gain, NONE, 0, 4, 2.07,
           "How much further than its present rate a turn is expected to go."),
    NUMBER(anticipation.half_life, TIME, 0.01, 2, 0.0706,
           "Time for the boom to get halfway in when a wall is still some way off."),
    NUMBER(anticipation.retract_time, TIME, 0.01, 10, 0.341,
           "The least time in which the boom comes in by 4 m, unless it must hurry to avoid a snap."),
    NUMBER(anticipation.min_distance, LENGTH, 0, 1e6, 0.3,
           "The boom is never made shorter than this for a wall that it has not touched."),

    NUMBER(bend.limit, ANGLE, 0, DEG(60), DEG(35.5),
           "How far the subject may slide on screen as the boom passes a contact. 0 never bends."),
    NUMBER(bend.half_life, TIME, 0.01, 10, 0.214, "Time for a bend to straighten halfway."),
    NUMBER(bend.lead, TIME, 0, 1, 0.0403,
           "How long before a contact the bend starts. At 0 it starts within one frame."),
    NUMBER(bend.cushion, LENGTH, 0, 10, 0.0078,
           "The gap beyond the guard at which a wall starts to push the boom aside."),

    NUMBER(steering.angle, ANGLE, 0, DEG(60), DEG(13.1),
           "How far a blocked boom leans towards room, within bend.limit. 0 does not steer."),
    NUMBER(steering.lead, TIME, 0, 1, 0.0453, "How far ahead steering looks."),
    NUMBER(steering.clearance, LENGTH, 0, 10, 0.217,
           "The gap beyond the guard at which a wall counts as blocking."),

    FLAG(bounds.enabled, false, "Keeps the eye inside the box from bounds.min to bounds.max."),
    POINT(bounds.min, -100, -100, -100, "The corner of the bounds with the least coordinates."),
    POINT(bounds.max, 100, 100, 100, "The corner of the bounds with the greatest coordinates."),
    FLAG(bounds.shake_may_cross, false,
         "Lets effects take the eye outside the box, and a 2D view outside its region."),
};
// clang-format on

const dg_rows dg_safety_rows = {SAFETY_FIELDS, COUNT_OF(SAFETY_FIELDS)};
