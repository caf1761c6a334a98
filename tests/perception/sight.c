#include "support/counting_allocator.h"
#include "support/random.h"
#include "support/spaces.h"
#include "watcher.h"

WATCHER_SUITE(sight);

Test(sight, is_a_cone_of_the_stated_angle_and_range_in_every_space) {
    rng r = {1};
    for (int i = 0; i < AXIS_CHOICES; i++) {
        dg_space space = nth_space(i, 100);
        dg_perception_config config = dg_perception_config_default(&space);
        config.eyesight.memory_time = 0;
        watcher_configure(&config);
        hero.frame.scene = NULL;
        for (int j = 0; j < 40; j++) {
            vec3 at = random_in_cube(&r, 90);
            bool is_in_cone =
                vec3_length(at) <= 100 && vec3_angle(at, VEC3_FORWARD) <= 100 * DG_DEGREE;
            dg_percept percept = watch((dg_entity){.position = in_host_space(&space, at)});
            CHECK((percept.source == DG_PERCEIVED_BY_SIGHT) == is_in_cone);
        }
    }
}

Test(sight, reaches_behind_with_a_full_turn_of_view) {
    CHECK(watch(speck(0, 0, 3)).source == DG_PERCEIVED_NOT);
    CHECK(last_cost(hero.perception).rays == 0 && last_cost(hero.perception).out_of_view == 1);
    dg_eyesight all_round = {.fov = dg_radians(360), .range = 10};
    CHECK_OK(dg_perception_set_eyesight(hero.perception, &all_round, NULL));
    CHECK(watch(speck(0, 0, 3)).source == DG_PERCEIVED_BY_SIGHT);
}

Test(sight, gives_only_the_weapon_that_protrudes_from_cover) {
    dg_entity_part parts[] = {{{0, 0, 0}, 0.4f}, {{-2, 0, 0}, 0.1f}};
    dg_entity enemy = {.position = {1, 0, -10}, .parts = parts, .part_count = 2};
    dg_percept percept = watch(enemy);
    CHECK(percept.parts == 2 && !percept.is_whole && percept.grant == DG_GRANT_BODY);
    CHECK_VEC_NEAR(percept.position, xyz(-1, 0, -10), 0);
    CHECK_NEAR(percept.radius, 0.1, 1e-7);
    enemy.position.x = -0.5;
    CHECK(watch(enemy).parts == 3 && watch(enemy).is_whole);
}

Test(sight, catches_the_edge_of_a_sphere_whose_centre_is_hidden) {
    CHECK(!watch((dg_entity){.position = {0.6, 0, -10}, .radius = 0.5f}).is_whole);
    CHECK(watch((dg_entity){.position = {0.3, 0, -10}, .radius = 0.5f}).is_whole);
}

Test(sight, passes_through_an_entitys_own_bodies_and_no_others) {
    const uint64_t body = 9;
    dg_body shape = {.id = body, .pose.position = {-3, 0, -3}};
    CHECK_OK(dg_world_add_sphere(hero.world, &shape, 0.5f, NULL));
    dg_entity pair[] = {{.id = 1, .position = {-3, 0, -3}, .bodies = &body, .body_count = 1},
                        {.id = 2, .position = {-6, 0, -6}}};
    watch_all(pair, 2);
    CHECK(hero.result->percept_count == 1 && hero.result->percepts[0].id == 1);
    hero.frame.filter = (dg_filter){.ignore = &body, .ignore_count = 1};
    CHECK(watch(pair[1]).is_whole);
}

static dg_query_result still_streaming(void *user, const dg_query *query, dg_hit *hit) {
    (void)user, (void)query, (void)hit;
    return DG_QUERY_UNAVAILABLE;
}

Test(sight, shows_nothing_that_the_scene_cannot_vouch_for) {
    dg_scene scene = {.sweep = still_streaming, .overlap = still_streaming};
    hero.frame.scene = &scene;
    CHECK(watch(speck(-1, 0, -2)).source == DG_PERCEIVED_NOT);
    CHECK(last_cost(hero.perception).unanswered == 1);
}

Test(sight, is_narrowed_by_each_portal_and_stopped_by_a_shut_door) {
    hero.frame.affordances = hero.rooms;
    hero.frame.scene = NULL;
    CHECK(watch((dg_entity){.id = 1, .position = {1.5, 0, -10}}).is_whole);
    CHECK(!watch((dg_entity){.id = 1, .position = {2.5, 0, -10}}).is_whole);
    CHECK(watch((dg_entity){.id = 1, .position = {1, 0, -24}}).is_whole);
    CHECK(!watch((dg_entity){.id = 1, .position = {3, 0, -24}}).is_whole);
    CHECK(last_cost(hero.perception).out_of_cells == 1);
    shut_door(hero.rooms, 2);
    CHECK(!watch((dg_entity){.id = 1, .position = {1, 0, -24}}).is_whole);
}

Test(sight, falls_back_on_rays_where_cells_are_missing) {
    hero.frame.affordances = hero.rooms;
    evict(hero.rooms, 2);
    for (int z = -10; z >= -20; z -= 10) {
        CHECK(watch(speck(-0.5, 0, z)).is_whole);
        CHECK(!watch(speck(0.5, 0, z)).is_whole);
    }
    evict(hero.rooms, 1);
    CHECK(watch(speck(-0.5, 0, -20)).is_whole && hero.result->cell == 0);
    CHECK(!watch(speck(10, 0, -1)).is_whole);
}

Test(sight, learns_the_cells_that_it_sees_into_and_keeps_them) {
    hero.frame.affordances = hero.rooms;
    hero.frame.eye.rotation = (dg_quat){0, 1, 0, 0};
    watch_all(NULL, 0);
    CHECK(hero.result->known_cell_count == 1 && hero.result->cell == 1);
    shut_door(hero.rooms, 2);
    hero.frame.eye.rotation = (dg_quat){0};
    watch_all(NULL, 0);
    hero.frame.eye.rotation = (dg_quat){0, 1, 0, 0};
    evict(hero.rooms, 2);
    watch_all(NULL, 0);
    CHECK(hero.result->known_cell_count == 2 && dg_perceived_knows_cell(hero.result, 2));
    dg_cell buried = {.id = 2, .volume = cube_at(xyz(0, 0, -10), 5), DG_SURFACE_CONCEALED};
    CHECK_OK(put(hero.rooms, (dg_affordance_set){.cells = &buried, .cell_count = 1}));
    watch_all(NULL, 0);
    CHECK(hero.result->known_cell_count == 1);
}

Test(sight, makes_room_for_a_new_cell_by_forgetting_an_evicted_one) {
    dg_perception_config config = dg_perception_config_default(NULL);
    config.max_cells = 4;
    watcher_configure(&config);
    const uint64_t known[] = {3, 50, 60, 70};
    dg_perceived saved = {.known_cells = known, .known_cell_count = 4};
    CHECK_OK(dg_perception_restore(hero.perception, &saved, NULL));
    hero.frame.affordances = hero.rooms;
    watch_all(NULL, 0);
    for (uint32_t i = 0; i < 4; i++) CHECK(hero.result->known_cells[i] == (i < 3 ? i + 1 : 70));
}

Test(sight, takes_in_a_shadow_but_not_what_casts_it) {
    dg_evidence marks[] = {{.id = 2, .position = {2, -1, -9}}, {.id = 1, .position = {-1, -1, -9}}};
    hero.frame.evidence = marks;
    hero.frame.evidence_count = 2;
    CHECK(watch(speck(1, 0, -10)).source == DG_PERCEIVED_NOT);
    CHECK(hero.result->evidence_count == 1 && hero.result->evidence[0].id == 1);
}

Test(sight, allocates_only_when_created) {
    allocation_counts counts = {0};
    dg_perception_config config = dg_perception_config_default(NULL);
    config.allocator = counting_allocator(&counts);
    watcher_configure(&config);
    hero.frame.affordances = hero.rooms;
    CHECK(watch(speck(-1, 0, -10)).is_whole && counts.allocations == 1);
    watcher_configure(NULL);
    CHECK(counts.live_bytes == 0);
}

static void check_refused(dg_perception_frame frame, dg_status status, const char *cause) {
    dg_error error;
    frame.dt += 1;
    CHECK_STATUS(dg_perception_update(hero.perception, &frame, &error), status);
    CHECK_CONTAINS(error.message, cause);
    CHECK(percept_of(hero.result, 7).source == DG_PERCEIVED_BY_SIGHT);
}

Test(sight, refuses_a_bad_frame_and_keeps_its_result) {
    typedef dg_perception_frame frame;
    watch(speck(-1, 0, -2));
    dg_entity twins[] = {{.id = UINT64_MAX}, {.id = 3}, {.id = UINT64_MAX}};
    check_refused((frame){.entities = twins, .entity_count = 3}, DG_ERROR_DUPLICATE,
                  "entity 18446744073709551615 is given twice");
    twins[1].position.y = NAN;
    check_refused((frame){.entities = twins, .entity_count = 2}, DG_ERROR_ARGUMENT,
                  "entity 3: position must be finite");
    twins[0].part_count = 1;
    check_refused((frame){.entities = twins, .entity_count = 1}, DG_ERROR_ARGUMENT, "parts");
    check_refused((frame){.entity_count = 257}, DG_ERROR_CAPACITY, "max_entities");
    check_refused((frame){.evidence_count = 1}, DG_ERROR_ARGUMENT, "evidence is NULL");
    check_refused((frame){.dt = NAN}, DG_ERROR_ARGUMENT, "dt");
    check_refused((frame){.eye.rotation.w = 2}, DG_ERROR_ARGUMENT, "eye.rotation");
    check_refused((frame){.senses = &(dg_sense){.range = -1}, .sense_count = 1}, DG_ERROR_ARGUMENT,
                  "sense 0: range");
}
