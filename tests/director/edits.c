#include "support/fixture.h"
#include "support/shots.h"

#include <string.h>

PLAYGROUND_SUITE(edits);

static void edit(const dg_transition *transition) {
    CHECK_OK(dg_director_edit_rig(p->director, 0, &p->rig, transition, NULL));
}

Test(edits, an_edit_at_once_keeps_the_rigs_lag) {
    p->rig.follow.half_life = 0.25f;
    play_frame(p, TICK);
    p->hero.position.x = 2;
    play_frame(p, 0);
    p->rig.orbit.distance = 6;
    edit(NULL);
    play_frame(p, 0.25);
    CHECK_VEC_NEAR(p->sample.position, xyz(1, 1.5, 6), 1e-9);
    CHECK(p->sample.events == 0);
}

Test(edits, a_blended_edit_goes_from_what_was_on_screen_to_the_last_of_several) {
    play_frame(p, TICK);
    p->rig.orbit.distance = 100;
    edit(&(dg_transition){.duration = 1});
    p->rig.orbit.distance = 8;
    edit(NULL);
    play_for(p, 0.5);
    CHECK_NEAR(p->sample.distance, sqrt(4 * 8), 1e-5);
    finish_blend(p);
    CHECK(p->sample.distance == 8 && p->cuts == 0);
}

Test(edits, another_recipe_at_once_starts_afresh) {
    play_frame(p, TICK);
    p->rig = tracking_rig(xyz(0, 1.5, -9));
    edit(NULL);
    play_frame(p, TICK);
    CHECK(p->sample.cut == DG_CUT_EDIT);
    CHECK_VEC_NEAR(forward_of(&p->sample), VEC3_BACK, 1e-6);
}

Test(edits, an_invalid_edit_names_the_field_and_keeps_the_old_rig) {
    play_frame(p, TICK);
    p->rig.orbit.distance = 9;
    p->rig.follow.half_life = -1;
    dg_error error;
    CHECK_STATUS(dg_director_edit_rig(p->director, 0, &p->rig, NULL, &error), DG_ERROR_ARGUMENT);
    cr_assert_str_eq(error.field, "follow.half_life");
    play_frame(p, TICK);
    CHECK(p->sample.distance == 4 && p->cuts == 0);
}

Test(edits, editing_the_rig_that_is_blending_out_does_not_jolt_the_blend) {
    dg_rig_id other = add_rig(p, "", p->rig);
    play_frame(p, TICK);
    change_to(p, other, NULL);
    play_for(p, 0.1);
    p->rig.orbit.distance = 9;
    edit(NULL);
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.distance, 4, 1e-6);
}

Test(edits, rigs_are_found_by_name_and_read_back_in_the_hosts_space) {
    dg_space centimetres = {DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100};
    p->rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, &centimetres);
    dg_rig_id added = add_rig(p, "aim", dg_rig_preset(DG_PRESET_SHOULDER, &centimetres));
    dg_rig_id found = 0;
    dg_rig_def rig;
    CHECK_OK(dg_director_find_rig(p->director, "aim", &found));
    CHECK_OK(dg_director_get_rig(p->director, found, &rig));
    CHECK(found == added);
    CHECK_NEAR(rig.orbit.distance, 220, 1e-4);
    CHECK_STATUS(dg_director_find_rig(p->director, "aims", &found), DG_ERROR_NOT_FOUND);
    CHECK_STATUS(dg_director_add_rig(p->director, &rig, &found, NULL), DG_ERROR_DUPLICATE);
    rig = dg_rig_preset(DG_PRESET_SHOULDER, NULL);
    CHECK_STATUS(dg_director_add_rig(p->director, &rig, &found, NULL), DG_ERROR_ARGUMENT);
}

Test(edits, an_edit_that_is_restated_in_every_frame_arrives_on_time) {
    play_frame(p, TICK);
    p->rig.lens.fov_y = dg_radians(80);
    for (int i = 1; i <= 30; i++) {
        edit(&(dg_transition){.duration = 0.3f});
        play_frame(p, TICK);
        CHECK(p->sample.blend.active == (i < 18));
    }
    CHECK(p->sample.lens.fov_y == p->rig.lens.fov_y);
}

Test(edits, rigs_may_share_their_presets_name_but_not_one_that_the_game_chose) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    dg_rig_id id;
    CHECK_OK(dg_director_add_rig(director_of(p), &rig, &id, NULL));
    CHECK(id == 1);
    strcpy(rig.name, "sprint");
    CHECK_OK(dg_director_add_rig(p->director, &rig, &id, NULL));
    CHECK_STATUS(dg_director_add_rig(p->director, &rig, &id, NULL), DG_ERROR_DUPLICATE);
    CHECK_CONTAINS(dg_last_error()->message, "name is 'sprint'");
}
