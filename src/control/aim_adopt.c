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

dg_status dg_aim_take_advice(dg_aim *aim, const dg_aim_advice *advice) {
    if (!DG_GIVEN(aim, advice)) return DG_ERROR_ARGUMENT;
    dg_aim advised = *aim;
    dg_aim_settings *settings = &advised.settings;
    if (!advice->keep_angle_limits) {
        settings->limit_yaw = advice->limit_yaw;
        settings->yaw_min = advice->yaw_min;
        settings->yaw_max = advice->yaw_max;
        settings->pitch_min = advice->pitch_min;
        settings->pitch_max = advice->pitch_max;
    }
    settings->zoom_min = advice->zoom_min;
    settings->zoom_max = advice->zoom_max;
    advised.sensitivity_scale = advice->sensitivity_scale;
    dg_status status = advice->has_suggestion ? dg_aim_set(&advised, advice->yaw, advice->pitch)
                                              : dg_aim_validate(&advised, NULL);
    if (status == DG_OK) *aim = advised;
    return status;
}
