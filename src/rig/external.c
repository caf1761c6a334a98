// The external recipe: the host's own pose and lens, which still blend and are still made safe.
#include "rig/rig.h"

static void place_external(dg_rig_step *step) {
    const dg_given_camera *given = &step->input->external;
    step->shot.eye = step->shot.pivot = step->shot.body = given->eye;
    step->shot.rotation = given->rotation;
    step->shot.up = quat_rotate(step->input->look.level, VEC3_UP);
}

static void frame_external(dg_rig_step *step) { step->shot.lens = step->input->external.lens; }

const dg_recipe_stages dg_external_recipe = {.place = place_external, .frame = frame_external};
