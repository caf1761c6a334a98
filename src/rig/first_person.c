// The first-person recipe. The view is exactly the aim; only the eye's position may lag.
#include "rig/follow.h"

static void place_first_person(dg_rig_step *step) {
    const dg_look *look = &step->input->look;
    const dg_subject *target = &step->input->follow;
    dg_shot *shot = &step->shot;
    dg_follow_locate(step, target, look->level);
    if (step->def->first_person.socket) {
        step->level = target->rotation;
        shot->up = quat_up(target->rotation);
        shot->subject = dg_follow_pivot_of(&step->def->follow, target, shot->up);
    }
    dg_follow_hang_boom(step);
    shot->eye = shot->pivot;
    shot->rotation = quat_mul(step->level, dg_quat_yaw_pitch(look->yaw, look->pitch));
    shot->has_subject = false;
    shot->is_inside_subject = true;
}

static void frame_first_person(dg_rig_step *step) { step->shot.lens = step->def->lens; }

static void damp_first_person(dg_rig_step *step) {
    if (!step->def->first_person.socket) step->shot.eye = step->shot.pivot = dg_follow_damp(step);
}

static const dg_recipe_ops FIRST_PERSON_RECIPE = {.reads = DG_READS_FOLLOW | DG_READS_AIM,
                                                  .place = place_first_person,
                                                  .frame = frame_first_person,
                                                  .damp = damp_first_person};
DG_RECIPE_FEATURE(first_person, DG_RECIPE_FIRST_PERSON, FIRST_PERSON_RECIPE)
