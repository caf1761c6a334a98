/// @file
/// The aim control: where the player wants to look. The game owns this value and advances it, in
/// its own tick if it likes. Smoothing, collision and shake never change it: all that a director
/// ever gives it is a rig's limits and the turns of its `assist` fields, if it has `follows_rig`.
///
/// Each call checks the aim and its arguments, and on DG_ERROR_ARGUMENT changes nothing.
#ifndef DOLLYGRIP_AIM_H
#define DOLLYGRIP_AIM_H

#include "sample.h"
#include "space.h"
#include "vector.h"

DG_BEGIN_DECLS

/// The `aim` group of fields. A rig carries a copy, so that it can be tuned in a rig file. Its
/// limits reach an aim that follows the rig; for the rest, see dg_aim_from_settings.
typedef struct dg_aim_settings {
    /// Radians for each unit of mouse movement.
    float mouse_sensitivity;
    /// Radians a second with the stick fully over.
    float stick_yaw_speed, stick_pitch_speed;
    /// The share of the stick's radius that does nothing.
    float stick_dead_zone;
    /// The exponent of the stick's response. Larger is finer near the centre; 1 is linear.
    float stick_curve;
    /// Seconds for the stick to go from rest to full speed. Slowing down is immediate.
    float stick_ramp_time;
    bool invert_yaw, invert_pitch;
    /// Keeps yaw between `yaw_min` and `yaw_max`.
    bool limit_yaw;
    /// Turns back to the input's `heading` and to `rest_pitch` when the player stops looking.
    bool recenter;
    float yaw_min, yaw_max;
    float pitch_min, pitch_max;
    /// The pitch that a new aim starts with, and that recentring returns to.
    float rest_pitch;
    /// The distance that one notch of zoom adds or removes.
    float zoom_step;
    /// The least and most that zoom may add to the rig's distance. With both at 0 the zoom is out
    /// of use: it ignores input, and keeps its value for later.
    float zoom_min, zoom_max;
    /// Seconds without look input before recentring starts.
    float recenter_delay;
    /// Seconds for recentring to close half its gap.
    float recenter_half_life;
    /// The most radians a second at which recentring changes the yaw, and the pitch. Smaller is
    /// more comfortable; 0 is unlimited.
    float recenter_max_speed;
    /// The yaw recentres at its full rate for a `heading` that is a velocity of this speed, and in
    /// proportion below it. 0 is the full rate at any speed.
    float recenter_full_speed;
} dg_aim_settings;

/// What the devices and the game say for one step. Zero is neutral in every member.
typedef struct dg_aim_input {
    /// How far the mouse moved, with x to the right and y down. It is never scaled by time.
    dg_vec2 mouse;
    /// Where the stick is held, with x to the right and y up. Beyond a radius of 1 counts as 1.
    dg_vec2 stick;
    /// Notches of the wheel, which may be fractions. Positive moves closer.
    float zoom;
    /// What recentring turns to, in the world: the subject's velocity, or a direction of length 1.
    /// With zero, or one along up, only the pitch recentres.
    dg_vec3 heading;
    /// A new up in the world, of any length. `level` follows it by the least rotation, and an
    /// exact reversal rolls it about the line of sight's heading. Zero keeps the last up.
    dg_vec3 up;
    /// The player is holding the aim, as with a raised weapon, so recentring waits.
    bool hold;
} dg_aim_input;

/// Input that has been gathered and that no tick has consumed yet.
typedef struct dg_aim_pending {
    /// What the next tick adds to the aim.
    double yaw, pitch, zoom;
    /// The latest of each. The heading and `hold` last until more input is gathered.
    dg_vec3 heading, up;
    bool hold;
    /// The player has looked since the last tick.
    bool looked;
} dg_aim_pending;

/// A smooth turn that the game asked for.
typedef struct dg_aim_turn {
    /// Where it ends, and its speeds in radians a second.
    double yaw, pitch, yaw_speed, pitch_speed;
    float half_life;
    /// False once the turn has arrived, or the player has taken over.
    bool active;
} dg_aim_turn;

/// What the stick's ramp and recentring remember between steps.
typedef struct dg_aim_history {
    /// The share of full speed that the stick has reached on each axis.
    double stick_x, stick_y;
    /// Seconds since the player last looked or held the aim.
    double idle_time;
    /// The yaw of the last tick's heading, if it had one.
    double heading_yaw;
    bool has_heading;
    /// The stick is outside its dead zone.
    bool steering;
    /// How far recentring turned the yaw in the last tick.
    double recentred;
    /// The subject has turned to come at the camera, and was not left there by the player's look.
    bool is_approached;
    /// The player's look, less all that has returned since. A chase rig glances by it.
    double glance_yaw, glance_pitch;
    /// How far the movement basis is behind the yaw, and the last advice whose turn was taken.
    double basis_lag;
    uint64_t advised;
} dg_aim_history;

/// The limits among an aim's settings.
typedef struct dg_aim_limits {
    bool limit_yaw;
    float yaw_min, yaw_max, pitch_min, pitch_max, zoom_min, zoom_max;
} dg_aim_limits;

/// Copy it freely. The game may write the members down to `settings`; the next step brings the
/// aim inside any new limits.
typedef struct dg_aim {
    /// Radians to the left of `level`'s forward. It does not wrap: two left turns are 4 pi.
    double yaw;
    /// Radians above the horizon.
    double pitch;
    /// The distance that the player chose to add to the rig's own. Negative is closer. A rig with
    /// a narrower range shows as much of it as it can, and leaves it for the next.
    float zoom;
    /// The rotation that yaw and pitch are measured in; its up axis is the aim's up.
    dg_quat level;
    /// A positive factor on the mouse and the stick, on top of the player's settings. It starts
    /// at 1, and dg_aim_take_advice replaces it.
    float sensitivity_scale;
    dg_aim_settings settings;
    dg_space space;

    dg_aim_pending pending;
    dg_aim_turn turn;
    dg_aim_history history;
    /// Rises when the aim is set at once. If that is a jump, a rig that is blending out skips it.
    uint32_t discontinuity;

    /// dg_director_update writes the limits of the shot that the aim steers into `settings`, and
    /// brings the aim inside them. Limits that the game has changed stay the game's. It starts on,
    /// and the game may change it.
    bool follows_rig;
    /// The limits that last came from a rig, which tells them from the game's own.
    dg_aim_limits rig_limits;
    /// Under a shot that it does not steer, such as a lock-on, a fixed camera or a dialogue, it is
    /// advised to turn with the view. Movement then goes by the picture, and the next shot starts
    /// from there. It starts off, and needs dg_feature_assist.
    bool follows_view;
} dg_aim;

/// Unit vectors in the world for moving relative to the camera.
typedef struct dg_movement_basis {
    dg_vec3 right, up, forward;
} dg_movement_basis;

/// Starts an aim at yaw 0 and the rest pitch, within its limits. The settings' lengths are in the
/// space's units. NULL settings are those of dg_aim_default, and a NULL space is the default. On
/// failure the aim is zeroed, which every other call refuses.
DG_API dg_status dg_aim_init(dg_aim *out, const dg_aim_settings *settings, const dg_space *space,
                             dg_error *error);

/// dg_aim_init by value. For a rig's own settings, pass `&rig.aim` and `&rig.space`.
DG_INLINE dg_aim dg_aim_from_settings(const dg_aim_settings *settings, const dg_space *space) {
    dg_aim aim;
    (void)dg_aim_init(&aim, settings, space, NULL);
    return aim;
}

/// An aim with the third-person preset's settings, which follows the limits of any rig it steers.
DG_INLINE dg_aim dg_aim_default(const dg_space *space) { return dg_aim_from_settings(NULL, space); }

/// Says why the other calls refuse an aim.
DG_API dg_status dg_aim_validate(const dg_aim *aim, dg_error *error);

/// Advances the aim by `dt` seconds of input: dg_aim_gather, then dg_aim_tick. A game without
/// fixed ticks needs only this. A NULL input is neutral.
DG_API dg_status dg_aim_apply(dg_aim *aim, const dg_aim_input *input, double dt);

/// Adds a frame's input, with the stick held for `dt` seconds, to what the next tick consumes. The
/// aim itself does not move. A NULL input is neutral.
DG_API dg_status dg_aim_gather(dg_aim *aim, const dg_aim_input *input, double dt);

/// Consumes the gathered input, and advances a turn or recentring by `dt` seconds. A second tick
/// finds nothing left to consume, so catching up never repeats a movement.
DG_API dg_status dg_aim_tick(dg_aim *aim, double dt);

/// The aim to draw with `elapsed` seconds after the last tick: what a tick that long would give.
/// It consumes nothing, so keep `out` for the frame alone.
DG_API dg_status dg_aim_preview(const dg_aim *aim, double elapsed, dg_aim *out);

/// Turns to a yaw and pitch over the following ticks, starting gently and covering half the way in
/// `half_life` seconds; 0 turns at once. It takes the shortest arc that stays inside the limits,
/// so the final yaw may differ from the one given by whole turns. A direction outside the limits
/// goes to the nearest limit. Look input from the player ends the turn.
DG_API dg_status dg_aim_turn_to(dg_aim *aim, double yaw, double pitch, float half_life);

/// The same for a non-zero direction in the world. Straight up or down keeps the yaw.
DG_API dg_status dg_aim_turn_towards(dg_aim *aim, const dg_vec3 *direction, float half_life);

/// Sets the aim at once, and drops any turn and any gathered look input. An engine that owns its
/// view angles may call it in every frame.
DG_INLINE dg_status dg_aim_set(dg_aim *aim, double yaw, double pitch) {
    return dg_aim_turn_to(aim, yaw, pitch, 0);
}

/// Carries the aim through a portal's rotation, as dg_director_warp does the camera. It turns
/// `level` and any gathered heading and up. Yaw, pitch and a turn in progress are measured in
/// `level`, so they stay as they are, and there is no discontinuity.
DG_API dg_status dg_aim_warp(dg_aim *aim, const dg_quat *rotation);

/// Obeys a sample's `aim_advice`; call it after every update. The limits replace those in
/// `settings` and apply from the next step, the scale replaces `sensitivity_scale`, a turn is
/// taken once, and a suggestion is taken as by dg_aim_set. The player's other settings are
/// untouched, and so are the yaw and pitch limits under a shot that the aim does not steer.
DG_API dg_status dg_aim_take_advice(dg_aim *aim, const dg_aim_advice *advice);

/// The rotation of a camera that looks along the aim.
DG_API dg_status dg_aim_rotation(const dg_aim *aim, dg_quat *out);

/// The unit direction of the aim in the world.
DG_API dg_status dg_aim_direction(const dg_aim *aim, dg_vec3 *out);

/// The rotation of an upright character that faces the aim's yaw.
DG_API dg_status dg_aim_body_rotation(const dg_aim *aim, dg_quat *out);

/// For walking. Pitch has no part in it, so it holds when looking straight up or down. It also
/// holds while the camera turns by itself or changes shot, and catches up as the player steers,
/// looks or stops. See `follows_view` for shots that the aim does not steer.
DG_API dg_status dg_aim_movement_basis(const dg_aim *aim, dg_movement_basis *out);

/// For flying and swimming: forward is the line of sight.
DG_API dg_status dg_aim_flight_basis(const dg_aim *aim, dg_movement_basis *out);

/// Where a movement stick or keys point in the world, with x to the right and y forward. The
/// result is level and at most 1 long, so a diagonal is no faster.
DG_API dg_status dg_aim_movement(const dg_aim *aim, const dg_vec2 *stick, dg_vec3 *out);

DG_END_DECLS

#endif
