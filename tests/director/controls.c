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

// The host's camera, which faces far round to the left, reaches x = 5 and is then taken away, which
// starts a blend to an orbit.
static void withdraw_a_moving_camera(void) {
    dg_rig_def orbit = p->rig;
    dg_camera camera = {.pose.rotation = quat_narrow(dg_quat_yaw_pitch(2.5, 0)),
                        .lens = p->rig.lens};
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

Test(controls, a_blend_keeps_turning_the_same_way_round_when_a_warp_turns_the_world_over) {
    withdraw_a_moving_camera();
    play_for(p, 0.5);
    vec3 forward = forward_of(&p->sample);
    p->hero.rotation = p->aim.level = (dg_quat){0, 0, 1, 0};
    CHECK_OK(dg_director_warp(p->director, &(dg_pose){.rotation = p->aim.level}));
    play_frame(p, 0);
    CHECK_VEC_NEAR(forward_of(&p->sample), xyz(-forward.x, -forward.y, forward.z), 1e-5);
}

static const dg_space CENTIMETRES = {DG_AXIS_X, DG_AXIS_Y, DG_AXIS_NEGATIVE_Z, 100};

static void use_centimetres(dg_preset preset) {
    p->rig = dg_rig_preset(preset, &CENTIMETRES);
    p->aim.space = CENTIMETRES;
    p->frame.scene = NULL;
}

Test(controls, an_external_lens_is_in_the_hosts_units) {
    use_centimetres(DG_PRESET_THIRD_PERSON);
    dg_camera camera = {.lens = p->rig.lens};
    camera.lens.near_clip = 25;
    p->rig.recipe = DG_RECIPE_EXTERNAL;
    p->frame.external = &camera;
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.lens.near_clip, 25, 1e-4);
}

Test(controls, the_lift_of_a_strategy_boom_is_in_the_hosts_units) {
    use_centimetres(DG_PRESET_RTS);
    dg_strategy strategy = dg_strategy_default(&CENTIMETRES);
    p->frame.strategy = &strategy;
    play_frame(p, TICK);
    double unlifted = p->sample.pivot.y;
    strategy.boom_lift += 50;
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.pivot.y, unlifted + 50, 1e-6);
}

Test(controls, an_orthographic_viewer_stands_back_by_the_models_diameter_in_the_hosts_units) {
    use_centimetres(DG_PRESET_VIEWER);
    p->rig.lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    dg_viewer viewer = dg_viewer_default(&CENTIMETRES);
    viewer.radius = 30;
    p->frame.viewer = &viewer;
    play_frame(p, TICK);
    CHECK_NEAR(vec3_distance(p->sample.position, viewer.view.focus), viewer.view.distance + 60,
               1e-3);
}
