// What the aim's calls share. Each works on a checked copy, and stores it only if all went well.
#ifndef DG_CONTROL_AIM_STATE_H
#define DG_CONTROL_AIM_STATE_H

#include "base/space.h"

#include <dollygrip/aim.h>

typedef struct dg_aim_draft {
    dg_aim aim;
    dg_converter converter;
    /// The aim's level, in the core's space.
    quat level;
} dg_aim_draft;

/// Checks and copies an aim, which may be NULL.
dg_status dg_aim_open(dg_aim_draft *out, const dg_aim *aim);

/// Stores the draft, unless absurd input has taken it out of range.
dg_status dg_aim_commit(const dg_aim_draft *draft, dg_aim *out);

/// Brings the yaw and pitch inside limits that may have changed. The zoom is kept, in case a later
/// range allows it again.
void dg_aim_confine(dg_aim *aim);

/// Holds an aim to the advised limits, except where the game has set its own. An aim that needs no
/// change is not written to.
void dg_aim_follow_rig(dg_aim *aim, const dg_aim_advice *advice);

/// Takes the advised turn, unless it has already. Likewise, it writes only what changes.
static inline void dg_aim_take_turn(dg_aim *aim, const dg_aim_advice *advice) {
    if (aim->history.basis_lag != advice->basis_lag) aim->history.basis_lag = advice->basis_lag;
    if ((advice->turn_yaw == 0 && advice->turn_pitch == 0) ||
        aim->history.advised == advice->sequence)
        return;
    aim->history.advised = advice->sequence;
    aim->yaw += advice->turn_yaw;
    aim->pitch += advice->turn_pitch;
}

/// The zoom to give a rig. Rigs clamp it themselves, so only limits that the game set apply here.
double dg_aim_zoom_for_rig(const dg_aim *aim);

/// The yaw that faces as `goal` does by the shortest arc from `from` that stays inside the limits,
/// or else the limit that faces most nearly that way.
double dg_aim_reachable_yaw(const dg_aim_settings *settings, double from, double goal);

/// A direction of the host's, of any length, as the aim's level sees it.
static inline vec3 dg_aim_local(const dg_aim_draft *draft, dg_vec3 direction) {
    return quat_unrotate(draft->level, dg_direction_in(&draft->converter, vec3_widen(direction)));
}

/// The level is stored in floats, so its up is known to about this many radians.
#define DG_AIM_LEVEL_PRECISION 1e-6

/// False for a local direction that is zero, or is straight up or down as far as can be told.
static inline bool dg_aim_has_heading(vec3 local) {
    return vec3_length(vec3_across(local, VEC3_UP)) > 10 * DG_AIM_LEVEL_PRECISION * fabs(local.y);
}

static inline double dg_aim_clamp_yaw(const dg_aim_settings *settings, double yaw) {
    return settings->limit_yaw ? dg_clamp(yaw, settings->yaw_min, settings->yaw_max) : yaw;
}
/// The same, but a yaw that is outside only by whole turns keeps facing the same way.
static inline double dg_aim_confined_yaw(const dg_aim_settings *settings, double yaw) {
    return dg_aim_clamp_yaw(settings, yaw) == yaw ? yaw : dg_aim_reachable_yaw(settings, yaw, yaw);
}
static inline double dg_aim_clamp_pitch(const dg_aim_settings *settings, double pitch) {
    return dg_clamp(pitch, settings->pitch_min, settings->pitch_max);
}
static inline bool dg_aim_has_zoom(const dg_aim_settings *settings) {
    return settings->zoom_min < settings->zoom_max;
}
/// Without a range the aim keeps the zoom that it has, for the next rig that has one.
static inline double dg_aim_clamp_zoom(const dg_aim *aim, double zoom) {
    const dg_aim_settings *settings = &aim->settings;
    return dg_aim_has_zoom(settings) ? dg_clamp(zoom, settings->zoom_min, settings->zoom_max)
                                     : aim->zoom;
}

#endif
