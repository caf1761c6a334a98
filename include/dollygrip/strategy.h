/// @file
/// The strategy control: a view over a map, which the player pans, zooms, turns and drags. The game
/// owns this value and advances it once a frame. It does its own smoothing, since it must know
/// exactly what is drawn to keep the ground under the cursor. A director only reads it.
///
/// Each call checks the control and its arguments, and on failure changes nothing.
#ifndef DOLLYGRIP_STRATEGY_H
#define DOLLYGRIP_STRATEGY_H

#include "scene.h"
#include "target.h"
#include "vantage.h"

DG_BEGIN_DECLS

/// How many bookmarks a control holds.
#define DG_STRATEGY_BOOKMARKS 10

/// The `strategy` group of fields. A rig carries a copy as a suggestion, so that it can be tuned in
/// a rig file; it takes effect when the game assigns it to its dg_strategy.
typedef struct dg_strategy_settings {
    /// The distance that a new control starts with, and the limits of zoom.
    float distance, distance_min, distance_max;
    /// The factor on the distance for each notch of the wheel. Larger zooms faster.
    float zoom_ratio;
    /// The pitch at the least and the greatest distance. More negative looks further down.
    float pitch_near, pitch_far;
    /// Units a second at the least and the greatest distance.
    float pan_speed_near, pan_speed_far;
    /// The width in pixels of the border in which the cursor pans. 0 turns edge pan off.
    float edge_width;
    /// The share of the pan speed with the cursor on the very edge.
    float edge_speed;
    /// Radians a second with `turn` at 1.
    float turn_speed;
    /// Radians for each unit of mouse movement in a turning drag.
    float mouse_sensitivity;
    /// Seconds for each to close half its gap. Larger is lazier; 0 snaps.
    float pan_half_life, turn_half_life, zoom_half_life, ground_half_life;
    /// Zooming and turning keep the ground under the cursor in place, instead of the focus.
    bool zoom_to_cursor, turn_about_cursor;

    /// Keeps the focus on the ground of the input's scene.
    bool follow_ground;
    /// Where there is no ground, keeps the last height instead of returning to `base_height`.
    bool remember_height;
    /// The layers that are ground, for the focus and the cursor.
    uint32_t ground_mask;
    /// How far above and below the focus to look for ground.
    float ground_reach;
    /// The focus's height above the ground.
    float ground_clearance;
    /// The height of the ground until some is found.
    float base_height;
    /// Where the line of sight is kept over the ground, as a share of the way from the focus to the
    /// eye. The eye rises to do so.
    float boom_start;

    /// Keeps the focus between `bounds_min` and `bounds_max`, whose heights do not count.
    bool bounded;
    /// The width of the border in which panning outwards slows down. 0 is a hard stop.
    float bounds_softness;
    dg_dvec3 bounds_min, bounds_max;
} dg_strategy_settings;

/// What the devices and the game say for one step. Zero is neutral in every member.
typedef struct dg_strategy_input {
    /// Keys or a stick, with x to the right and y up the screen. Beyond a radius of 1 counts as 1.
    dg_vec2 pan;
    /// Keys or a stick, from -1 to 1. Positive turns the view to the right.
    float turn;
    /// Notches of the wheel, which may be fractions. Positive moves closer.
    float zoom;
    dg_cursor cursor;
    /// While true, the ground that was under the cursor stays under it.
    bool drag;
    /// While true, `mouse` turns the view about where the cursor was at first.
    bool drag_turn;
    /// How far the mouse moved, with x to the right. It is never scaled by time.
    dg_vec2 mouse;
    /// A unit to keep the focus on, at `follow_offset`. Its bodies are not ground. May be NULL.
    const dg_target *follow;
    /// Where the ground is. With NULL it is level.
    const dg_scene *scene;
} dg_strategy_input;

/// The ground that the cursor has hold of.
typedef struct dg_strategy_hold {
    /// Where it was when the cursor last took hold.
    dg_dvec3 point;
    dg_sight_line line;
    /// What it is being held through. With none of these, nothing is held.
    bool zoom, turn, drag;
    /// The focus is at a cliff, where the point gives way to changes of height.
    bool slipping;
} dg_strategy_hold;

/// What one step leaves for the next.
typedef struct dg_strategy_history {
    /// The unit that was followed, if `following`.
    uint64_t follow_id;
    uint32_t follow_discontinuity;
    bool following;
    /// False until a step has put the focus on the ground, at the start and after a jump.
    bool placed;
    /// `ground` has been found at some time.
    bool knows_ground;
    /// The last step had a turning key, or a turning drag.
    bool turning, drag_turning;
    /// Where the ground was last looked for, and whether the focus last rose (1) or sank (-1).
    dg_dvec3 probed;
    int32_t climb;
} dg_strategy_history;

/// Copy it freely. The game may write the members down to `settings`; the next step brings the view
/// inside any new limits.
typedef struct dg_strategy {
    /// Where the view is heading. Its pitch comes from its distance and, with `follow_ground`,
    /// its height from the ground.
    dg_vantage goal;
    /// From the followed unit to the goal. Panning, zooming and the bounds adjust it, and it
    /// returns to zero when that unit is no longer followed.
    dg_dvec3 follow_offset;
    dg_strategy_settings settings;
    dg_space space;

    /// What is drawn.
    dg_vantage view;
    /// The last ground that was found below the focus, and whether the last step found it.
    dg_dvec3 ground;
    bool has_ground;
    /// How far the line of sight must be raised at `boom_start`.
    double boom_lift;
    dg_strategy_hold hold;
    dg_vantage_motion motion;
    dg_strategy_history history;
    /// An empty slot has a distance of 0.
    dg_vantage bookmarks[DG_STRATEGY_BOOKMARKS];
    /// Rises when the view jumps. A director then cuts, and a rig that is blending out holds still.
    uint32_t discontinuity;
} dg_strategy;

/// Starts a view of the origin at yaw 0, within its limits. The settings' lengths are in the
/// space's units. NULL settings are those of the rts preset, and a NULL space is the default. On
/// failure the control is zeroed, which every other call refuses.
DG_API dg_status dg_strategy_init(dg_strategy *out, const dg_strategy_settings *settings,
                                  const dg_space *space, dg_error *error);

/// dg_strategy_init by value. For a rig's own settings, pass `&rig.strategy` and `&rig.space`.
DG_INLINE dg_strategy dg_strategy_from_settings(const dg_strategy_settings *settings,
                                                const dg_space *space) {
    dg_strategy strategy;
    (void)dg_strategy_init(&strategy, settings, space, NULL);
    return strategy;
}

/// A view with the rts preset's settings.
DG_INLINE dg_strategy dg_strategy_default(const dg_space *space) {
    return dg_strategy_from_settings(NULL, space);
}

/// Says why the other calls refuse a control.
DG_API dg_status dg_strategy_validate(const dg_strategy *strategy, dg_error *error);

/// Advances the view by `dt` seconds of input; NULL is neutral. It makes at most 12 segment
/// queries. A scene that cannot answer now counts as a miss, and a malformed answer gives
/// DG_ERROR_SCENE.
DG_API dg_status dg_strategy_apply(dg_strategy *strategy, const dg_strategy_input *input,
                                   double dt);

/// Flies to a vantage, within the limits and by the shortest turn, starting gently and covering
/// half the way in `half_life` seconds; 0 jumps. Its pitch is not read. To keep the yaw and the
/// distance, start from a copy of `goal`. Input from the player ends the flight where it is.
DG_API dg_status dg_strategy_fly_to(dg_strategy *strategy, const dg_vantage *to, float half_life);

/// Saves the goal in a slot below DG_STRATEGY_BOOKMARKS.
DG_API dg_status dg_strategy_bookmark(dg_strategy *strategy, uint32_t slot);

/// Flies to a bookmark. DG_ERROR_NOT_FOUND for an empty slot.
DG_API dg_status dg_strategy_recall(dg_strategy *strategy, uint32_t slot, float half_life);

/// The partner of dg_director_warp. The view stays upright, so it takes only the turn about up.
DG_API dg_status dg_strategy_warp(dg_strategy *strategy, const dg_pose *transform);

/// The partner of dg_director_shift_origin: the bounds, base height and bookmarks move too.
DG_API dg_status dg_strategy_shift_origin(dg_strategy *strategy, const dg_dvec3 *offset);

DG_END_DECLS

#endif
