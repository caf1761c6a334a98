// Opponents that the character perceives, and what the camera does to show them.
#include "cutaway/oracle.h"

static playground *p;
static dg_percept enemy;
static dg_perceived perceived = {.percepts = &enemy, .percept_count = 1};

static void set_up(void) {
    p = level_playground();
    p->frame.perceived = &perceived;
}

static void tear_down(void) { playground_free(p); }

TestSuite(threats, .init = set_up, .fini = tear_down);

static bool enemy_is_hidden(void) {
    return is_hidden(p->world, &p->sample, enemy.position) ||
           is_hidden(p->world, &p->sample, vec3_along(enemy.position, VEC3_UP, 0.7 * enemy.radius));
}

// The pillar is on the camera's line to the enemy, and on neither of the hero's lines.
static void stand_beyond_a_pillar(void) {
    enemy = opponent_at(1, xyz(3, 1, -2));
    add_pillar(p, 1.5, 1);
}

Test(threats, the_camera_slides_to_see_one_past_a_pillar_and_comes_back_when_it_has_gone) {
    stand_beyond_a_pillar();
    perceived.percept_count = 0;
    play_unhidden(p);
    perceived.percept_count = 1;
    play_unhidden(p);
    CHECK(enemy_is_hidden() && receipt_of(p)->threat_hidden);
    float yaw = receipt_of(p)->candidate.yaw;
    for (int i = 0; i < 180; i++) {
        play_unhidden(p);
        CHECK(receipt_of(p)->candidate.yaw == yaw);
    }
    CHECK(!enemy_is_hidden() && !receipt_of(p)->threat_hidden);
    CHECK(receipt_of(p)->first_failure == DG_CONSTRAINT_THREAT_HIDDEN);
    perceived.percept_count = 0;
    play_for(p, 0.2);
    CHECK(receipt_of(p)->candidate.yaw == 0 && !receipt_of(p)->first_failure);
}

Test(threats, the_camera_comes_down_to_see_one_under_a_roof_and_does_not_dig) {
    p->aim.pitch = -35 * DEG;
    add_wall(p, xyz(-40, 2.05, -40), xyz(40, 40, 40), CAVE_CUTTABLE);
    enemy = opponent_at(1, xyz(0, 1, -4));
    perceived.percept_count = 0;
    play_unhidden(p);
    CHECK(enemy_is_hidden());
    perceived.percept_count = 1;
    for (int i = 0; i < 120; i++) play_unhidden(p);
    CHECK(!enemy_is_hidden() && receipt_of(p)->candidate.pitch > 0);
    CHECK(!is_cut(&p->sample.cutaway.aperture, xyz(0, 2.1, -1)));
}

Test(threats, where_no_view_shows_one_the_camera_stays_and_says_so) {
    enemy = opponent_at(1, xyz(0, 1, -4));
    add_wall(p, xyz(-20, -20, -3), xyz(20, 20, -2), CAVE_PROTECTED);
    play_for(p, 1);
    CHECK_VEC_NEAR(p->sample.position, xyz(0, 1.5, 4), 1e-5);
    CHECK(receipt_of(p)->threat_hidden && !receipt_of(p)->first_failure);
}

Test(threats, one_that_is_only_sensed_moves_nothing_and_the_receipt_has_its_source) {
    stand_beyond_a_pillar();
    enemy.source = DG_PERCEIVED_BY_SENSE;
    play_for(p, 0.2);
    CHECK(receipt_of(p)->candidate.yaw == 0);
    CHECK(receipt_of(p)->threat_sources == 1 << DG_PERCEIVED_BY_SENSE);
}

Test(threats, none_moves_a_rig_that_does_not_ask_for_it) {
    stand_beyond_a_pillar();
    p->rig.cutaway.show_threats = false;
    play_for(p, 0.2);
    CHECK(enemy_is_hidden() && receipt_of(p)->candidate.yaw == 0);
}

Test(threats, one_need_not_be_lockable) {
    enemy = opponent_at(1, xyz(2, 1, 0));
    enemy.holds_lock = false;
    for (uint32_t is_threat = 0; is_threat < 2; is_threat++) {
        enemy.is_threat = is_threat;
        play_frame(p, TICK);
        CHECK(receipt_of(p)->threat_count == is_threat);
    }
}

Test(threats, a_lock_from_perception_draws_the_percept_where_the_rig_wants_its_target) {
    p->rig = dg_rig_preset(DG_PRESET_LOCK_ON, NULL);
    enemy = opponent_at(1, xyz(1, 1, -4));
    dg_target cast[2] = {0};
    CHECK_OK(dg_perceived_lock_target(&perceived, 1, &cast[1]));
    p->frame.targets = cast;
    p->frame.target_count = 2;
    CHECK_OK(dg_director_set_base(director_of(p), &(dg_request){.roles.look_at = 1}));
    play_frame(p, TICK);
    dg_vec2 pixel = on_screen(&p->sample, enemy.position).pixel;
    CHECK_NEAR(pixel.x, 1920 * p->rig.lock_on.target_x, 0.1);
    CHECK_NEAR(pixel.y, 1080 * p->rig.lock_on.target_y, 0.1);
}

Test(threats, a_centred_target_is_followed_at_its_position) {
    p->hero = (dg_target){.position = {0, 0.9, 0}, .is_centered = true};
    perceived.percept_count = 0;
    add_wall(p, xyz(-20, -5, 1), xyz(20, 20, 20), CAVE_CUTTABLE);
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.pivot, p->hero.position, 1e-6);
    CHECK_VEC_NEAR(p->sample.cutaway.aperture.hull, p->hero.position, 1e-6);
}
