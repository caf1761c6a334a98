/// @file
/// The parts of a rig definition for shots of more than one target: a whole group, or a player and
/// the target that they are locked on to.
#ifndef DOLLYGRIP_GROUPS_H
#define DOLLYGRIP_GROUPS_H

#include "api.h"

DG_BEGIN_DECLS

/// The most targets that a group rig fits one by one. Of more, all but the heaviest 12 are fitted
/// as one box.
#define DG_MAX_GROUP_MEMBERS 16

/// How a group rig makes room for its members.
typedef int32_t dg_group_fit;
enum {
    DG_GROUP_FIT_DOLLY = 0, ///< Moves the eye, and leaves the lens alone.
    DG_GROUP_FIT_ZOOM = 1,  ///< Changes the lens, and stays at `distance`.
    DG_GROUP_FIT_BOTH = 2,  ///< Moves the eye, and widens the lens once it is at `distance_max`.
};

/// Each member is a sphere about its pivot. Their weighted centre is drawn at `framing.x` and `y`.
typedef struct dg_group_def {
    dg_group_fit fit;
    /// The direction of view, unless `use_aim` takes it from the frame's aim.
    float yaw, pitch;
    bool use_aim;
    /// The share of the viewport that is kept empty at each edge.
    float padding;
    /// A member with a smaller radius counts as having this one.
    float min_radius;
    /// How far the eye is behind the centre, along the view, when it does not dolly.
    float distance;
    /// The limits of the dolly.
    float distance_min, distance_max;
    /// The limits of the zoom: for a perspective lens, and for an orthographic one.
    float fov_y_min, fov_y_max;
    float height_min, height_max;
    /// Seconds for the view to get halfway to a wider fit, and to a tighter one. Larger is lazier.
    float widen_half_life, tighten_half_life;
    /// Seconds for a member to lose its influence on leaving. Joining takes at most 0.25 of them.
    float fade_time;
} dg_group_def;

/// The `follow` target is drawn at `framing.x` and `y`, from `orbit.distance` behind it.
typedef struct dg_lock_on_def {
    /// Where the `look_at` target is drawn, from 0 to 1 rightwards and downwards.
    float target_x, target_y;
    /// The height above its position of the point that is drawn there.
    float target_height;
    /// Seconds for the view to get halfway to where it belongs. Larger is lazier.
    float half_life;
    /// The fastest that the view swings round, in radians a second. 0 is unlimited.
    float max_yaw_speed;
    float pitch_min, pitch_max;
    /// Nearer than this over the ground, the target steers less and less. Larger is calmer in a
    /// clinch.
    float close_distance;
} dg_lock_on_def;

DG_END_DECLS

#endif
