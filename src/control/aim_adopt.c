// What a game carries over from its camera to its aim: a warp, and a sample's advice.
#include "control/aim_state.h"

#include <float.h>

dg_status dg_aim_warp(dg_aim *aim, const dg_quat *rotation) {
    dg_aim_draft draft;
    quat turn;
    if (!DG_GIVEN(rotation) || dg_aim_open(&draft, aim) != DG_OK ||
        !dg_need_rotation_in(&draft.converter, "rotation", *rotation, &turn)) {
        return DG_ERROR_ARGUMENT;
    }
    dg_aim_pending *pending = &draft.aim.pending;
    if (dg_quat_rotate(rotation, &aim->pending.heading, &pending->heading) != DG_OK ||
        dg_quat_rotate(rotation, &aim->pending.up, &pending->up) != DG_OK) {
        return DG_ERROR_ARGUMENT;
    }
    draft.aim.level =
        dg_rotation_out(&draft.converter, quat_normalize(quat_mul(turn, draft.level)));
    return dg_aim_commit(&draft, aim);
}

static void take_yaw_limits(dg_aim *aim, const dg_aim_advice *advice) {
    aim->settings.limit_yaw = aim->rig_limits.limit_yaw = advice->limit_yaw;
    aim->settings.yaw_min = aim->rig_limits.yaw_min = advice->yaw_min;
    aim->settings.yaw_max = aim->rig_limits.yaw_max = advice->yaw_max;
}

static void take_pitch_limits(dg_aim *aim, const dg_aim_advice *advice) {
    aim->settings.pitch_min = aim->rig_limits.pitch_min = advice->pitch_min;
    aim->settings.pitch_max = aim->rig_limits.pitch_max = advice->pitch_max;
}

static void take_zoom_limits(dg_aim *aim, const dg_aim_advice *advice) {
    aim->settings.zoom_min = aim->rig_limits.zoom_min = advice->zoom_min;
    aim->settings.zoom_max = aim->rig_limits.zoom_max = advice->zoom_max;
}

// Allows for the rounding of a length that has been to metres and back.
static bool is_same_range(float min, float max, float other_min, float other_max) {
    float slack = 1e-6f * (fabsf(min) + fabsf(max)) + FLT_MIN;
    return fabsf(min - other_min) + fabsf(max - other_max) < slack;
}

// A range is the game's own unless it is the rig's, either as that was or as it is now. It is taken
// or left whole, since one end of each could make an empty one.
void dg_aim_follow_rig(dg_aim *aim, const dg_aim_advice *advice) {
    const dg_aim_settings *own = &aim->settings;
    const dg_aim_limits *last = &aim->rig_limits;
    bool was = own->limit_yaw == last->limit_yaw &&
               is_same_range(own->yaw_min, own->yaw_max, last->yaw_min, last->yaw_max);
    bool is = own->limit_yaw == advice->limit_yaw &&
              is_same_range(own->yaw_min, own->yaw_max, advice->yaw_min, advice->yaw_max);
    if (was != is) take_yaw_limits(aim, advice);
    double yaw = dg_aim_confined_yaw(own, aim->yaw);
    if ((was || is) && yaw != aim->yaw) aim->yaw = yaw;

    was = is_same_range(own->pitch_min, own->pitch_max, last->pitch_min, last->pitch_max);
    is = is_same_range(own->pitch_min, own->pitch_max, advice->pitch_min, advice->pitch_max);
    if (was != is) take_pitch_limits(aim, advice);
    double pitch = dg_aim_clamp_pitch(own, aim->pitch);
    if ((was || is) && pitch != aim->pitch) aim->pitch = pitch;

    was = is_same_range(own->zoom_min, own->zoom_max, last->zoom_min, last->zoom_max);
    is = is_same_range(own->zoom_min, own->zoom_max, advice->zoom_min, advice->zoom_max);
    if (was != is) take_zoom_limits(aim, advice);
}

double dg_aim_zoom_for_rig(const dg_aim *aim) {
    bool is_rigs = is_same_range(aim->settings.zoom_min, aim->settings.zoom_max,
                                 aim->rig_limits.zoom_min, aim->rig_limits.zoom_max);
    return is_rigs ? aim->zoom : dg_aim_clamp_zoom(aim, aim->zoom);
}

dg_status dg_aim_take_advice(dg_aim *aim, const dg_aim_advice *advice) {
    if (!DG_GIVEN(aim, advice)) return DG_ERROR_ARGUMENT;
    dg_aim advised = *aim;
    if (!advice->keep_angle_limits) {
        take_yaw_limits(&advised, advice);
        take_pitch_limits(&advised, advice);
    }
    take_zoom_limits(&advised, advice);
    advised.sensitivity_scale = advice->sensitivity_scale;
    dg_status status = advice->has_suggestion ? dg_aim_set(&advised, advice->yaw, advice->pitch)
                                              : dg_aim_validate(&advised, NULL);
    if (status == DG_OK) *aim = advised;
    return status;
}
