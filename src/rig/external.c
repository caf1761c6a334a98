// The external recipe: the host's own pose and lens, which still blend and are still made safe.
#include "rig/rig.h"

static uint32_t external_reads(const dg_rig_def *def) {
    (void)def;
    return DG_READS_EXTERNAL;
}

static void place_external(dg_rig_step *step) {
    const dg_lens_pose *given = &step->input->own.external;
    step->shot.eye = step->shot.pivot = step->shot.body = given->eye;
    step->shot.rotation = given->rotation;
    step->shot.up = quat_up(step->input->look.level);
}

static void frame_external(dg_rig_step *step) { step->shot.lens = step->input->own.external.lens; }

static void warp_external(const dg_rigid *warp, dg_rig_input *input, dg_rig_state *state) {
    (void)state;
    dg_warp_point(warp, &input->own.external.eye);
    dg_warp_rotation(warp, &input->own.external.rotation);
}

const dg_recipe_ops dg_external_recipe = {.reads = external_reads,
                                          .place = place_external,
                                          .frame = frame_external,
                                          .warp = warp_external,
                                          .own_input_size = sizeof(dg_lens_pose)};
