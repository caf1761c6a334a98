// What the API target has found, each as the few calls that show it.
#include "api/session.h"
#include "support/saves.h"

#include <float.h>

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

Test(findings, a_blend_with_the_shortest_of_steps_can_be_saved_and_restored) {
    static session s;
    static save saved;
    session_open(&s, NULL, NULL);
    for (uint64_t followed = 0; followed < 3; followed++) {
        CHECK_OK(dg_director_set_base(s.director, &(dg_request){.roles.follow = followed}));
        for (int i = 0; i < 3; i++) {
            s.frame.dt = i == 0 ? 0.02 : DBL_TRUE_MIN;
            CHECK_OK(session_update(&s));
            save_parts(&saved, session_parts(&s));
            restore_parts(&saved, session_parts(&s));
        }
    }
    CHECK(s.sample.blend.active);
    session_close(&s);
}

Test(findings, a_rig_can_be_read_and_edited_however_far_the_origin_has_moved) {
    const dg_space *spaces[] = {NULL, &OTHER_SPACE};
    for (int i = 0; i < 2; i++) {
        static session s;
        static save saved;
        session_open(&s, spaces[i], NULL);
        CHECK_OK(dg_director_shift_origin(s.director, &(dg_dvec3){9e11, -9e11, 9e11}));
        save_parts(&saved, session_parts(&s));
        restore_parts(&saved, session_parts(&s));
        dg_rig_def rig;
        CHECK_OK(dg_director_get_rig(s.director, 0, &rig));
        CHECK(rig.fixed.position.x == 1e9 * rig.space.units_per_meter);
        CHECK_OK(dg_director_edit_rig(s.director, 0, &rig, NULL, NULL));
        session_close(&s);
    }
}

Test(findings, a_strategy_view_that_would_start_out_of_range_says_so) {
    dg_space space = dg_space_default();
    space.units_per_meter = 1e6f;
    dg_strategy_settings settings = dg_rig_preset(DG_PRESET_RTS, &space).strategy;
    settings.base_height = 1e12f;
    settings.ground_clearance = 1e7f;
    dg_strategy map = dg_strategy_default(&space);
    dg_error error = {0};
    CHECK_STATUS(dg_strategy_init(&map, &settings, &space, &error), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(error.message, "beyond DG_MAX_COORDINATE");
    CHECK_STATUS(dg_strategy_validate(&map, NULL), DG_ERROR_ARGUMENT);
}
