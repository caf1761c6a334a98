/// @file
/// The model viewer's control: orbit, pan, zoom to the cursor, and fit. The game owns this value
/// and advances it once a frame. It does its own smoothing, and a director only reads it.
///
/// Each call checks the control and its arguments, and on failure changes nothing.
#ifndef DOLLYGRIP_VIEWER_H
#define DOLLYGRIP_VIEWER_H

#include "scene.h"
#include "vantage.h"

DG_BEGIN_DECLS

/// The `viewer` group of fields. A rig carries a copy as a suggestion, so that it can be tuned in a
/// rig file; it takes effect when the game assigns it to its dg_viewer.
typedef struct dg_viewer_settings {
    /// The distance that a new control starts with, and the limits of zoom.
    float distance, distance_min, distance_max;
    /// The factor on the distance for each notch of the wheel. Larger zooms faster.
    float zoom_ratio;
    /// The angles that a new control starts with, and the limits of pitch.
    float yaw, pitch, pitch_min, pitch_max;
    /// Distances a second with `pan` fully over, so that it feels the same at every zoom.
    float pan_speed;
    /// Radians a second with `turn` fully over.
    float turn_speed;
    /// Radians for each unit of mouse movement in a turning drag.
    float mouse_sensitivity;
    /// Seconds for the view to close half its gap to the goal. Larger is lazier; 0 snaps.
    float half_life;
    /// The share of the picture's width or height that a fitted shape fills.
    float fill;
    /// Zooming keeps what is under the cursor in place, instead of the focus.
    bool zoom_to_cursor;
    /// The layers that the cursor takes hold of.
    uint32_t mask;
} dg_viewer_settings;

/// What the devices say for one step. Zero is neutral in every member.
typedef struct dg_viewer_input {
    /// Keys or a stick, with x to the right and y up. Beyond a radius of 1 counts as 1.
    dg_vec2 pan;
    /// The same for orbiting: the view turns to the right and upwards.
    dg_vec2 turn;
    /// Notches of the wheel, which may be fractions. Positive moves closer.
    float zoom;
    dg_cursor cursor;
    /// While true, the point that was under the cursor stays under it.
    bool drag;
    /// While true, `mouse` orbits, so that the near side of the model moves with it.
    bool drag_turn;
    /// How far the mouse moved, with x to the right and y down. It is never scaled by time.
    dg_vec2 mouse;
    /// The model, so that the cursor holds its surface. With NULL, or beside the model, the cursor
    /// holds the point that is as deep as the focus.
    const dg_scene *scene;
} dg_viewer_input;

/// The point that the cursor has hold of.
typedef struct dg_viewer_hold {
    dg_sight_line line;
    /// How far it lies beyond the focus, as a share of the distance.
    double depth;
    /// What it is being held through. With neither, nothing is held.
    bool zoom, drag;
} dg_viewer_hold;

/// Copy it freely. The game may write the members down to `settings`; the next step brings the view
/// inside any new limits.
typedef struct dg_viewer {
    /// Where the view is heading.
    dg_vantage goal;
    /// The radius of the model, which a fit sets. An orthographic eye stands back by twice this
    /// beyond the distance, so that zooming in never slices the model.
    double radius;
    dg_viewer_settings settings;
    dg_space space;

    /// What is drawn.
    dg_vantage view;
    dg_viewer_hold hold;
    dg_vantage_motion motion;
    /// Rises when the view jumps. A director then cuts, and a rig that is blending out holds still.
    uint32_t discontinuity;
} dg_viewer;

/// Starts a view of the origin. The settings' lengths are in the space's units. NULL settings are
/// those of the viewer preset, and a NULL space is the default. On failure the control is zeroed,
/// which every other call refuses.
DG_API dg_status dg_viewer_init(dg_viewer *out, const dg_viewer_settings *settings,
                                const dg_space *space, dg_error *error);

/// dg_viewer_init by value. For a rig's own settings, pass `&rig.viewer` and `&rig.space`.
DG_INLINE dg_viewer dg_viewer_from_settings(const dg_viewer_settings *settings,
                                            const dg_space *space) {
    dg_viewer viewer;
    (void)dg_viewer_init(&viewer, settings, space, NULL);
    return viewer;
}

/// A view with the viewer preset's settings.
DG_INLINE dg_viewer dg_viewer_default(const dg_space *space) {
    return dg_viewer_from_settings(NULL, space);
}

/// Says why the other calls refuse a control.
DG_API dg_status dg_viewer_validate(const dg_viewer *viewer, dg_error *error);

/// Advances the view by `dt` seconds of input; NULL is neutral. It makes at most one segment query,
/// and a malformed answer gives DG_ERROR_SCENE.
DG_API dg_status dg_viewer_apply(dg_viewer *viewer, const dg_viewer_input *input, double dt);

/// Flies to a vantage, within the limits and by the shortest turn, starting gently and covering
/// half the way in `half_life` seconds; 0 jumps. Input from the player ends the flight where it is.
DG_API dg_status dg_viewer_fly_to(dg_viewer *viewer, const dg_vantage *to, float half_life);

/// Flies to where a sphere is centred and fills the settings' share of the picture, as nearly as
/// the near plane and the limits of zoom allow. The goal's angles stay.
DG_API dg_status dg_viewer_fit_sphere(dg_viewer *viewer, const dg_dvec3 *center, double radius,
                                      const dg_lens *lens, const dg_viewport *viewport,
                                      float half_life);

/// The same for a box along the world's axes, as it is seen from the goal's angles.
DG_API dg_status dg_viewer_fit_box(dg_viewer *viewer, const dg_dvec3 *min, const dg_dvec3 *max,
                                   const dg_lens *lens, const dg_viewport *viewport,
                                   float half_life);

/// The partner of dg_director_warp and dg_director_shift_origin. The view stays upright, so it
/// takes only the turn about up.
DG_API dg_status dg_viewer_warp(dg_viewer *viewer, const dg_pose *transform);

DG_END_DECLS

#endif
