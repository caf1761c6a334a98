/// @file
/// The groups of a rig definition that say how its boom meets walls. Without a scene in the frame,
/// none of them applies.
#ifndef DOLLYGRIP_COLLISION_H
#define DOLLYGRIP_COLLISION_H

#include "api.h"

DG_BEGIN_DECLS

/// What keeps the camera safe. The other groups only make its snaps rare.
typedef struct dg_collision_def {
    bool enabled;
    /// The layers that the camera may not enter.
    uint32_t mask;
    /// The least radius of the guard, which is then around the eye, and holds the near plane
    /// however the game turns the view. At 0 it is as small as the lens allows.
    float radius;
    /// The gap kept beyond the guard. It must exceed the error of the scene's queries.
    float margin;
    /// The room beyond the guard that the boom's start keeps from walls. With none, a boom that
    /// turns towards a near wall loses all its length at once.
    float pivot_clearance;
    /// The height of a point that is always inside the subject. When a low ceiling comes between it
    /// and the pivot, the boom hangs from below the ceiling.
    float body_height;
    /// Seconds for a compressed boom to recover half its length. Larger is lazier.
    float release_half_life;
    /// Seconds that the boom waits after a contact before it grows again.
    float release_delay;
    /// When safety moves the eye sideways, how much the view turns to keep the subject in its
    /// place. At 0 the view never leaves the rig's direction.
    float reaim;
    /// When a distance policy allows more, the boom grows as it does after a wall, not at once.
    bool ease_policy;
} dg_collision_def;

/// Shortening the boom for a wall that it is about to meet.
typedef struct dg_anticipation_def {
    /// Seconds to look ahead. Larger is earlier, with more false alarms; 0 only reacts.
    float time;
    /// How much further than its present rate a turn is expected to go. Larger is readier for
    /// flicks.
    float turn_gain;
    /// Seconds for the boom to get halfway in when a wall is still some way off. It hurries when
    /// the wall is near.
    float half_life;
    /// The least seconds in which the boom comes in by 4 m, or by as much in proportion for a giant
    /// or a mouse, unless it must hurry to avoid a snap.
    float retract_time;
    /// The boom is never made shorter than this for a wall that it has not touched.
    float min_distance;
} dg_anticipation_def;

/// Letting the boom give way sideways at a contact, while it shortens in its own time.
typedef struct dg_bend_def {
    /// How far the boom may leave the rig's direction. With no re-aiming, it also keeps the subject
    /// on screen. 0 neither bends nor steers.
    float limit;
    /// Seconds for a bend to straighten halfway. Larger is calmer, and stays off the aim longer.
    float half_life;
    /// Seconds before a contact that the bend starts. At 0 it starts within one frame.
    float lead;
    /// The gap beyond the guard at which a wall starts to push the boom aside.
    float cushion;
} dg_bend_def;

/// Leaning a blocked boom towards where there is room.
typedef struct dg_steering_def {
    /// The lean of a boom that is blocked at its very start, within the bend's limit.
    float angle;
    /// Seconds to look ahead.
    float lead;
    /// The gap beyond the guard at which a wall counts as blocking.
    float clearance;
} dg_steering_def;

DG_END_DECLS

#endif
