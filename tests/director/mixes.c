// Rigs that are mixed by weight.
#include "support/fixture.h"
#include "support/shots.h"

#include <string.h>

static void set_up_gaits(void) {
    set_up();
    p->rig.recipe = DG_RECIPE_MIX;
    p->rig.mix = (dg_mix_def){"idle", "run", "sprint", "", p->rig.mix.half_life};
    static const char *const NAMES[] = {"idle", "run", "sprint"};
    for (int i = 0; i < 3; i++) {
        dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
        rig.orbit.distance = (float)(2 << i);
        rig.lens.fov_y = (float)((50 + 10 * i) * DEG);
        rig.user.value_1 = (float)i;
        rig.noise.rotation = i == 2 ? 0.02f : 0;
        add_rig(p, NAMES[i], rig);
    }
}

TestSuite(mixes, .init = set_up_gaits, .fini = tear_down);

static void weigh(float idle, float run, float sprint) {
    memcpy(p->frame.weights, (float[DG_MAX_MIXED_RIGS]){idle, run, sprint},
           sizeof p->frame.weights);
}

Test(mixes, one_weight_gives_that_rig_and_only_ratios_matter) {
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.distance, 2, 1e-6);
    weigh(0, 7, 0);
    play_for(p, 6);
    CHECK_NEAR(p->sample.distance, 4, 1e-4);
    CHECK_NEAR(p->sample.lens.fov_y, 60 * DEG, 1e-5);
    // Distances mix in log scale, as in a blend.
    weigh(3, 0, 1);
    play_for(p, 6);
    weigh(0, 0, 0);
    play_for(p, 1);
    CHECK_NEAR(p->sample.distance, 2 * pow(4, 0.25), 1e-4);
    CHECK_NEAR(p->sample.user.value_1, 0.5, 1e-4);
    CHECK_AT_LEAST(vec3_angle(forward_of(&p->sample), direction_of(p->aim.yaw, p->aim.pitch)),
                   1e-5);
}

Test(mixes, a_run_among_pillars_has_no_jump_and_costs_one_boom) {
    add_box(p, xyz(-99, -1, -99), xyz(99, 0, 99));
    for (int i = 0; i < 40; i++) {
        vec3 foot = xyz(i % 2 ? 1.6 : -1.6, 0, -1.2 * i);
        add_box(p, vec3_add(foot, xyz(-0.3, 0, -0.3)), vec3_add(foot, xyz(0.3, 5, 0.3)));
    }
    for (int i = 0; i < 480; i++) {
        double t = i * TICK, before = p->sample.distance;
        int gait = i / 50 % 3;
        weigh(gait == 0, gait == 1, gait == 2);
        p->hero.position.z = -5 * t;
        p->aim.yaw = 0.7 * sin(1.3 * t);
        play_frame(p, TICK);
        if (i > 0) CHECK_AT_MOST(fabs(p->sample.distance - before) / TICK, 30);
        CHECK_AT_MOST(p->sample.queries, 16);
    }
    CHECK(p->cuts == 0);
}

Test(mixes, rigs_of_different_recipes_keep_their_subject_in_its_place) {
    dg_rig_def rig = tracking_rig(xyz(6, 4, 1));
    strcpy(rig.name, "run");
    CHECK_OK(dg_director_edit_rig(director_of(p), 2, &rig, NULL, NULL));
    weigh(1, 1, 0);
    for (int i = 0; i < 600; i++) {
        vec3 before = p->sample.position;
        p->aim.yaw += 0.02;
        play_frame(p, TICK);
        dg_vec2 pixel = on_screen(&p->sample, p->sample.pivot).pixel;
        CHECK_VEC_NEAR(xyz(pixel.x, pixel.y, 0), xyz(960, 540, 0), 0.01);
        if (i > 0) CHECK_VEC_NEAR(p->sample.position, before, 0.1);
    }
}

Test(mixes, a_mix_blends_to_another_shot_and_back_with_its_weights_alive) {
    dg_rig_id shoulder = add_rig(p, "aim", dg_rig_preset(DG_PRESET_SHOULDER, NULL));
    weigh(0, 0, 1);
    play_frame(p, TICK);
    for (int i = 0; i < 200; i++) {
        if (i % 20 == 0) change_to(p, p->sample.rig ? 0 : shoulder, NULL);
        dg_sample before = p->sample;
        play_frame(p, TICK);
        CHECK_VEC_NEAR(p->sample.position, before.position, 0.6);
        CHECK_NEAR(p->sample.user.value_1, before.user.value_1, 0.2);
    }
    CHECK(p->cuts == 0);
}

Test(mixes, a_part_that_cannot_be_mixed_is_named) {
    dg_rig_def rig = p->rig;
    strcpy(rig.mix.fourth, "map");
    CHECK_OK(dg_director_edit_rig(director_of(p), 0, &rig, NULL, NULL));
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_NOT_FOUND);
    CHECK_CONTAINS(dg_last_error()->message, "mix.fourth is 'map', which no rig");
    add_rig(p, "map", dg_rig_preset(DG_PRESET_RTS, NULL));
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(dg_last_error()->message, "whose recipe");
    CHECK_OK(dg_director_edit_rig(p->director, 0, &p->rig, NULL, NULL));
    weigh(1, -1, 0);
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(dg_last_error()->message, "weights");
}
