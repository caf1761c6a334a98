/// @file
/// A player's comfort settings. They change what is drawn, and never the choice of shot, the aim or
/// what a rig remembers.
#ifndef DOLLYGRIP_COMFORT_H
#define DOLLYGRIP_COMFORT_H

#include "aim.h"

DG_BEGIN_DECLS

/// Each scale lies between 0, which is off, and 1, which is as authored. A limit of 0 is no limit.
typedef struct dg_comfort {
    /// How far impulses and handheld noise move the eye.
    float translation;
    /// How far they yaw and pitch the view.
    float rotation;
    /// How far any effect rolls it.
    float roll;
    float bob;
    float zoom_kick;
    /// Passed to the renderer in the sample.
    float motion_blur;

    /// The fastest that blends and rigs turn the view, in radians a second. The player's own look
    /// is never slowed.
    float max_turn_rate;
    /// The fastest that they change the lens, in doublings or halvings of the view a second.
    float max_zoom_rate;
    /// The fastest that an aim recentres, in radians a second. See dg_comfort_apply_to_aim.
    float max_recenter_rate;
    /// The fastest that a cutaway's aperture opens, closes and changes shape, in whole openings a
    /// second. It still opens at once for a wall that would hide the subject.
    float max_aperture_rate;
} dg_comfort;

/// Ready-made comfort settings.
typedef int32_t dg_comfort_profile;
enum {
    DG_COMFORT_FULL_MOTION = 0,    ///< Everything as authored, with no limits.
    DG_COMFORT_REDUCED_MOTION = 1, ///< No effects or blur, and slow turns, zooms and recentring.
};

/// Fills the settings with a profile.
DG_API dg_status dg_comfort_init(dg_comfort *out, dg_comfort_profile profile);

/// dg_comfort_init by value.
DG_INLINE dg_comfort dg_comfort_preset(dg_comfort_profile profile) {
    dg_comfort comfort;
    (void)dg_comfort_init(&comfort, profile);
    return comfort;
}

/// The error's field is the member at fault.
DG_API dg_status dg_comfort_validate(const dg_comfort *comfort, dg_error *error);

/// Holds an aim's recentring to `max_recenter_rate`, unless it is slower already. The aim is the
/// game's, so a director cannot do this. To loosen it again, start from the rig's own settings.
DG_API dg_status dg_comfort_apply_to_aim(const dg_comfort *comfort, dg_aim_settings *settings);

DG_END_DECLS

#endif
