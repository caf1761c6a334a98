// The rows for 2D views and their regions.
#include "def/rows.h"

static const char *const FIT_POLICIES[] = {"center", "zoom", "letterbox"};

// clang-format off
static const dg_field PLANAR_FIELDS[] = {
    POINT(planar.origin, 0, 0, 0, "Where plane coordinates, and the grid of pixels, start."),
    NUMBER(planar.yaw, ANGLE, DEG(-360), DEG(360), 0, "The heading that the plane is seen in."),
    NUMBER(planar.pitch, ANGLE, DEG(-90), DEG(90), 0,
           "The tilt that the plane is seen at. -90deg looks straight down."),
    NUMBER(planar.roll, ANGLE, DEG(-180), DEG(180), 0,
           "The view's turn within the plane, left side down."),
    NUMBER(planar.distance, LENGTH, 1e-3, 1e6, 20, "How far the eye is in front of the subject."),
    NUMBER(planar.min_width, LENGTH, 0, 1e7, 0,
           "The view grows until it shows at least this width."),
    NUMBER(planar.focus_distance, LENGTH, 0, 1e6, 0,
           "How far the view leads the subject on the side that it is heading for."),
    NUMBER(planar.focus_threshold, LENGTH, 0, 1e6, 1,
           "How far the subject must go back before the focus changes sides."),
    NUMBER(planar.focus_half_life, TIME, 0, 60, 0.35, "Time for the focus to get half way across."),
    NUMBER(planar.jump_height, LENGTH, 0, 1e6, 0,
           "How far an airborne subject may rise before the view goes with it."),
    NUMBER(planar.fall_depth, LENGTH, 0, 1e6, 0,
           "How far an airborne subject may fall before the view goes with it."),
    NUMBER(planar.landing_half_life, TIME, 0, 60, 0.15,
           "Time for the view to get half way to the height at which the subject landed."),
    NUMBER(planar.snap_pixels, NONE, 0, 1024, 0,
           "The step of the sample's snapped position, in viewport pixels. 0 is off."),

    FLAG(region.enabled, false, "Keeps all that the view shows inside the subject's room."),
    { ROW(region.rooms, RECTANGLES, "Up to 8 rectangular rooms, in plane coordinates."),
      RANGE(LENGTH, -WORLD_EDGE, WORLD_EDGE) },
    { ROW(region.polygon, POLYGON, "One more room, of up to 16 corners, in plane coordinates."),
      RANGE(LENGTH, -WORLD_EDGE, WORLD_EDGE) },
    CHOICE(region.too_small, FIT_POLICIES, DG_REGION_FIT_CENTER,
           "What to do when the view does not fit in its room."),
    NUMBER(region.softness, LENGTH, 0, 1e6, 0, "The view starts to slow this far before an edge."),
    NUMBER(region.room_margin, LENGTH, 0, 1e6, 0.25,
           "How far the subject must be out of its room before another takes over."),
    NUMBER(region.room_time, TIME, 0, 60, 0.5, "Time for the view to slide to another room."),
    NUMBER(region.corner_half_life, TIME, 0.01, 60, 0.2,
           "Time for the view to get half way round an inner corner of a polygon."),
};
// clang-format on

const dg_rows dg_planar_rows = {PLANAR_FIELDS, COUNT_OF(PLANAR_FIELDS)};
