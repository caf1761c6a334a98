#include "rig/rig.h"

const dg_recipe_ops *dg_stages_of(dg_recipe recipe) {
    static const dg_recipe_ops *const STAGES[] = {
        [DG_RECIPE_ORBIT] = &dg_orbit_recipe,
        [DG_RECIPE_FIXED] = &dg_fixed_recipe,
        [DG_RECIPE_EXTERNAL] = &dg_external_recipe,
        [DG_RECIPE_FOLLOW] = &dg_trail_recipe,
        [DG_RECIPE_CHASE] = &dg_trail_recipe,
        [DG_RECIPE_FIRST_PERSON] = &dg_first_person_recipe,
        [DG_RECIPE_FLIGHT] = &dg_flight_recipe,
        [DG_RECIPE_GROUP] = &dg_group_recipe,
        [DG_RECIPE_LOCK_ON] = &dg_lock_on_recipe,
        [DG_RECIPE_PLANAR] = &dg_planar_recipe,
        [DG_RECIPE_STRATEGY] = &dg_vantage_recipe,
        [DG_RECIPE_VIEWER] = &dg_vantage_recipe,
        [DG_RECIPE_RAIL] = &dg_rail_recipe,
        [DG_RECIPE_SEQUENCE] = &dg_rail_recipe,
    };
    return STAGES[recipe];
}

uint32_t dg_rig_reads(const dg_rig_def *def) { return dg_stages_of(def->recipe)->reads(def); }

void dg_rig_run_stage(dg_rig_step *step, dg_stage stage) {
    const dg_recipe_ops *recipe = dg_stages_of(step->def->recipe);
    if (stage == DG_STAGE_PLACE) recipe->place(step);
    if (stage == DG_STAGE_FRAME) recipe->frame(step);
    if (stage != DG_STAGE_DAMP) return;
    if (recipe->damp) recipe->damp(step);
    // What was not advanced is out of date, should a live edit bring it back into use.
    step->state->axes.is_known = step->axes_are_turned;
    step->state->framing.is_known = step->is_framed;
}

void dg_rig_run(dg_rig_step *step) {
    for (dg_stage stage = DG_STAGE_PLACE; stage <= DG_STAGE_DAMP; stage++)
        dg_rig_run_stage(step, stage);
}
