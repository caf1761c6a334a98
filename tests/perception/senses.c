// Senses, memory and lock-on.
#include "watcher.h"

WATCHER_SUITE(senses);

static dg_percept sense_with(dg_sense sense, dg_entity entity) {
    CHECK_OK(dg_perception_restore(hero.perception, NULL, NULL));
    hero.frame.senses = &sense;
    hero.frame.sense_count = 1;
    dg_percept percept = watch(entity);
    hero.frame.senses = NULL;
    hero.frame.sense_count = 0;
    return percept;
}

Test(senses, each_give_what_they_authorise_and_no_more) {
    for (dg_grant grant = DG_GRANT_PRESENCE; grant <= DG_GRANT_BODY; grant++) {
        dg_percept percept = sense_with((dg_sense){grant, DG_REACH_WALLS, 20, 0}, speck(6, 0, -8));
        CHECK(percept.source == DG_PERCEIVED_BY_SENSE && percept.grant == grant);
        CHECK_VEC_NEAR(vec3_widen(percept.direction),
                       grant >= DG_GRANT_DIRECTION ? xyz(0.6, 0, -0.8) : VEC3_ZERO, 1e-7);
        CHECK_VEC_NEAR(percept.position, grant >= DG_GRANT_POSITION ? xyz(6, 0, -8) : VEC3_ZERO, 0);
        CHECK(percept.parts == (grant == DG_GRANT_BODY) && percept.senses == 1);
        CHECK(hero.result->candidate_count == (grant >= DG_GRANT_POSITION));
    }
}

Test(senses, need_a_signal_within_range) {
    dg_entity entity = speck(6, 0, -8);
    CHECK(sense_with((dg_sense){.reach = DG_REACH_WALLS, .range = 9.9f}, entity).senses == 0);
    entity.signal_mask = 2;
    CHECK(sense_with((dg_sense){.reach = DG_REACH_WALLS, .range = 11}, entity).senses == 0);
}

Test(senses, cannot_tell_places_within_their_uncertainty_apart) {
    dg_sense sense = {DG_GRANT_POSITION, DG_REACH_WALLS, 20, 4};
    dg_percept a = sense_with(sense, speck(6.1, 1, -7)), b = sense_with(sense, speck(9, -1, -9.9));
    CHECK_VEC_NEAR(a.position, xyz(8, 0, -8), 0);
    CHECK_VEC_NEAR(b.position, a.position, 0);
    CHECK_VEC_NEAR(vec3_widen(b.direction), vec3_widen(a.direction), 0);
    CHECK_NEAR(a.radius, 2 * sqrt(3), 1e-6);
}

Test(senses, of_equal_grant_give_the_sharper_answer_in_either_order) {
    dg_entity entity = speck(7, 0, -9);
    entity.signal_mask = 3;
    for (int sharp = 0; sharp < 2; sharp++) {
        dg_sense both[] = {{DG_GRANT_POSITION, DG_REACH_WALLS, 20, 4},
                           {DG_GRANT_POSITION, DG_REACH_WALLS, 20, 4}};
        both[sharp].uncertainty = 0;
        hero.frame.senses = both;
        hero.frame.sense_count = 2;
        CHECK_VEC_NEAR(watch(entity).position, entity.position, 0);
    }
}

Test(senses, learn_nothing_of_a_secret_from_looking_at_its_door) {
    dg_portal door = {20, {1, SECRET_ROOM}, {-2, 0, -4}, {0, 0, -1}, .radius = 1};
    CHECK_OK(put(hero.rooms, (dg_affordance_set){.portals = &door, .portal_count = 1}));
    hero.frame.affordances = hero.rooms;
    for (int is_outdoors = 0; is_outdoors < 2; is_outdoors++) {
        hero.frame.eye.position.z = 8 * is_outdoors;
        watch_all(NULL, 0);
        CHECK(dg_perceived_knows_cell(hero.result, 1));
        CHECK(!dg_perceived_knows_cell(hero.result, SECRET_ROOM));
    }
}

Test(senses, an_invalid_eyesight_is_refused_by_name) {
    const char *fields[] = {"eyesight.fov", "eyesight.range", "eyesight.memory_time",
                            "eyesight.lock_time"};
    for (uint32_t i = 0; i < COUNT(fields); i++) {
        dg_eyesight eyes = dg_perception_config_default(NULL).eyesight;
        float *members[] = {&eyes.fov, &eyes.range, &eyes.memory_time, &eyes.lock_time};
        *members[i] = -1;
        dg_error error;
        CHECK_STATUS(dg_perception_set_eyesight(hero.perception, &eyes, &error), DG_ERROR_ARGUMENT);
        cr_assert_str_eq(error.field, fields[i]);
    }
}

Test(senses, each_reach_as_far_as_they_state) {
    hero.frame.affordances = hero.rooms;
    shut_door(hero.rooms, 2);
    // Behind the character, round a corner, behind a shut door, and in the secret.
    dg_entity places[] = {speck(0, 0, 3), speck(4, 0, -10), speck(4, 0, -20), speck(10, 0, 0)};
    const uint32_t reached[] = {
        [DG_REACH_LINE] = 1, [DG_REACH_PORTALS] = 2, [DG_REACH_WALLS] = 3, [DG_REACH_SECRETS] = 4};
    for (dg_sense_reach reach = 0; reach <= DG_REACH_SECRETS; reach++)
        for (uint32_t i = 0; i < COUNT(places); i++)
            CHECK(sense_with((dg_sense){.reach = reach, .range = 50}, places[i]).senses ==
                  (i < reached[reach]));
}

Test(senses, through_portals_come_from_the_doorway_and_by_the_length_of_the_way) {
    hero.frame.affordances = hero.rooms;
    hero.frame.eye.position.x = 3;
    // By both doors it is 5.83 + 10 + 5 m away, and in a straight line 19.
    dg_entity noise = speck(3, 0, -19);
    dg_sense hearing = {DG_GRANT_DIRECTION, DG_REACH_PORTALS, 20.9f, 0};
    CHECK_VEC_NEAR(vec3_widen(sense_with(hearing, noise).direction),
                   vec3_scale(xyz(-3, 0, -5), 1 / sqrt(34)), 1e-6);
    hearing.range = 20.8f;
    CHECK(sense_with(hearing, noise).senses == 0);

    // A second door gives a shorter way.
    dg_portal door = {20, {1, 2}, {2, 0, -5}, {0, 0, -1}, .radius = 1};
    CHECK_OK(put(hero.rooms, (dg_affordance_set){.portals = &door, .portal_count = 1}));
    CHECK_VEC_NEAR(vec3_widen(sense_with(hearing, noise).direction),
                   vec3_scale(xyz(-1, 0, -5), 1 / sqrt(26)), 1e-6);
}

Test(senses, through_portals_come_straight_along_a_clear_line) {
    hero.frame.affordances = hero.rooms;
    dg_entity ghost = speck(-1, 0, -10);
    ghost.is_invisible = true;
    dg_percept heard =
        sense_with((dg_sense){DG_GRANT_DIRECTION, DG_REACH_PORTALS, 10.06f, 0}, ghost);
    CHECK_VEC_NEAR(vec3_widen(heard.direction), vec3_scale(ghost.position, 1 / sqrt(101)), 1e-6);
}

Test(senses, tell_a_threat_only_while_its_body_is_perceived) {
    dg_entity trap = {.id = 7, .position = {-1, 0, -10}, .signal_mask = 1, .is_threat = true};
    CHECK(watch(trap).is_threat && hero.result->candidate_count == 0);
    trap.position.x = 6;
    CHECK(!watch(trap).is_threat);
    CHECK(!sense_with((dg_sense){DG_GRANT_POSITION, DG_REACH_WALLS, 20, 0}, trap).is_threat);
}

Test(senses, alone_find_what_is_invisible) {
    dg_entity ghost = speck(-1, 0, -3);
    ghost.is_invisible = true;
    CHECK(watch(ghost).source == DG_PERCEIVED_NOT);
    CHECK(sense_with((dg_sense){DG_GRANT_BODY, DG_REACH_LINE, 5, 0}, ghost).is_whole);
}

Test(senses, remember_where_an_enemy_was_and_never_show_it) {
    watch(speck(-1, 0, -10));
    for (int step = 1; step <= 20; step++) {
        dg_percept memory = watch(speck(step, 0, -10));
        dg_target lock = {0};
        CHECK_STATUS(dg_perceived_lock_target(hero.result, 7, &lock),
                     step < 8 ? DG_OK : DG_ERROR_TARGET_LOST);
        if (step < 8) CHECK_VEC_NEAR(lock.position, xyz(-1, 0, -10), 0);
        CHECK(memory.parts == 0 && !memory.is_whole && hero.result->candidate_count == 0);
        CHECK(memory.source == (step < 20 ? DG_PERCEIVED_BY_MEMORY : DG_PERCEIVED_NOT));
        if (step < 20) CHECK(memory.age == 0.25 * step && memory.grant == DG_GRANT_POSITION);
    }
}

Test(senses, remember_the_same_whether_or_not_the_entity_still_exists) {
    watch(speck(-1, 0, -10));
    watch_all(NULL, 0);
    CHECK_VEC_NEAR(percept_of(hero.result, 7).position, xyz(-1, 0, -10), 0);
}

Test(senses, forget_the_oldest_when_memory_is_full) {
    dg_perception_config config = dg_perception_config_default(NULL);
    config.max_entities = 1;
    watcher_configure(&config);
    for (uint64_t id = 9; id >= 5; id--) watch((dg_entity){.id = id, .position = {-1, 0, -1}});
    CHECK(hero.result->percept_count == 2 && hero.result->percepts[1].id == 6);
}

Test(senses, offer_only_perceived_targets_nearest_to_forward_first) {
    dg_entity crowd[] = {speck(-4, 0, -4), speck(0.1, 0, -9), speck(-1, 0, -9), speck(0, 0, -2),
                         speck(2, 0, -4)};
    for (uint32_t i = 0; i < COUNT(crowd); i++) crowd[i].id = 50 - i;
    crowd[3].is_lockable = false;
    watch_all(crowd, COUNT(crowd));
    const uint64_t *ranked = hero.result->candidates;
    CHECK(hero.result->candidate_count == 3);
    CHECK(ranked[0] == 48 && ranked[1] == 46 && ranked[2] == 50);
}

Test(senses, refuse_a_saved_result_that_is_out_of_order) {
    watch(speck(-1, 0, -10));
    dg_percept percepts[] = {{.id = 2}, {.id = 1}};
    dg_perceived saved = {.percepts = percepts, .percept_count = 2};
    CHECK_STATUS(dg_perception_restore(hero.perception, &saved, NULL), DG_ERROR_ARGUMENT);
    CHECK(percept_of(hero.result, 7).is_whole);
}
