/// @file
/// The aim control: where the player wants to look. The game owns this value and advances it, in
/// its own tick if it likes. A director only reads it, so smoothing and shake never change aim.
#ifndef DOLLYGRIP_AIM_H
#define DOLLYGRIP_AIM_H

#include "space.h"
#include "vector.h"

DG_BEGIN_DECLS

/// The `aim` group of fields. A rig carries a copy as a suggestion, so that it can be tuned in a
/// rig file; it takes effect when the game assigns it to its dg_aim.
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
    /// The least and most that zoom may add to the rig's distance.
    float zoom_min, zoom_max;
    /// Seconds without look input before recentring starts.
    float recenter_delay;
    /// Seconds for recentring to close half its gap.
    float recenter_half_life;
} dg_aim_settings;

typedef struct dg_aim {
    /// Radians to the left of `level`'s forward. It does not wrap: two left turns are 4 pi.
    double yaw;
    /// Radians above the horizon.
    double pitch;
    /// The distance added to the rig's own. Negative is closer.
    float zoom;
    /// The rotation that yaw and pitch are measured in; its up axis is the aim's up.
    dg_quat level;
    dg_aim_settings settings;
    dg_space space;
} dg_aim;

DG_END_DECLS

#endif
