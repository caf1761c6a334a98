/// @file
/// A camera for 2D games, in pixels and without quaternions. It is an ordinary director, so
/// impulses, overrides, blends and rig files all work on it as they do in 3D.
#ifndef DOLLYGRIP_2D_H
#define DOLLYGRIP_2D_H

#include "director.h"

DG_BEGIN_DECLS

/// Which way the game's Y points on screen.
typedef int32_t dg_2d_y_axis;
enum {
    DG_2D_Y_DOWN = 0,
    DG_2D_Y_UP = 1,
};

/// Zero is neutral in every member.
typedef struct dg_2d_target {
    /// For a character, its feet.
    dg_dvec2 position;
    /// Pixels a second. Without it, the velocity is measured from `position`.
    dg_vec2 velocity;
    bool has_velocity;
    /// The view holds its height during a jump, and recentres when this is false again.
    bool airborne;
    /// Negative faces left and positive right. At 0 movement alone turns the focus.
    float facing;
    /// Change it when the subject teleports, and the camera cuts.
    uint32_t discontinuity;
} dg_2d_target;

/// One frame's input. Zero is neutral in every member but `viewport`.
typedef struct dg_2d_frame {
    double dt;
    dg_viewport viewport;
    /// It has id 0.
    dg_2d_target target;
    /// Optional. They replace the rig's own rooms and polygon.
    const dg_planar_room *rooms;
    uint32_t room_count;
    bool cut;
    /// As in a dg_frame: 1 shows twice the height.
    float lens_zoom;
    /// Points of interest, whose z is 0.
    const dg_point_of_interest *interests;
    uint32_t interest_count;
    /// For the mix recipe.
    float weights[DG_MAX_MIXED_RIGS];
} dg_2d_frame;

/// A point of the world is drawn at `zoom` times its offset from `center`, turned by -`angle`, from
/// the middle of `viewport`.
typedef struct dg_2d_view {
    dg_dvec2 center;
    /// Viewport pixels for each pixel of the world.
    float zoom;
    /// The view's turn, in radians from the world's +X towards its +Y.
    float angle;
    /// The upright box around all that is drawn.
    dg_rect visible;
    /// `center` on the grid of `planar.snap_pixels`, and what is left: the two add up to `center`.
    dg_dvec2 snapped_center;
    dg_vec2 remainder;
    /// The frame's, less any letterbox.
    dg_viewport viewport;
    /// The index of the target's room, or DG_NO_ROOM.
    uint32_t room;
    dg_cut cut;
    /// DG_QUALITY_ bits.
    uint32_t quality;
    /// The director's.
    dg_space space;
} dg_2d_view;

/// The space of a 2D game. Presets take a character to be about 2 metres tall.
DG_INLINE dg_space dg_2d_space(dg_2d_y_axis y_axis, float pixels_per_meter) {
    dg_space space = {DG_AXIS_X, DG_AXIS_Y, DG_AXIS_NEGATIVE_Z, pixels_per_meter};
    if (y_axis == DG_2D_Y_DOWN) space.up = DG_AXIS_NEGATIVE_Y;
    return space;
}

/// Fills a definition with a planar preset, laid on the XY plane of a dg_2d_space. On failure it is
/// zeroed.
DG_API dg_status dg_2d_rig_init(dg_rig_def *out, dg_preset preset, const dg_space *space);

/// dg_2d_rig_init by value.
DG_INLINE dg_rig_def dg_2d_rig(dg_preset preset, const dg_space *space) {
    dg_rig_def rig;
    (void)dg_2d_rig_init(&rig, preset, space);
    return rig;
}

/// dg_director_update for one target. A shot that is not orthographic, or does not face the XY
/// plane, fails the update with DG_ERROR_ARGUMENT.
DG_API dg_status dg_2d_update(dg_director *director, const dg_2d_frame *frame, dg_2d_view *out);

/// The 2D view of any such sample, for a game that fills in a whole dg_frame itself.
DG_API dg_status dg_2d_view_of(const dg_sample *sample, dg_2d_view *out);

/// Where a point of the world is drawn, in pixels from the top left of the window, and the point
/// that is drawn at a pixel. Both go by `center`, not `snapped_center`. `space` is the view's own,
/// or NULL.
DG_API dg_status dg_2d_project(const dg_2d_view *view, const dg_space *space, const dg_dvec2 *point,
                               dg_vec2 *out);
DG_API dg_status dg_2d_pick(const dg_2d_view *view, const dg_space *space, const dg_vec2 *pixel,
                            dg_dvec2 *out);

DG_END_DECLS

#endif
