#include "rig/rig.h"

const dg_recipe_stages *dg_recipe_stages_of(const dg_rig_def *def) {
    static const dg_recipe_stages *const RECIPES[] = {
        [DG_RECIPE_ORBIT] = &dg_orbit_recipe,
        [DG_RECIPE_FIXED] = &dg_fixed_recipe,
        [DG_RECIPE_EXTERNAL] = &dg_external_recipe,
    };
    return RECIPES[def->recipe];
}

bool dg_rig_needs_subject(const dg_rig_def *def) {
    return def->recipe != DG_RECIPE_FIXED || def->fixed.track_target;
}
