/// @file
/// What the strategy view and the model viewer share: a camera described by the point that it
/// looks at, and a cursor that can take hold of the world.
#ifndef DOLLYGRIP_VANTAGE_H
#define DOLLYGRIP_VANTAGE_H

#include "sample.h"

DG_BEGIN_DECLS

/// A camera, as the point that it looks at and the way that it looks from.
typedef struct dg_vantage {
    /// The point at the centre of the picture.
    dg_dvec3 focus;
    /// Radians to the left of the space's forward, and above the horizon.
    double yaw, pitch;
    /// From the focus back to the eye; above 0. An orthographic lens shows the height that its
    /// `fov_y` would show at this distance, so changing projection keeps the focus's size.
    double distance;
} dg_vantage;

/// How a vantage is moving towards its goal. The speeds are those of a flight.
typedef struct dg_vantage_motion {
    /// Units a second.
    dg_dvec3 velocity;
    /// Rates of the angles, and of the distance's logarithm.
    double yaw_speed, pitch_speed, zoom_speed;
    /// The goal's yaw as it was left. Another, written by the game, is reached by the shortest
    /// turn.
    double goal_yaw;
    /// Above 0 during a flight that the game asked for, until it arrives or the player takes over.
    float flight_half_life;
} dg_vantage_motion;

/// A cursor, and the picture that it is over. With a zero viewport there is no cursor.
typedef struct dg_cursor {
    /// Pixels from the top left of the window.
    dg_vec2 pixel;
    dg_viewport viewport;
    /// The rig's lens. Only its projection and `fov_y` count.
    dg_lens lens;
} dg_cursor;

/// The cursor over the last sample. A zeroed sample, as before the first frame, gives no cursor.
DG_INLINE dg_cursor dg_cursor_over(const dg_sample *sample, dg_vec2 pixel) {
    dg_cursor cursor = {pixel, sample->viewport, sample->lens};
    return cursor;
}

/// A line of sight that the cursor chose: how far right of the focus and above it the line passes,
/// as shares of the distance.
typedef struct dg_sight_line {
    double x, y;
    /// It was chosen through an orthographic lens.
    bool parallel;
} dg_sight_line;

/// One of several views that compete for the cursor.
typedef struct dg_cursor_view {
    dg_viewport viewport;
    /// Where views overlap the highest wins, and of equals the last.
    int32_t order;
    bool disabled;
} dg_cursor_view;

/// Picks the view that gets the cursor. `owner` holds the last answer, or -1, and receives an index
/// into `views`, or -1 when none is under `pixel`. While `button_held`, an enabled owner keeps the
/// cursor wherever it goes and no other view gains it, so a drag never changes hands.
DG_API dg_status dg_cursor_owner(const dg_cursor_view *views, uint32_t count, const dg_vec2 *pixel,
                                 bool button_held, int32_t *owner);

DG_END_DECLS

#endif
