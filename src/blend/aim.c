// The aim is the game's, and gets only a rig's limits and suggestions.
#include "blend/aim.h"

#include "base/lens.h"
#include "control/aim_state.h"

// Turns a direction in the camera's frame into the one through the reticle.
static vec3 reticle_on_near_plane(const dg_frame *frame, const dg_lens *lens) {
    if (frame->reticle.x == 0 && frame->reticle.y == 0) return (vec3){0, 0, -lens->near_clip};
    double per_pixel = 2 * dg_lens_half_height(lens, lens->near_clip) / frame->viewport.height;
    return (vec3){frame->reticle.x * per_pixel, -frame->reticle.y * per_pixel, -lens->near_clip};
}

void dg_reticle_ray(const dg_frame *frame, const dg_safe_pose *pose, vec3 *origin,
                    vec3 *direction) {
    vec3 offset = quat_rotate(pose->rotation, reticle_on_near_plane(frame, &pose->lens));
    *origin = vec3_add(pose->eye, offset);
    *direction = pose->lens.projection == DG_PROJECTION_ORTHOGRAPHIC
                     ? quat_forward(pose->rotation)
                     : vec3_scale(offset, 1 / vec3_length(offset));
}

static float mix_limit(float from, float to, double weight) {
    return (float)dg_lerp(from, to, weight);
}

// A yaw without limits counts as having ones that lie a half turn to each side of the other's.
static inline void advise_yaw_limits(dg_aim_advice *advice, const dg_aim_settings *from,
                                     const dg_aim_settings *to, double weight) {
    const dg_aim_settings *limited = to->limit_yaw ? to : from;
    float middle = (limited->yaw_min + limited->yaw_max) / 2;
    float reach = (float)dg_max(DG_PI, limited->yaw_max - middle);
    advice->limit_yaw = from->limit_yaw || to->limit_yaw;
    advice->yaw_min = mix_limit(from->limit_yaw ? from->yaw_min : middle - reach,
                                to->limit_yaw ? to->yaw_min : middle - reach, weight);
    advice->yaw_max = mix_limit(from->limit_yaw ? from->yaw_max : middle + reach,
                                to->limit_yaw ? to->yaw_max : middle + reach, weight);
}

// A rig that the aim does not steer has no limits worth blending from.
static bool blends_limits(const dg_blend *blend, const dg_rig_step *outgoing) {
    return blend->transition.handover == DG_HANDOVER_NONE && dg_obeys_aim(outgoing);
}

void dg_mix_aim_limits(const dg_blend *blend, const dg_rig_step *outgoing,
                       const dg_aim_settings *to, dg_aim_settings *out) {
    const dg_aim_settings *start = blends_limits(blend, outgoing) ? &outgoing->def->aim : to;
    out->pitch_min = mix_limit(start->pitch_min, to->pitch_min, blend->weight);
    out->pitch_max = mix_limit(start->pitch_max, to->pitch_max, blend->weight);
    // A range that shrank to nothing, or grew from it, would squeeze out the player's zoom.
    if (!dg_aim_has_zoom(start) || !dg_aim_has_zoom(to)) start = to;
    out->zoom_min = mix_limit(start->zoom_min, to->zoom_min, blend->weight);
    out->zoom_max = mix_limit(start->zoom_max, to->zoom_max, blend->weight);
}

static void advise_limits(const dg_running_rigs *rigs, double units, dg_aim_advice *advice) {
    const dg_blend *blend = rigs->blend;
    const dg_aim_settings *to = &rigs->live.def->aim;
    bool is_steered = dg_obeys_aim(&rigs->live);
    dg_aim_settings limits = *to;
    if (blend->is_active && blends_limits(blend, &rigs->outgoing)) {
        advise_yaw_limits(advice, &rigs->outgoing.def->aim, to, blend->weight);
        dg_mix_aim_limits(blend, &rigs->outgoing, to, &limits);
    } else {
        advise_yaw_limits(advice, to, to, 1);
    }
    advice->pitch_min = limits.pitch_min;
    advice->pitch_max = limits.pitch_max;
    advice->zoom_min = is_steered ? (float)(units * limits.zoom_min) : 0;
    advice->zoom_max = is_steered ? (float)(units * limits.zoom_max) : 0;
    advice->keep_angle_limits = !is_steered;
}

void dg_limit_look(const dg_running_rigs *rigs, const dg_checked_frame *frame, dg_look *look,
                   dg_aim_advice *advice) {
    advise_limits(rigs, frame->converter->units_per_meter, advice);
    if (!dg_aim_takes_limits(frame->given->aim, advice) || advice->has_suggestion) return;
    // A copy, since the update may yet fail.
    dg_aim aim = *frame->given->aim;
    dg_aim_follow_rig(&aim, advice);
    look->yaw = aim.yaw;
    look->pitch = aim.pitch;
}
