// A director with only some of the features.
#include "support/fixture.h"
#include "support/tapes.h"

PLAYGROUND_SUITE(features);

static dg_status create_lean(dg_director **out, const dg_rig_def *rig) {
    const dg_feature *list[] = {dg_feature_orbit(), dg_feature_boom(), dg_feature_orbit()};
    return dg_director_create_from(out, rig, &p->config, list, 3, NULL);
}

static void check_lacks(dg_status status, const char *name) {
    cr_expect(status == DG_ERROR_NOT_FOUND && strstr(dg_last_error()->message, name), "%s for %s",
              dg_last_error()->message, name);
}

Test(features, the_orbit_and_the_boom_alone_give_the_same_camera) {
    playground *lean = playground_new(DG_PRESET_THIRD_PERSON);
    CHECK_OK(create_lean(&lean->director, &p->rig));
    for (int i = 0; i < 2; i++) add_box(i ? p : lean, xyz(1, -9, -5), xyz(2, 9, 1));
    for (int i = 0; i < 240; i++) {
        lean->aim.yaw = p->aim.yaw += DEG;
        play_frame(p, TICK);
        play_frame(lean, TICK);
        CHECK(vec3_equal(lean->sample.position, p->sample.position));
    }
    playground_free(lean);
}

Test(features, a_rig_that_needs_another_is_refused_by_its_name) {
    static const char *const NAMES[] = {
        "dg_feature_lock_on()", "sequence", "visibility", "cutaway", "shake", "planar"};
    dg_director *director = NULL;
    CHECK_OK(create_lean(&p->director, &p->rig));
    for (size_t i = 0; i < 6; i++) {
        dg_rig_def rig = i == 3 ? dg_rig_preset(DG_PRESET_CUTAWAY, NULL) : p->rig;
        if (i < 2) rig.recipe = i ? DG_RECIPE_SEQUENCE : DG_RECIPE_LOCK_ON;
        if (i == 2) rig.visibility.mode = DG_VISIBILITY_REPORT;
        if (i == 4) rig.noise.bob_height = 0.1f;
        if (i == 5) rig.planar.snap_pixels = 1;
        check_lacks(create_lean(&director, &rig), NAMES[i]);
        check_lacks(dg_director_edit_rig(p->director, 0, &rig, NULL, NULL), NAMES[i]);
    }
    CHECK(director == NULL);
    dg_impulse impulse = dg_impulse_preset(0, 1, NULL);
    check_lacks(dg_director_add_impulse(p->director, &impulse), "dg_feature_shake()");
    check_lacks(dg_director_create_from(&director, &p->rig, &p->config, NULL, 0, NULL), "orbit");
}

Test(features, without_blends_a_change_of_shot_is_a_cut_and_replays_as_one) {
    CHECK_OK(create_lean(&p->director, &p->rig));
    dg_trace *trace = NULL;
    CHECK_OK(dg_trace_create(&trace, p->director, NULL, NULL));
    play_frame(p, TICK);
    dg_rig_def shoulder = dg_rig_preset(DG_PRESET_SHOULDER, NULL);
    dg_rig_id id;
    CHECK_OK(dg_director_add_rig(p->director, &shoulder, &id, NULL));
    CHECK_OK(dg_director_set_base(p->director, &(dg_request){.rig = id}));
    play_frame(p, TICK);
    CHECK(p->sample.cut == DG_CUT_TRANSITION && !p->sample.blend.active);

    tape recorded = tape_saved_from(trace);
    CHECK(check_replays_exactly(&recorded) == 2);
    tape_free(&recorded);
    dg_trace_destroy(trace);
}

Test(features, a_2d_game_needs_only_the_planar_one) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_PLATFORMER, NULL);
    const dg_feature *planar = dg_feature_planar();
    CHECK_OK(dg_director_create_from(&p->director, &rig, &p->config, &planar, 1, NULL));
    dg_director *whole = NULL;
    CHECK_OK(dg_director_create(&whole, &rig, NULL, NULL));
    CHECK_OK(dg_director_warp(p->director, &(dg_pose){.position.x = 1}));
    for (int i = 0; i < 60; i++) {
        dg_sample expected;
        p->hero.position.x += 0.1;
        play_frame(p, TICK);
        CHECK_OK(dg_director_update(whole, &p->frame, &expected));
        CHECK(vec3_equal(p->sample.position, expected.position));
    }
    dg_director_destroy(whole);
}

Test(features, a_checkpoint_is_restored_where_its_features_are_and_refused_elsewhere) {
    static uint8_t bytes[1 << 16];
    size_t size;
    dg_director *lean = NULL;
    CHECK_OK(create_lean(&lean, &p->rig));
    dg_rig_def shoulder = dg_rig_preset(DG_PRESET_SHOULDER, NULL);
    dg_rig_id id;
    CHECK_OK(dg_director_add_rig(director_of(p), &shoulder, &id, NULL));
    for (dg_rig_id live = 0; live <= id; live++) {
        CHECK_OK(dg_director_set_base(p->director, &(dg_request){.rig = live}));
        play_frame(p, TICK);
        CHECK_OK(dg_checkpoint_save(&(dg_checkpoint_parts){.director = p->director}, bytes,
                                    sizeof bytes, &size, NULL));
        dg_status status =
            dg_checkpoint_restore(&(dg_checkpoint_parts){.director = lean}, bytes, size, NULL);
        if (live == 0) CHECK_OK(status);
        if (live == id) check_lacks(status, "dg_feature_blends()");
        dg_sample sample;
        CHECK_OK(dg_director_update(lean, &p->frame, &sample));
        CHECK_VEC_NEAR(sample.position, xyz(0, 1.5, 4), 1e-9);
    }
    dg_director_destroy(lean);
}
