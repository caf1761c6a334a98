// What each kind of rig promises to show, and whether a frame does.
#include "audit/audit.h"
#include "audit/surfaces.h"
#include "drive/driver.h"
#include "figure/dvec3.h"

/// Metres: an eye this near to a subject need not have it in the picture.
#define AT_THE_EYE 0.5

bool rig_watches_player(const dg_rig_def *rig) {
    if (!rig) return true;
    dg_recipe recipe = rig->recipe;
    return recipe != DG_RECIPE_FLIGHT && recipe != DG_RECIPE_STRATEGY &&
           recipe != DG_RECIPE_VIEWER && recipe != DG_RECIPE_SEQUENCE &&
           recipe != DG_RECIPE_FIRST_PERSON &&
           (recipe != DG_RECIPE_RAIL || rig->rail.look == DG_RAIL_LOOK_TARGET);
}

bool is_in_picture(const covered_frame *frame, dg_dvec3 point) {
    const pose_row *pose = frame->pose;
    const double *q = pose->rotation, inverse[4] = {q[0], q[1], q[2], -q[3]};
    dg_dvec3 seen = pose_rotate(inverse, dvec3_sub(point, pose->eye));
    double half_height = pose->height > 0 ? pose->height / 2 : -seen.z * tan(pose->fov_y / 2);
    return seen.z < 0 && fabs(seen.y) <= half_height && fabs(seen.x) <= half_height * frame->aspect;
}

static void judge_subject(const surfaces *all, const covered_frame *frame, dg_dvec3 feet,
                          broken_promises *out) {
    dg_dvec3 pivot = dvec3_add(feet, (dg_dvec3){0, frame->pivot_height, 0}), eye = frame->pose->eye;
    // A 2D game draws its subjects over whatever lies between.
    bool sees_through = frame->rig && frame->rig->recipe == DG_RECIPE_PLANAR;
    out->hidden |= !sees_through && surfaces_cross_uncut(all, eye, pivot, frame->cut);
    out->offscreen |= dvec3_distance(eye, pivot) > AT_THE_EYE && !is_in_picture(frame, pivot);
}

broken_promises judge_promises(const surfaces *all, const covered_frame *frame) {
    broken_promises broken = {false, false};
    if (!rig_watches_player(frame->rig)) return broken;
    const route_row *row = frame->row;
    dg_recipe recipe = frame->rig ? frame->rig->recipe : DG_RECIPE_ORBIT;
    bool is_close_up =
        recipe == DG_RECIPE_DIALOGUE && frame->rig->dialogue.shot == DG_DIALOGUE_CLOSE_UP;
    if (!is_close_up || row->other_count == 0) judge_subject(all, frame, row->position, &broken);
    for (uint32_t i = 0; i < row->other_count; i++) {
        bool is_locked = row->has_look_at ? row->others[i].id == row->look_at : i == 0;
        if (recipe == DG_RECIPE_GROUP || (frame->rig && is_for_a_pair(frame->rig) && is_locked))
            judge_subject(all, frame, row->others[i].position, &broken);
    }
    return broken;
}
