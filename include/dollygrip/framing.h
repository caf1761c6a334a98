/// @file
/// The groups of a rig's fields that every recipe with a subject shares: how the camera keeps up
/// with the subject, and where the subject sits on screen.
#ifndef DOLLYGRIP_FRAMING_H
#define DOLLYGRIP_FRAMING_H

#include "damping.h"
#include "vector.h"

DG_BEGIN_DECLS

/// What the camera does when its target teleports.
typedef int32_t dg_teleport_policy;
enum {
    DG_TELEPORT_SNAP = 0,        ///< Starts afresh, settled on the target.
    DG_TELEPORT_KEEP_OFFSET = 1, ///< Jumps with the target, keeping its lag and any blend.
};

/// The axes that a camera follows in. Up is the target's `up` or, without one, the aim's.
typedef int32_t dg_follow_frame;
enum {
    DG_FOLLOW_WORLD = 0,   ///< Never turns with the target.
    DG_FOLLOW_HEADING = 1, ///< Turns about up, to face as the target does.
    DG_FOLLOW_NO_ROLL = 2, ///< Turns and tilts with the target, and rolls back to a level horizon.
    DG_FOLLOW_FULL = 3,    ///< Turns, tilts and rolls with the target.
    DG_FOLLOW_LEASH = 4,   ///< Turns only as far as the target drags it, like a trailer.
    DG_FOLLOW_TRAVEL = 5, ///< Turns about up to the line of travel, whichever way the body tumbles.
};

/// How the pivot keeps up with the target.
typedef struct dg_follow_def {
    /// The pivot's height above the target's position, along the target's up.
    float pivot_height;
    /// A further offset of the pivot that turns with the target, in the host's axes.
    dg_vec3 pivot_offset;
    /// Seconds for the pivot to close half its gap to the target. Larger is lazier; 0 is rigid.
    float half_life;
    dg_damping damping;
    /// The axes of the three factors below, and of a follow or chase camera's place.
    dg_follow_frame frame;
    /// Factors on `half_life` along each axis. 0 makes that axis rigid.
    float lag_sideways, lag_vertical, lag_forward;
    /// The furthest that the pivot may trail the target. 0 is no limit.
    float max_lag;
    /// Seconds for the axes to close half their angle to the target's. 0 is rigid.
    float turn_half_life;
    /// Holds the pivot at `lock_point` along the space's right, up or forward axis.
    bool lock_sideways, lock_vertical, lock_forward;
    dg_dvec3 lock_point;
    /// A target that lands this far from where it was heading has teleported, and the camera cuts.
    /// 0 leaves it to the target's discontinuity counter.
    float teleport_distance;
    dg_teleport_policy on_teleport;
} dg_follow_def;

/// Where the subject sits on screen, in shares of the viewport from its top left. The three zones
/// are rectangles around the composition point.
typedef struct dg_framing_def {
    /// The composition point.
    float x, y;
    /// Inside the dead zone, the subject moves and the view does not.
    float dead_width, dead_height;
    /// Inside the soft zone the view catches up at `half_life`. Beyond it the view tries ever
    /// harder, so that the subject never passes the hard limit.
    float soft_width, soft_height;
    /// 0 leaves the limit at the viewport's edge or, when the soft zone is 0 too, sets none.
    float hard_width, hard_height;
    /// Seconds for the view to bring the subject half way back to the dead zone. 0 is rigid.
    float half_life;
    /// Keeps the whole sphere of the target's `radius` around the pivot on screen, and inside the
    /// soft and hard limits, instead of the pivot alone.
    bool fit_radius;
} dg_framing_def;

/// How a rig takes the frame's `lens_zoom`.
typedef struct dg_lens_zoom_def {
    /// How much of it applies. 0 ignores it, as a cutscene may want to.
    float share;
    /// Seconds for the lens to close half its gap, in doublings. Larger is lazier; 0 is exact.
    float half_life;
} dg_lens_zoom_def;

/// How a perspective lens, whose field of view is vertical, is fitted to an unusual viewport.
typedef struct dg_screen_def {
    /// A narrower viewport, as on an upright phone, shows as much from side to side as one of this
    /// aspect. 0 is off.
    float aspect_min;
    /// The most radians that a viewport wider than 21:9 shows from side to side, unless the lens
    /// shows more at 21:9. 0 is off.
    float fov_x_max;
} dg_screen_def;

/// The axis along which look-ahead does not lead.
typedef int32_t dg_ignored_axis;
enum {
    DG_IGNORE_NONE = 0,
    DG_IGNORE_VERTICAL = 1, ///< The target's up, so that a jump does not nod the view.
    DG_IGNORE_SIDEWAYS = 2, ///< The space's right axis.
    DG_IGNORE_FORWARD = 3,  ///< The space's forward axis.
};

/// Frames where the subject is about to be, to show more of what it is heading into.
typedef struct dg_look_ahead_def {
    /// How many seconds ahead. 0 is off.
    float time;
    /// The longest lead.
    float max_distance;
    /// Smooths the velocity. Larger is steadier, and later to react.
    float half_life;
    dg_ignored_axis ignore;
} dg_look_ahead_def;

/// The follow recipe.
typedef struct dg_trail_def {
    /// From the pivot to the eye, in the host's axes, turned by `follow.frame`.
    dg_vec3 offset;
    /// Looks at the `look_at` target instead of the one that it follows.
    bool watch_look_at;
} dg_trail_def;

/// The chase recipe. Its horizon is level, or the body's when `follow.frame` is DG_FOLLOW_FULL.
typedef struct dg_chase_def {
    /// How far behind and above the pivot the eye is, at rest.
    float distance, height;
    /// The view is aimed this far in front of the pivot.
    float look_distance;
    /// The speed at which the three gains are added in full.
    float top_speed;
    float distance_gain, height_gain, fov_gain;
    /// Seconds for the speed that drives the gains and the prediction to close half its gap.
    float speed_half_life;
    /// Follows where the target will be in this many seconds, which takes up lag at steady speed.
    float prediction;
} dg_chase_def;

/// The first-person recipe. The eye is at the pivot of the `follow` fields.
typedef struct dg_first_person_def {
    /// Fixes the eye rigidly to the target, as in a cockpit: the pivot's height is along the body,
    /// and the aim turns the head from where the body faces.
    bool socket;
} dg_first_person_def;

DG_END_DECLS

#endif
