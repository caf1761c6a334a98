// A rig's limits reach the aim of a game that never takes advice.
#include "support/fixture.h"
#include "support/shots.h"

PLAYGROUND_SUITE(aim_limits);

// The default mouse turns a tenth of a degree for each unit.
static void turn(float left, float up, float notches) {
    dg_aim_input input = {.mouse = {-10 * left, -10 * up}, .zoom = notches};
    CHECK_OK(dg_aim_apply(&p->aim, &input, TICK));
    play_frame(p, TICK);
}

static void check_view(double yaw, double pitch) {
    CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(yaw * DEG, pitch * DEG), 1e-6);
    CHECK_VEC_NEAR(direction_of(p->aim.yaw, p->aim.pitch), forward_of(&p->sample), 1e-6);
}

static dg_rig_def turret(void) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    rig.aim.limit_yaw = true;
    rig.aim.yaw_max = dg_radians(30);
    rig.aim.pitch_max = dg_radians(20);
    return rig;
}

Test(aim_limits, a_default_aim_stops_at_the_rigs_and_leaves_them_at_once) {
    p->rig = turret();
    p->aim = dg_aim_default(NULL);
    for (int i = 0; i < 3; i++) {
        turn(60, 60, 0);
        check_view(30, 20);
    }
    turn(-1, -1, 0);
    check_view(29, 19);
}

Test(aim_limits, a_default_aim_reaches_wider_ones_in_the_rigs_units) {
    dg_space centimetres = dg_space_default();
    centimetres.units_per_meter = 100;
    p->frame.scene = NULL;
    p->rig = dg_rig_preset(DG_PRESET_MMO, &centimetres);
    p->rig.aim.pitch_max = dg_radians(88);
    p->aim = dg_aim_default(&centimetres);
    turn(0, 0, 0);
    turn(0, 120, -100);
    check_view(0, 88);
    CHECK_NEAR(p->sample.distance, 1800, 1e-3);
}

Test(aim_limits, an_aim_made_from_one_rig_takes_the_next_rigs_smoothly) {
    p->rig.aim.pitch_max = dg_radians(60);
    p->aim = dg_aim_from_settings(&p->rig.aim, NULL);
    turn(0, 90, 0);
    change_to(p, add_rig(p, "", turret()),
              &(dg_transition){.duration = 1, .easing = DG_EASING_LINEAR});
    for (int i = 1; i <= 60; i++) {
        turn(0, 0, 0);
        check_view(0, dg_lerp(60, 20, i / 60.0));
    }
}

Test(aim_limits, a_range_that_the_game_set_stays_and_the_others_follow) {
    p->rig = turret();
    p->aim = dg_aim_default(NULL);
    p->aim.settings.pitch_max = dg_radians(45);
    turn(90, 90, 0);
    turn(90, 90, 0);
    check_view(30, 45);
}

Test(aim_limits, an_aim_that_does_not_follow_is_left_alone) {
    p->rig = turret();
    p->aim = dg_aim_default(NULL);
    p->aim.follows_rig = false;
    turn(90, 90, 0);
    turn(0, 0, 0);
    check_view(90, 70);
}

static dg_query_result fail_query(void *user, const dg_query *query, dg_hit *hit) {
    (void)user, (void)query, (void)hit;
    return DG_QUERY_UNAVAILABLE;
}

Test(aim_limits, a_preview_or_a_failed_update_gives_none) {
    dg_request other = {.rig = add_rig(p, "", turret())};
    p->aim = dg_aim_default(NULL);
    turn(90, 0, 0);
    dg_sample preview;
    CHECK_OK(dg_director_preview(p->director, &other, &p->frame, &preview));
    change_to(p, other.rig, &(dg_transition){0});
    p->frame.scene = &(dg_scene){.sweep = fail_query, .overlap = fail_query};
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_SCENE);
    CHECK(!p->aim.settings.limit_yaw);
    CHECK_NEAR(p->aim.yaw, 90 * DEG, 1e-6);
}
