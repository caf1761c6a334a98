// What a director remembers, from one frame to the next, of a control or of the host's camera.
#include "support/fixture.h"
#include "support/shots.h"

PLAYGROUND_SUITE(controls);

static void check_jump_makes_one_cut(dg_recipe recipe, uint32_t *discontinuity) {
    p->rig.recipe = recipe;
    play_for(p, 0.1);
    ++*discontinuity;
    play_frame(p, TICK);
    CHECK(p->sample.cut == DG_CUT_TELEPORT);
    play_for(p, 0.1);
    CHECK(p->cuts == 1);
}

Test(controls, a_jump_of_a_strategy_view_makes_one_cut) {
    dg_strategy strategy = dg_strategy_default(NULL);
    p->frame.strategy = &strategy;
    check_jump_makes_one_cut(DG_RECIPE_STRATEGY, &strategy.discontinuity);
}

Test(controls, a_jump_of_a_viewer_makes_one_cut) {
    dg_viewer viewer = dg_viewer_default(NULL);
    p->frame.viewer = &viewer;
    check_jump_makes_one_cut(DG_RECIPE_VIEWER, &viewer.discontinuity);
}

// The host's camera reaches x = 5 and is then taken away, which starts a blend to an orbit.
static void withdraw_a_moving_camera(void) {
    dg_rig_def orbit = p->rig;
    dg_camera camera = {.lens = p->rig.lens};
    p->rig.recipe = DG_RECIPE_EXTERNAL;
    p->frame.external = &camera;
    for (int x = 1; x <= 5; x++) {
        camera.pose.position.x = x;
        play_frame(p, TICK);
    }
    p->frame.external = NULL;
    change_to(p, add_rig(p, "orbit", orbit), &(dg_transition){.duration = 1});
    play_frame(p, TICK);
    CHECK(p->sample.blend.active);
}

Test(controls, a_blend_starts_from_the_last_pose_of_a_withdrawn_camera) {
    withdraw_a_moving_camera();
    CHECK_VEC_NEAR(p->sample.blend.from.pose.position, xyz(5, 0, 0), 1e-9);
}

Test(controls, a_withdrawn_camera_goes_through_a_warp) {
    withdraw_a_moving_camera();
    vec3 held = p->sample.blend.from.pose.position;
    p->hero.position.y = 100;
    CHECK_OK(dg_director_warp(p->director, &(dg_pose){.position.y = 100}));
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.blend.from.pose.position, vec3_add(held, xyz(0, 100, 0)), 1e-9);
}
