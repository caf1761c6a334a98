/// @file
/// The flight control: a viewpoint that the player flies, for debug, spectator and space cameras.
/// The game owns this value and advances it. A rig with the flight recipe only reads it.
///
/// Each call checks the flight and its arguments, and on failure changes nothing.
#ifndef DOLLYGRIP_FLIGHT_H
#define DOLLYGRIP_FLIGHT_H

#include "sample.h"
#include "scene.h"
#include "space.h"

DG_BEGIN_DECLS

/// The `flight` group of fields. A rig carries a copy as a suggestion, so that it can be tuned in a
/// rig file; it takes effect when the game assigns it to its dg_flight.
typedef struct dg_flight_settings {
    /// Keeps the horizon level: yaw and rising go by the flight's `up`, and there is no roll.
    /// Without it, every turn and movement is along the view's own axes.
    bool fixed_up;
    /// With a fixed up, flying forward keeps its height wherever the view is tilted.
    bool level_movement;
    bool invert_yaw, invert_pitch;
    /// With a fixed up, the most radians that the view tilts either way.
    float pitch_limit;
    /// Units a second at full input.
    float speed;
    /// The factor on the speed at full boost.
    float boost;
    /// The factor on the speed for each notch. Larger is coarser.
    float speed_ratio;
    /// The least and greatest factor that notches can reach.
    float speed_scale_min, speed_scale_max;
    /// Seconds for the velocity to close half its gap to the input. Larger is heavier; 0 has no
    /// inertia.
    float move_half_life;
    /// Seconds for the velocity to halve without movement input. Larger drifts further.
    float coast_half_life;
    /// Radians for each unit of mouse movement. The mouse never has inertia.
    float mouse_sensitivity;
    /// Radians a second with the stick, or the roll input, fully over.
    float turn_speed, roll_speed;
    /// Seconds for those two rates to close half their gap to the input. Larger is heavier.
    float turn_half_life;
    /// The share of the look stick's radius that does nothing.
    float stick_dead_zone;
    /// The exponent of its response. Larger is finer near the centre; 1 is linear.
    float stick_curve;
    /// The distance kept from walls, when a step is given a scene. Below the director's guard and
    /// margin, the picture stops at a wall before the flight does.
    float radius;
    /// The furthest that it goes from its `anchor`. 0 is no limit.
    float tether;
    /// With a fixed up, the most radians that the picture may be rolled either way.
    float roll_limit;
    /// The most doublings by which the lens may be narrowed, and widened.
    float zoom_in, zoom_out;
    /// Doublings a second with the zoom input fully over.
    float zoom_speed;
} dg_flight_settings;

/// What the devices and the game say for one step. Zero is neutral in every member.
typedef struct dg_flight_input {
    /// Movement, with x to the right and y forward.
    dg_vec2 move;
    /// Movement upwards. Together with `move` it counts as at most 1, so a diagonal is no faster.
    float rise;
    /// How far the mouse moved, with x to the right and y down. It is never scaled by time.
    dg_vec2 mouse;
    /// Where the look stick is held, with x to the right and y up. Beyond 1 counts as 1.
    dg_vec2 stick;
    /// From -1 to 1. Positive lowers the right side.
    float roll;
    /// From 0 to 1: a key, or a trigger.
    float boost;
    /// Notches of the wheel, which may be fractions. Positive is faster.
    float speed_steps;
    /// The walls that the flight slides along. With NULL it passes through them.
    const dg_scene *scene;
    /// The bodies of the scene that stop the flight.
    dg_filter filter;
    /// From -1 to 1, and held like a stick. Positive narrows the lens.
    float zoom;
} dg_flight_input;

/// Copy it freely. The game may write every member; the next step brings the flight inside any
/// new limits.
typedef struct dg_flight {
    dg_dvec3 position;
    dg_quat rotation;
    /// The fixed up in the world, of any length but zero.
    dg_vec3 up;
    /// Units a second, in the world.
    dg_vec3 velocity;
    /// What the stick and the roll input have built up, in radians a second: to the left, upwards,
    /// and left side down.
    float yaw_rate, pitch_rate, roll_rate;
    /// The factor on the speed that notches have reached.
    float speed_scale;
    dg_flight_settings settings;
    dg_space space;
    /// Rises when the pose is set at once. A live rig then cuts, and one that is blending out keeps
    /// the pose it had.
    uint32_t discontinuity;
    /// What the tether is tied to.
    dg_dvec3 anchor;
    /// What the rig adds to the picture: with a fixed up, a roll in radians, left side down; and
    /// the doublings by which it narrows the lens.
    float roll, zoom;
    /// The vertical field of view, in radians, that the zoom starts from. 0 is the rig's.
    float fov_y;
} dg_flight;

/// Starts a flight at rest at the origin, looking along the space's forward axis. The settings'
/// lengths are in the space's units. NULL settings are those of the fly preset, and a NULL space is
/// the default. On failure the flight is zeroed, which every other call refuses.
DG_API dg_status dg_flight_init(dg_flight *out, const dg_flight_settings *settings,
                                const dg_space *space, dg_error *error);

/// dg_flight_init by value. For a rig's own settings, pass `&rig.flight` and `&rig.space`.
DG_INLINE dg_flight dg_flight_from_settings(const dg_flight_settings *settings,
                                            const dg_space *space) {
    dg_flight flight;
    (void)dg_flight_init(&flight, settings, space, NULL);
    return flight;
}

/// A flight with the fly preset's settings.
DG_INLINE dg_flight dg_flight_default(const dg_space *space) {
    return dg_flight_from_settings(NULL, space);
}

/// Says why the other calls refuse a flight.
DG_API dg_status dg_flight_validate(const dg_flight *flight, dg_error *error);

/// Advances the flight by `dt` seconds of input. A NULL input is neutral. A scene that has no
/// usable answer gives DG_ERROR_SCENE.
DG_API dg_status dg_flight_apply(dg_flight *flight, const dg_flight_input *input, double dt);

/// Puts the flight at rest at a pose, such as the last sample's. With a fixed up it keeps the line
/// of sight, within the pitch limit, and drops any roll. It is anchored there, with the rig's lens.
DG_API dg_status dg_flight_set_pose(dg_flight *flight, const dg_pose *pose);

/// The same where a sample's camera is, without its shake, but anchored to its `followed`. It
/// keeps the roll, within `roll_limit`, and a perspective lens. This is how photo mode starts.
DG_API dg_status dg_flight_take_over(dg_flight *flight, const dg_sample *sample);

/// Carries the pose, the velocity and the up through a rigid transform (rotate, then translate),
/// with no cut. Give the director the same transform with dg_director_warp.
DG_API dg_status dg_flight_warp(dg_flight *flight, const dg_pose *transform);

DG_END_DECLS

#endif
