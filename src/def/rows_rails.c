// The rows for rails and sequences.
#include "base/transition.h"
#include "def/rows.h"

static const char *const RAIL_DRIVES[] = {"distance", "time", "track", "nearest"};
static const char *const RAIL_ENDS[] = {"stop", "loop", "reverse"};
static const char *const RAIL_LOOKS[] = {"tangent", "target", "track"};
static const char *const COLLISION_RESPONSES[] = {"prevent", "report", "ignore"};

// clang-format off
static const dg_field RAIL_FIELDS[] = {
    NAME(rail.path, "The path that a rail camera rides."),
    POINT(rail.origin, 0, 0, 0, "Where the path's origin lies in the world."),
    CHOICE(rail.drive, RAIL_DRIVES, DG_RAIL_DRIVE_DISTANCE,
           "What moves the camera: a speed, a duration, a sequence's distance track, or the target."),
    NUMBER(rail.speed, SPEED, -1e7, 1e7, 4,
           "For the distance drive. Negative starts at the far end and backs along the path."),
    NUMBER(rail.duration, TIME, 1e-3, 1e6, 10, "For the time drive, the time from end to end."),
    CHOICE(rail.easing, dg_easing_names, DG_EASING_SMOOTH, "How the time drive starts and ends."),
    CHOICE(rail.at_end, RAIL_ENDS, DG_RAIL_END_STOP,
           "What the distance and time drives do at the end of the path."),
    NUMBER(rail.lead, LENGTH, -1e7, 1e7, 0,
           "Added to the distance along the path. Negative trails a target."),
    NUMBER(rail.half_life, TIME, 0, 60, 0.15,
           "For the nearest drive, the time to close half the gap along the path."),
    CHOICE(rail.look, RAIL_LOOKS, DG_RAIL_LOOK_TANGENT,
           "Looks along the path, at the target, or by a sequence's rotation track."),
    NUMBER(rail.look_span, LENGTH, 0, 1e6, 0,
           "The length of path that the tangent is averaged over. Larger rounds corners more."),
    CHOICE(rail.collision, COLLISION_RESPONSES, DG_COLLISION_PREVENT,
           "Whether a rail camera keeps out of walls, reports them or ignores them."),

    NAME(sequence.name, "The sequence to play, or whose tracks a rail uses."),
    POINT(sequence.origin, 0, 0, 0, "Where the sequence's origin lies in the world."),
    FLAG(sequence.track_target, false, "Watches the target in place of the rotation track."),
    CHOICE(sequence.collision, COLLISION_RESPONSES, DG_COLLISION_PREVENT,
           "Whether a sequence keeps out of walls, reports them or ignores them."),
};
// clang-format on

const dg_rows dg_rail_rows = {RAIL_FIELDS, COUNT_OF(RAIL_FIELDS)};
