// Going from one region to another: their limits, materials and authored shots.
#include "cutaway/oracle.h"

static playground *p;
static dg_affordances *store;
static dg_affordance next;

static void set_up(void) {
    p = level_playground();
    store = chart(p, dg_affordance_default(NULL));
    next = region_to_the_right();
}

static void tear_down(void) {
    dg_affordances_destroy(store);
    playground_free(p);
}

TestSuite(regions, .init = set_up, .fini = tear_down);

static void publish_next(void) {
    put_in(store, (dg_affordance_set){.regions = &next, .region_count = 1});
}

// The hero stands still, and the region comes to be round them.
static void surround_the_hero(void) {
    play_frame(p, TICK);
    next.volume.pose.position.x = 0;
    publish_next();
}

Test(regions, a_least_distance_takes_hold_over_the_transition_time) {
    next.distance_min = 6;
    next.transition_time = 2;
    surround_the_hero();
    play_for(p, 1);
    // The two lags put a steady motion behind by the sum of their time constants.
    double lag = 2 * (p->rig.cutaway.acceleration_time + p->rig.cutaway.jerk_time);
    CHECK_NEAR(p->sample.position.z, 4 + (1 - lag), 2 * TICK);
    play_for(p, 2.5);
    CHECK_NEAR(p->sample.position.z, 6, 1e-3);
}

Test(regions, the_camera_is_out_of_the_rock_and_within_the_pitch_before_a_protected_one) {
    next.surface = DG_SURFACE_PROTECTED;
    next.pitch_max = (float)(-20 * DEG);
    publish_next();
    add_wall(p, xyz(-40, -40, 3), xyz(40, 40, 40), CAVE_CUTTABLE);
    play_frame(p, TICK);
    CHECK(p->sample.position.z > 3);
    while (p->hero.position.x + 2 * TICK < 4) {
        p->hero.position.x += 2 * TICK;
        play_unhidden(p);
    }
    CHECK(receipt_of(p)->region == 7);
    CHECK_AT_MOST(p->sample.position.z, 3 - near_corner_distance(&p->sample));
    CHECK_AT_MOST(asin(forward_of(&p->sample).y), -18 * DEG);
}

Test(regions, one_that_is_invalidated_and_not_yet_rebuilt_is_in_the_receipt_once) {
    uint64_t wall = 500;
    next.dependencies = &wall;
    next.dependency_count = 1;
    surround_the_hero();
    play_frame(p, TICK);
    CHECK(!receipt_of(p)->invalidated);
    dg_affordance_change event = {.altered = &wall, .altered_count = 1, .delta_epoch = 1};
    CHECK_OK(dg_affordances_publish(store, &event, NULL));
    play_frame(p, TICK);
    CHECK(receipt_of(p)->invalidated && receipt_of(p)->invalidated_region == next.id);
    play_frame(p, TICK);
    CHECK(!receipt_of(p)->invalidated && receipt_of(p)->invalidated_region == 0);
}

Test(regions, the_cap_fades_to_a_new_material_and_back_from_where_it_had_got_to) {
    const dg_aperture *aperture = &p->sample.cutaway.aperture;
    add_wall(p, xyz(-40, -40, 2), xyz(40, 40, 40), CAVE_CUTTABLE);
    next.cap_material = 2;
    next.transition_time = 2;
    surround_the_hero();
    play_for(p, 0.5);
    CHECK(aperture->cap_material == 2 && aperture->previous_cap_material == 0);
    CHECK_NEAR(aperture->previous_cap_share, 0.75, 1e-5);
    next.cap_material = 0;
    publish_next();
    play_for(p, 0.2);
    CHECK(aperture->cap_material == 0 && aperture->previous_cap_material == 2);
    CHECK_NEAR(aperture->previous_cap_share, 0.25 - 0.1, 1e-5);
    next.cap_material = 1;
    publish_next();
    play_for(p, 0.2);
    CHECK(aperture->cap_material == 0);
    play_for(p, 2.2);
    CHECK(aperture->cap_material == 1 && aperture->previous_cap_share == 0);
}

Test(regions, the_cap_has_nothing_of_a_region_ahead) {
    add_wall(p, xyz(-40, -40, 2), xyz(40, 40, 40), CAVE_CUTTABLE);
    next.cap_material = 2;
    publish_next();
    for (int i = 0; i < 55; i++) {
        p->hero.position.x += 4 * TICK;
        play_frame(p, TICK);
        CHECK(p->sample.cutaway.aperture.cap_material == 0);
    }
}

static dg_cutaway_driver authored;
static dg_request shots[2];
static dg_error error;

static dg_status drive(uint32_t count) {
    vec3 middle = vec3_along(p->hero.position, VEC3_UP, 0.9);
    return dg_cutaway_drive(&authored, p->director, store, &middle, shots, count, &error);
}

static void author_next(bool always) {
    next.passage = DG_PASSAGE_AUTHORED;
    next.shot = 2;
    next.always = always;
    publish_next();
    dg_rig_def crawl = dg_rig_preset(DG_PRESET_FIRST_PERSON, NULL);
    CHECK_OK(dg_director_add_rig(director_of(p), &crawl, &shots[1].rig, NULL));
}

// Runs through the region, and returns the stretch of x over which its shot was live.
static dg_vec2 stretch_of_the_shot(void) {
    dg_vec2 stretch = {0};
    for (int i = 0; i < 280; i++) {
        p->hero.position.x = 0.01 + 0.05 * i;
        CHECK_OK(drive(2));
        play_frame(p, TICK);
        if (p->sample.rig != shots[1].rig) continue;
        stretch.y = (float)p->hero.position.x;
        if (stretch.x == 0) stretch.x = stretch.y;
    }
    return stretch;
}

Test(regions, an_authored_shot_is_not_used_while_there_is_a_view) {
    author_next(false);
    CHECK(stretch_of_the_shot().y == 0);
}

Test(regions, an_authored_shot_takes_the_place_of_compressing_until_the_subject_has_left) {
    author_next(false);
    add_wall(p, xyz(7, -20, 1.5), xyz(10, 20, 20), CAVE_PROTECTED);
    p->rig.cutaway.slide_yaw = 0;
    CHECK_OK(dg_director_edit_rig(p->director, 0, &p->rig, NULL, NULL));
    dg_vec2 stretch = stretch_of_the_shot();
    CHECK_BETWEEN(stretch.x, 4.5, 7);
    CHECK_NEAR(stretch.y, 12 + next.hysteresis, 0.05);
}

Test(regions, an_authored_shot_may_always_be_used) {
    author_next(true);
    CHECK_NEAR(stretch_of_the_shot().x, 4, 0.1);
}

Test(regions, a_shot_that_the_game_lacks_is_named) {
    author_next(true);
    p->hero.position.x = 8;
    play_frame(p, TICK);
    CHECK(receipt_of(p)->rung == DG_RUNG_TRANSITION && receipt_of(p)->shot == 2);
    CHECK_STATUS(drive(1), DG_ERROR_NOT_FOUND);
    CHECK_CONTAINS(error.message, "region 8: shot");
    CHECK(authored.region == 0);
}
