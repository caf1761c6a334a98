// What a shot has to do with the player's aim: its limits, handing it over to a new shot, and
// telling the player's own turning from the camera's for the sake of comfort.
#ifndef DG_BLEND_AIM_H
#define DG_BLEND_AIM_H

#include "blend/blend.h"

/// The ray through the frame's reticle from a pose, in the core's space.
void dg_reticle_ray(const dg_frame *frame, const dg_safe_pose *pose, vec3 *origin, vec3 *direction);

typedef struct dg_handover_job {
    dg_handover handover;
    const dg_frame *frame;
    const dg_safe_pose *last;
    const dg_sample *last_sample;
    const dg_rig_step *rig;

    dg_scene_query *scene_query;
    /// That of the rig's input.
    dg_look *look;
} dg_handover_job;

/// Points a new rig's look as a handover asks, and suggests the same for the aim.
void dg_hand_over_aim(const dg_handover_job *job, dg_aim_advice *out);

/// Sets the pitch and zoom limits of `out` to those that a blend has got to.
void dg_mix_aim_limits(const dg_blend *blend, const dg_rig_step *outgoing,
                       const dg_aim_settings *to, dg_aim_settings *out);

/// Fills in the advised limits, and holds the live rig's look to them if the aim follows them.
void dg_limit_look(const dg_running_rigs *rigs, const dg_checked_frame *frame, dg_look *look,
                   dg_aim_advice *advice);

static inline bool dg_aim_takes_limits(const dg_aim *aim, const dg_aim_advice *advice) {
    return aim && aim->follows_rig && !advice->keep_angle_limits;
}

typedef struct dg_rate_limit_job {
    const dg_comfort *comfort;
    const dg_running_rigs *rigs;
    /// As they were in the last update.
    const dg_live_rig *last_live;
    const dg_blend *last_blend;
    const dg_lens *last_lens;
    quat last_rotation;
    bool aim_was_handed_over;
} dg_rate_limit_job;

/// comfort.c: slows the shot's own turning and zooming. Returns whether it had to.
bool dg_limit_rates(const dg_rate_limit_job *job, dg_shot *shot);

#endif
