// What the API target has found, each as the few calls that show it.
#include "support/check.h"

Test(findings, the_control_view_refuses_a_rig_that_rides_a_track) {
    dg_aim aim = dg_aim_default(NULL);
    dg_rig_def rig = dg_rig_preset(DG_PRESET_FOLLOW, NULL);
    CHECK_OK(dg_rig_set_string(&rig, "rail.path", "path", NULL));
    CHECK_OK(dg_rig_set_string(&rig, "sequence.name", "clip", NULL));
    for (rig.recipe = DG_RECIPE_RAIL; rig.recipe <= DG_RECIPE_SEQUENCE; rig.recipe++) {
        dg_control_view view;
        dg_error error = {0};
        CHECK_STATUS(dg_control_view_of(&rig, &aim, &(dg_target){0}, &(dg_viewport){0, 0, 16, 9},
                                        &view, &error),
                     DG_ERROR_ARGUMENT);
        CHECK_CONTAINS(error.message, "needs more than an aim");
    }
}
