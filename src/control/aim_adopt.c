// What a game carries over from its camera to its aim: a warp, and a sample's advice.
#include "control/aim_state.h"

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

// A range is taken or left whole, since one end of each could make an empty one.
void dg_aim_follow_rig(dg_aim *aim, const dg_aim_advice *advice) {
    const dg_aim_settings *now = &aim->settings;
    const dg_aim_limits *given = &aim->rig_limits;
    if (now->limit_yaw == given->limit_yaw && now->yaw_min == given->yaw_min &&
        now->yaw_max == given->yaw_max) {
        take_yaw_limits(aim, advice);
        aim->yaw = dg_aim_confined_yaw(now, aim->yaw);
    }
    if (now->pitch_min == given->pitch_min && now->pitch_max == given->pitch_max) {
        take_pitch_limits(aim, advice);
        aim->pitch = dg_aim_clamp_pitch(now, aim->pitch);
    }
    if (dg_aim_zoom_range_is_rigs(aim)) take_zoom_limits(aim, advice);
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
