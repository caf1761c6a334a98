#include "support/fixture.h"
#include "support/shots.h"

PLAYGROUND_SUITE(handover);

static void adopt_suggestion(void) {
    CHECK(p->sample.aim_advice.has_suggestion);
    p->aim.yaw = p->sample.aim_advice.yaw;
    p->aim.pitch = p->sample.aim_advice.pitch;
    p->aim.discontinuity++;
}

static dg_rig_id start_on_a_fixed_view(dg_rig_def next) {
    p->rig = fixed_rig(xyz(9, 9, 9));
    p->rig.fixed.yaw = dg_radians(70);
    p->rig.fixed.pitch = dg_radians(-30);
    dg_rig_id id = add_rig(p, "next", next);
    play_frame(p, TICK);
    return id;
}

Test(handover, the_same_heading_is_suggested_and_shown_from_the_first_frame) {
    p->aim.yaw = 2 * DG_TAU;
    dg_rig_id play = start_on_a_fixed_view(p->rig);
    change_to(p, play, &(dg_transition){.handover = DG_HANDOVER_HEADING});
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.aim_advice.yaw, 2 * DG_TAU + 70 * DEG, 1e-6);
    CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(70 * DEG, -30 * DEG), 1e-6);
    CHECK(p->aim.yaw == 2 * DG_TAU);
    adopt_suggestion();
    play_frame(p, TICK);
    CHECK(!p->sample.aim_advice.has_suggestion);
}

Test(handover, a_suggestion_keeps_inside_the_new_rigs_limits) {
    dg_rig_def turret = p->rig;
    turret.aim.limit_yaw = true;
    turret.aim.yaw_min = turret.aim.pitch_min = dg_radians(-20);
    turret.aim.yaw_max = dg_radians(20);
    change_to(p, start_on_a_fixed_view(turret), &(dg_transition){.handover = DG_HANDOVER_HEADING});
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.aim_advice.yaw, 20 * DEG, 1e-6);
    CHECK_NEAR(p->sample.aim_advice.pitch, -20 * DEG, 1e-6);
}

Test(handover, the_reticle_keeps_its_mark_through_a_shoulder_swap) {
    dg_rig_def left = p->rig = dg_rig_preset(DG_PRESET_SHOULDER, NULL);
    left.orbit.shoulder = -0.5f;
    dg_rig_id other = add_rig(p, "left", left);
    add_box(p, xyz(-9, -9, -5), xyz(9, 9, -4));
    p->frame.reticle = (dg_vec2){40, -100};
    p->aim.yaw = 20 * DEG;
    play_frame(p, TICK);
    dg_ray ray = p->sample.reticle_ray;
    vec3 mark =
        vec3_along(ray.origin, vec3_widen(ray.direction), (-4 - ray.origin.z) / ray.direction.z);

    change_to(p, other, &(dg_transition){.duration = 0.3f, .handover = DG_HANDOVER_AIM_POINT});
    play_frame(p, TICK);
    adopt_suggestion();
    do {
        play_frame(p, TICK);
        double slack = p->sample.blend.active ? 3 : 0.05;
        CHECK_NEAR(on_screen(&p->sample, mark).pixel.x, 1000, slack);
        CHECK_NEAR(on_screen(&p->sample, mark).pixel.y, 440, slack);
    } while (p->sample.blend.active);
}

Test(handover, a_rig_that_is_blending_out_holds_an_aim_that_was_replaced) {
    dg_rig_id other = add_rig(p, "", p->rig);
    play_frame(p, TICK);
    change_to(p, other, NULL);
    p->aim.yaw = 90 * DEG;
    p->aim.discontinuity++;
    play_for(p, 0.25);
    CHECK_VEC_NEAR(p->sample.blend.from.pose.position, xyz(0, 1.5, 4), 1e-9);
    CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(45 * DEG, 0), 1e-6);
}

Test(handover, limits_blend_with_the_shot) {
    dg_rig_def narrow = p->rig;
    narrow.aim.pitch_max = dg_radians(10);
    narrow.aim.limit_yaw = true;
    narrow.aim.yaw_min = dg_radians(-40);
    narrow.aim.yaw_max = dg_radians(40);
    dg_rig_id other = add_rig(p, "", narrow);
    play_frame(p, TICK);
    CHECK(!p->sample.aim_advice.limit_yaw);
    change_to(p, other, NULL);
    play_for(p, 0.25);
    CHECK(p->sample.aim_advice.limit_yaw);
    CHECK_NEAR(p->sample.aim_advice.pitch_max, 40 * DEG, 1e-6);
    CHECK_NEAR(p->sample.aim_advice.yaw_max, 110 * DEG, 1e-6);
}

Test(handover, a_respawn_keeps_the_games_own_aim) {
    dg_rig_id play = start_on_a_fixed_view(p->rig);
    change_to(p, play, &(dg_transition){.duration = 1, .handover = DG_HANDOVER_HEADING});
    CHECK_OK(dg_director_cut(p->director));
    play_frame(p, TICK);
    CHECK(!p->sample.aim_advice.has_suggestion);
    CHECK_VEC_NEAR(forward_of(&p->sample), VEC3_FORWARD, 1e-6);
}

Test(handover, sensitivity_follows_a_zoom_that_is_made_by_editing_the_first_rig) {
    play_frame(p, TICK);
    p->rig.lens.fov_y = dg_radians(10);
    CHECK_OK(dg_director_edit_rig(p->director, 0, &p->rig, &(dg_transition){.duration = 1}, NULL));
    play_frame(p, 0);
    CHECK_NEAR(p->sample.aim_advice.sensitivity_scale, 1, 1e-6);
    finish_blend(p);
    CHECK_NEAR(p->sample.aim_advice.sensitivity_scale, tan(5 * DEG) / tan(30 * DEG), 1e-6);
}

Test(handover, sensitivity_is_relative_to_the_reference_that_the_game_sets) {
    CHECK_OK(dg_director_set_reference_fov(director_of(p), dg_radians(90)));
    CHECK_STATUS(dg_director_set_reference_fov(p->director, 90), DG_ERROR_ARGUMENT);
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.aim_advice.sensitivity_scale, tan(30 * DEG), 1e-6);
}
