// The game's edit of a shot.
#include "base/lens.h"
#include "rig/bind.h"

bool dg_need_edit(const dg_shot_edit *edit) {
    return dg_need_point("edit.offset", vec3_widen(edit->offset)) &&
           dg_need_range("edit.yaw", edit->yaw, -DG_TAU, DG_TAU) &&
           dg_need_range("edit.pitch", edit->pitch, -DG_TAU, DG_TAU) &&
           dg_need_number("edit.roll", edit->roll) &&
           dg_need_range("edit.distance", edit->distance, -8, 8) &&
           dg_need_range("edit.lens", edit->lens, -8, 8);
}

// Only the depth changes, so a lens that narrows to match leaves the subject in its place.
static void dolly(dg_shot *shot, double doublings) {
    vec3 back = quat_back(shot->rotation);
    double depth =
        vec3_dot(vec3_sub(shot->eye, shot->has_subject ? shot->subject : shot->pivot), back);
    shot->eye = vec3_along(shot->eye, back, depth * (dg_exp(doublings * DG_LN2) - 1));
}

vec3 dg_edit_offset(const dg_shot_edit *edit, const dg_converter *space, const dg_shot *shot) {
    return quat_rotate(shot->rotation, dg_point_in(space, vec3_widen(edit->offset)));
}

void dg_edit_zoom(const dg_shot_edit *edit, dg_shot *shot) {
    dolly(shot, edit->distance);
    shot->lens = dg_lens_widened(shot->lens, dg_exp(edit->lens * DG_LN2));
}

// The yaw is about up, so that the horizon stays level.
quat dg_edited_view(const dg_shot_edit *edit, vec3 up, quat view) {
    return quat_mul(quat_mul(dg_quat_about(up, edit->yaw), view),
                    dg_quat_yaw_pitch_roll(0, edit->pitch, edit->roll));
}

quat dg_unedited_view(const dg_shot_edit *edit, vec3 up, quat view) {
    return quat_mul(quat_mul(dg_quat_about(up, -edit->yaw), view),
                    quat_inverse(dg_quat_yaw_pitch_roll(0, edit->pitch, edit->roll)));
}

void dg_undo_edit(const dg_shot_edit *edit, const dg_converter *space, dg_shot *shot) {
    shot->rotation = dg_unedited_view(edit, shot->up, shot->rotation);
    shot->eye = vec3_sub(shot->eye, dg_edit_offset(edit, space, shot));
    dg_edit_zoom(&(dg_shot_edit){.distance = -edit->distance, .lens = -edit->lens}, shot);
}
