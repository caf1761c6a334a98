#include "rig/rig.h"

static const dg_recipe_stages *stages_of(const dg_rig_def *def) {
    static const dg_recipe_stages *const RECIPES[] = {
        [DG_RECIPE_ORBIT] = &dg_orbit_recipe,
        [DG_RECIPE_FIXED] = &dg_fixed_recipe,
        [DG_RECIPE_EXTERNAL] = &dg_external_recipe,
    };
    return RECIPES[def->recipe];
}

uint32_t dg_rig_reads(const dg_rig_def *def) {
    switch (def->recipe) {
    case DG_RECIPE_FIXED: return def->fixed.track_target ? DG_READS_LOOK_AT : 0;
    case DG_RECIPE_EXTERNAL: return DG_READS_EXTERNAL;
    default: return DG_READS_FOLLOW | DG_READS_AIM;
    }
}

void dg_rig_run_stage(dg_rig_step *step, dg_stage stage) {
    const dg_recipe_stages *recipe = stages_of(step->def);
    if (stage == DG_STAGE_PLACE) recipe->place(step);
    if (stage == DG_STAGE_FRAME) recipe->frame(step);
    if (stage == DG_STAGE_DAMP && recipe->damp) recipe->damp(step);
}

void dg_rig_run(dg_rig_step *step) {
    for (dg_stage stage = DG_STAGE_PLACE; stage <= DG_STAGE_DAMP; stage++)
        dg_rig_run_stage(step, stage);
}
