// An aim that follows a real director's advice and warps.
#include "support/fixture.h"
#include "support/shots.h"

PLAYGROUND_SUITE(advice);

static void play_and_obey(void) {
    CHECK_OK(dg_aim_apply(&p->aim, NULL, TICK));
    play_frame(p, TICK);
    CHECK_OK(dg_aim_take_advice(&p->aim, &p->sample.aim_advice));
}

Test(advice, raising_a_scope_keeps_the_aim_point_and_slows_the_mouse_by_the_zoom) {
    add_box(p, xyz(-40, -20, -13), xyz(40, 20, -12));
    p->config.transition = (dg_transition){.duration = 0.3f, .handover = DG_HANDOVER_AIM_POINT};
    p->aim = dg_aim_default(NULL);
    p->aim.pitch = 0;
    dg_rig_def scope = dg_rig_preset(DG_PRESET_SHOULDER, NULL);
    scope.lens.fov_y = dg_radians(20);
    dg_request raised = {0};
    CHECK_OK(dg_director_add_rig(director_of(p), &scope, &raised.rig, NULL));
    play_and_obey();
    CHECK_OK(dg_director_set_base(p->director, &raised));
    for (int frame = 0; frame < 60; frame++) play_and_obey();

    CHECK_NEAR(on_screen(&p->sample, xyz(0, 1.5, -12)).pixel.x, 960, 1);
    CHECK(p->aim.discontinuity == 1 && p->cuts == 0);
    double before = p->aim.yaw;
    CHECK_OK(dg_aim_apply(&p->aim, &(dg_aim_input){.mouse = {-100, 0}}, TICK));
    CHECK_NEAR(p->aim.yaw - before, 10 * DEG * tan(10 * DEG) / tan(30 * DEG), 1e-6);
}

Test(advice, an_aim_and_a_lagging_camera_go_through_a_portal_together) {
    p->frame.scene = NULL;
    p->rig.follow.half_life = p->rig.orbit.look_half_life = 0.2f;
    p->aim = dg_aim_default(NULL);
    CHECK_OK(dg_aim_turn_to(&p->aim, 2, 0.3, 0.3f));
    for (int frame = 0; frame < 20; frame++) {
        p->hero.position.x += 0.1;
        play_and_obey();
    }
    dg_sample before = p->sample;
    quat turn = dg_quat_yaw_pitch_roll(2, 0.7, -0.4);
    dg_pose portal = {{100, 20, -30}, quat_narrow(turn)};
    CHECK_OK(dg_director_warp(p->director, &portal));
    CHECK_OK(dg_aim_warp(&p->aim, &portal.rotation));
    p->hero.position = vec3_add(quat_rotate(turn, p->hero.position), portal.position);
    p->hero.rotation = portal.rotation;
    play_frame(p, 0);
    CHECK(p->cuts == 0 && p->aim.turn.active);
    CHECK_VEC_NEAR(p->sample.position,
                   vec3_add(quat_rotate(turn, before.position), portal.position), 1e-4);
    CHECK_VEC_NEAR(forward_of(&p->sample), quat_rotate(turn, forward_of(&before)), 1e-5);
}

static void start_zoomed_out(void) {
    p->rig = dg_rig_preset(DG_PRESET_MMO, NULL);
    p->aim = dg_aim_from_settings(&p->rig.aim, NULL);
    p->aim.zoom = 8;
    p->aim.pitch = -1;
    play_and_obey();
}

static void show_for(dg_rig_id rig, int frames) {
    change_to(p, rig, NULL);
    for (int frame = 0; frame < frames; frame++) play_and_obey();
}

// The shorter visit interrupts the blend.
static void check_visits_leave_the_aim(dg_rig_id rig) {
    for (int frames = 20; frames <= 60; frames += 40) {
        show_for(rig, frames);
        show_for(0, 60);
        CHECK(p->aim.zoom == 8 && p->aim.pitch == -1 && p->aim.yaw == 0);
        CHECK_NEAR(p->sample.distance, 16, 1e-5);
    }
}

static dg_rig_def with_narrow_limits(dg_rig_def rig) {
    rig.aim.pitch_min = -0.3f;
    rig.aim.limit_yaw = true;
    rig.aim.yaw_min = 1;
    rig.aim.yaw_max = 2;
    rig.aim.zoom_max = 1;
    return rig;
}

Test(advice, a_shot_that_the_aim_does_not_steer_leaves_it_alone) {
    start_zoomed_out();
    check_visits_leave_the_aim(add_rig(p, "", with_narrow_limits(fixed_rig(xyz(5, 5, 5)))));
    const dg_preset presets[] = {DG_PRESET_CHASE, DG_PRESET_FOLLOW, DG_PRESET_RTS};
    for (size_t i = 0; i < sizeof presets / sizeof *presets; i++) {
        dg_rig_def rig = with_narrow_limits(dg_rig_preset(presets[i], NULL));
        check_visits_leave_the_aim(add_rig(p, "", rig));
    }
}

Test(advice, a_lock_on_leaves_the_aim_alone_while_it_is_locked) {
    start_zoomed_out();
    p->frame.targets = (dg_target[]){p->hero, {.id = 7, .position = {0, 0, -9}}};
    p->frame.target_count = 2;
    dg_rig_id lock = add_rig(p, "", with_narrow_limits(dg_rig_preset(DG_PRESET_LOCK_ON, NULL)));
    CHECK_OK(dg_director_set_base(p->director, &(dg_request){.rig = lock, .roles.look_at = 7}));
    for (int frame = 0; frame < 60; frame++) play_and_obey();
    show_for(0, 60);
    CHECK(p->aim.zoom == 8 && p->aim.pitch == -1 && p->aim.yaw == 0);
}

Test(advice, a_rig_with_no_zoom_range_neither_uses_nor_changes_the_zoom) {
    start_zoomed_out();
    check_visits_leave_the_aim(add_rig(p, "", dg_rig_preset(DG_PRESET_FIRST_PERSON, NULL)));
    dg_rig_id shoulder = add_rig(p, "", dg_rig_preset(DG_PRESET_SHOULDER, NULL));
    check_visits_leave_the_aim(shoulder);
    show_for(shoulder, 60);
    CHECK_OK(dg_aim_apply(&p->aim, &(dg_aim_input){.zoom = 3}, TICK));
    CHECK(p->aim.zoom == 8);
    CHECK_NEAR(p->sample.distance, hypot(2.2, 0.5), 1e-5);
}

Test(advice, an_interrupted_blend_goes_on_from_the_limits_that_it_advised) {
    start_zoomed_out();
    dg_rig_id twin = add_rig(p, "", p->rig);
    const dg_rig_def others[] = {dg_rig_preset(DG_PRESET_SHOULDER, NULL),
                                 with_narrow_limits(fixed_rig(xyz(5, 5, 5)))};
    for (int i = 0; i < 2; i++) {
        show_for(add_rig(p, "", others[i]), 60);
        show_for(0, 5);
        show_for(twin, 60);
        CHECK(p->aim.zoom == 8 && p->aim.pitch == -1);
    }
}

Test(advice, a_narrower_zoom_range_closes_in_with_the_blend) {
    start_zoomed_out();
    p->aim.zoom = 10;
    show_for(add_rig(p, "", dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL)), 15);
    CHECK_NEAR(p->aim.settings.zoom_max, 8, 1e-5);
}

Test(advice, the_players_zoom_returns_after_a_rig_with_a_narrower_range) {
    start_zoomed_out();
    dg_rig_id narrow = add_rig(p, "", dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL));
    check_visits_leave_the_aim(narrow);
    show_for(narrow, 120);
    CHECK_NEAR(p->sample.distance, 4 + 6, 1e-4);
    change_to(p, 0, &(dg_transition){0});
    play_and_obey();
    CHECK_NEAR(p->sample.distance, 16, 1e-5);
}

Test(advice, the_wheel_goes_on_from_the_zoom_that_a_narrower_rig_shows) {
    start_zoomed_out();
    show_for(add_rig(p, "", dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL)), 60);
    CHECK_OK(dg_aim_apply(&p->aim, &(dg_aim_input){.zoom = -1}, TICK));
    CHECK(p->aim.zoom == 8);
    CHECK_OK(dg_aim_apply(&p->aim, &(dg_aim_input){.zoom = 1}, TICK));
    CHECK(p->aim.zoom == 6 - 1);
}

Test(advice, the_players_zoom_returns_after_a_narrower_range_of_the_games) {
    start_zoomed_out();
    for (int indoors = 1; indoors >= 0; indoors--) {
        p->aim.settings.zoom_max = indoors ? 1 : 9;
        CHECK_OK(dg_aim_apply(&p->aim, NULL, TICK));
        play_frame(p, TICK);
        CHECK_NEAR(p->sample.requested_distance, indoors ? 9 : 16, 1e-5);
    }
}
