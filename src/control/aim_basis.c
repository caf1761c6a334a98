// The aim as rotations and directions in the host's world.
#include "control/aim_state.h"

static quat aim_turned(const dg_aim_draft *draft, double pitch) {
    return quat_mul(draft->level, dg_quat_yaw_pitch(draft->aim.yaw, pitch));
}

static dg_vec3 aim_axis_out(const dg_aim_draft *draft, quat rotation, vec3 local) {
    return vec3_narrow(dg_direction_out(&draft->converter, quat_rotate(rotation, local)));
}

dg_status dg_aim_rotation(const dg_aim *aim, dg_quat *out) {
    dg_aim_draft draft;
    if (!DG_GIVEN(out) || dg_aim_open(&draft, aim) != DG_OK) return DG_ERROR_ARGUMENT;
    *out = dg_rotation_out(&draft.converter, aim_turned(&draft, aim->pitch));
    return DG_OK;
}

dg_status dg_aim_direction(const dg_aim *aim, dg_vec3 *out) {
    dg_aim_draft draft;
    if (!DG_GIVEN(out) || dg_aim_open(&draft, aim) != DG_OK) return DG_ERROR_ARGUMENT;
    *out = aim_axis_out(&draft, aim_turned(&draft, aim->pitch), VEC3_FORWARD);
    return DG_OK;
}

dg_status dg_aim_body_rotation(const dg_aim *aim, dg_quat *out) {
    dg_aim_draft draft;
    if (!DG_GIVEN(out) || dg_aim_open(&draft, aim) != DG_OK) return DG_ERROR_ARGUMENT;
    *out = dg_rotation_out(&draft.converter, aim_turned(&draft, 0));
    return DG_OK;
}

static dg_status aim_basis_out(const dg_aim *aim, bool pitches, dg_movement_basis *out) {
    dg_aim_draft draft;
    if (!DG_GIVEN(out) || dg_aim_open(&draft, aim) != DG_OK) return DG_ERROR_ARGUMENT;
    quat axes = aim_turned(&draft, pitches ? aim->pitch : 0);
    *out = (dg_movement_basis){
        .right = aim_axis_out(&draft, axes, VEC3_RIGHT),
        .up = aim_axis_out(&draft, axes, VEC3_UP),
        .forward = aim_axis_out(&draft, axes, VEC3_FORWARD),
    };
    return DG_OK;
}

dg_status dg_aim_movement_basis(const dg_aim *aim, dg_movement_basis *out) {
    return aim_basis_out(aim, false, out);
}

dg_status dg_aim_flight_basis(const dg_aim *aim, dg_movement_basis *out) {
    return aim_basis_out(aim, true, out);
}

dg_status dg_aim_movement(const dg_aim *aim, const dg_vec2 *stick, dg_vec3 *out) {
    dg_aim_draft draft;
    if (!DG_GIVEN(stick, out) || !dg_need_pair("stick", *stick) ||
        dg_aim_open(&draft, aim) != DG_OK)
        return DG_ERROR_ARGUMENT;
    vec3 local = {stick->x, 0, -stick->y};

    *out = aim_axis_out(&draft, aim_turned(&draft, 0), vec3_limit(local, 1));
    return DG_OK;
}
