/// @file
/// The groups of a rig's fields for 2D games: a view that slides over a plane, and the region that
/// the whole of that view stays inside.
///
/// Rooms and polygons are in plane coordinates: host units from `planar.origin`, x across the view
/// and y along its height, each counting the way that the host's nearest axis does. So a side view
/// takes the game's own x and y, whether Y is up or down, and a top view with Y up takes x and z.
#ifndef DOLLYGRIP_PLANAR_H
#define DOLLYGRIP_PLANAR_H

#include "vector.h"

DG_BEGIN_DECLS

/// What a definition holds. A game with more gives them in each frame, as dg_planar_room.
#define DG_MAX_RIG_ROOMS 8
#define DG_MAX_RIG_CORNERS 16

/// The most corners of one dg_planar_room.
#define DG_MAX_ROOM_CORNERS 128

/// In place of a room's index, when there is none.
#define DG_NO_ROOM UINT32_MAX

/// A position on a plane.
typedef struct dg_dvec2 {
    double x, y;
} dg_dvec2;

/// An upright rectangle on a plane.
typedef struct dg_rect {
    dg_dvec2 min, max;
} dg_rect;

/// A list of rectangles that fits inside a definition.
typedef struct dg_rectangles {
    uint32_t count;
    dg_rect rects[DG_MAX_RIG_ROOMS];
} dg_rectangles;

/// Convex or not, and in either winding.
typedef struct dg_polygon {
    uint32_t count;
    dg_dvec2 corners[DG_MAX_RIG_CORNERS];
} dg_polygon;

/// A room that the game owns: a polygon if it has corners, and otherwise `rect`.
typedef struct dg_planar_room {
    dg_rect rect;
    const dg_dvec2 *corners;
    uint32_t corner_count;
} dg_planar_room;

/// The planar recipe.
typedef struct dg_planar_def {
    /// Where plane coordinates, and the grid of pixels, start.
    dg_dvec3 origin;
    /// The direction that the plane is seen in. A pitch of -90 degrees looks straight down.
    float yaw, pitch;
    /// The view's turn within the plane.
    float roll;
    /// How far the eye is in front of the subject.
    float distance;
    /// The view grows until it shows at least this width, on any viewport.
    float min_width;

    /// How far the view leads the subject on the side that it is heading for. 0 is off.
    float focus_distance;
    /// How far the subject must go back before the focus changes sides.
    float focus_threshold;
    /// Seconds for the focus to get half way across.
    float focus_half_life;

    /// How far an airborne subject may rise, and fall, before the view goes with it.
    float jump_height, fall_depth;
    /// Seconds for the view to get half way to the height at which the subject landed.
    float landing_half_life;
    /// In a long fall, the view leads to where the subject will be after this many seconds.
    float fall_lead;

    /// The sample's snapped position moves in steps of this many viewport pixels. 0 is off.
    float snap_pixels;
} dg_planar_def;

/// What to do when the view does not fit in its room.
typedef int32_t dg_region_fit;
enum {
    DG_REGION_FIT_CENTER = 0,    ///< Stays centred on the tight axis, and shows the outside.
    DG_REGION_FIT_ZOOM = 1,      ///< Zooms in until it fits.
    DG_REGION_FIT_LETTERBOX = 2, ///< Keeps its scale, and shrinks the sample's viewport.
};

/// Keeps all that the view shows inside a room. It serves any recipe whose view faces the plane.
typedef struct dg_region_def {
    bool enabled;
    /// The view keeps to the room that its subject is in. One room is plain rectangular bounds.
    dg_rectangles rooms;
    /// One more room, which comes after those.
    dg_polygon polygon;
    dg_region_fit too_small;
    /// The view starts to slow this far before an edge. 0 stops it dead.
    float softness;
    /// How far the subject must be out of its room before another takes over.
    float room_margin;
    /// Seconds for the view to slide to another room.
    float room_time;
    /// Slides there even if that shows what is outside the rooms. Otherwise such a slide is a cut.
    bool slide_may_cross;
    /// Seconds for the view to get half way round an inner corner of a polygon.
    float corner_half_life;
} dg_region_def;

/// A sample's part for 2D.
typedef struct dg_planar_report {
    /// The sample's position, moved to the grid of pixels if `planar.snap_pixels` is set.
    dg_dvec3 snapped_position;
    /// From there to the true position, in viewport pixels right and down: under one step.
    dg_vec2 screen_remainder;
    /// The index of the live rig's room, or DG_NO_ROOM.
    uint32_t room;
} dg_planar_report;

DG_END_DECLS

#endif
