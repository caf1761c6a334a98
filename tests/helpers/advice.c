// An aim that follows a real director's advice and warps.
#include "support/fixture.h"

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
