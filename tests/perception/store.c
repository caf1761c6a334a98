#include "rooms.h"
#include "support/counting_allocator.h"
#include "support/spaces.h"

static dg_affordances *store;
static void open_store(void) { store = three_rooms(); }
static void close_store(void) { dg_affordances_destroy(store); }
TestSuite(store, .init = open_store, .fini = close_store);

static dg_affordance_place place_at(vec3 point, uint64_t current) {
    dg_affordance_place place = {0};
    CHECK_OK(dg_affordances_locate(store, &point, current, &place));
    return place;
}

Test(store, answers_with_protected_walls_where_it_has_no_region) {
    dg_affordance secret = region_in(20, cube_at(xyz(10, 0, 0), 4));
    secret.surface = DG_SURFACE_CONCEALED;
    CHECK_OK(put_region(store, secret));
    dg_affordance_place place = place_at(xyz(10, 0, 0), 20);
    CHECK(place.region.id == 0 && place.cell == 0 && place.region.surface == DG_SURFACE_PROTECTED);
    CHECK(place_at(xyz(0, 0, -9), 0).cell == 2);
}

Test(store, holds_a_region_through_its_hysteresis_unless_outranked) {
    CHECK_OK(put_region(store, region_in(20, cube_at(xyz(0, 0, 0), 5))));
    CHECK_OK(put_region(store, region_in(21, cube_at(xyz(0, 0, -10), 5))));
    CHECK(place_at(xyz(0, 0, -5.4), 20).region.id == 20);
    CHECK_NEAR(place_at(xyz(0, 0, -5.4), 20).depth, -0.4, 1e-6);
    CHECK(place_at(xyz(0, 0, -5.6), 20).region.id == 21);
    CHECK(place_at(xyz(0, 0, -4.6), 21).region.id == 21);
    dg_affordance alcove = region_in(22, cube_at(xyz(0, 0, 0), 1));
    alcove.priority = 1;
    CHECK_OK(put_region(store, alcove));
    CHECK(place_at(xyz(0.9, 0, 0), 20).region.id == 22);
    CHECK(place_at(xyz(1.4, 0, 0), 22).region.id == 22);
}

Test(store, fills_the_corner_of_a_tunnel_and_ends_it_flat) {
    dg_cross_section bend[] = {
        {.center = {0, 0, 0}, 1, 2}, {.center = {0, 0, -10}, 1, 2}, {.center = {10, 0, -10}, 1, 2}};
    CHECK_OK(put_region(store, region_in(20, (dg_volume){.section_count = 3, .sections = bend})));
    CHECK_NEAR(place_at(xyz(-0.9, 0, -10.8), 0).depth, 0.1, 1e-6);
    CHECK_NEAR(place_at(xyz(5, 1.7, -10), 0).depth, 0.3, 1e-6);
    CHECK_NEAR(place_at(xyz(0, 0, -0.2), 0).depth, 0.2, 1e-6);
    CHECK(place_at(xyz(0, 0, 0.1), 0).region.id == 0 && place_at(xyz(2, 0, -8), 0).region.id == 0);
    dg_affordance_place corner = place_at(xyz(0, 1, -10), 0);
    CHECK_VEC_NEAR(corner.section.center, xyz(0, 0, -10), 1e-9);
    CHECK_VEC_NEAR(vec3_widen(corner.tangent), xyz(sqrt(0.5), 0, -sqrt(0.5)), 1e-6);
}

Test(store, derives_the_limits_of_a_bend_in_every_space) {
    for (int i = 0; i < AXIS_CHOICES; i++) {
        dg_space space = nth_space(i, 100);
        dg_cross_section arc[19];
        for (int j = 0; j < 19; j++) { // A quarter of a circle of 4 m, to the left.
            vec3 at = {4 * cos(j * 5 * DG_DEGREE), 0, -4 * sin(j * 5 * DG_DEGREE)};
            arc[j] = (dg_cross_section){.center = in_host_space(&space, at), 125, 175};
        }
        dg_affordance region = region_in(1, (dg_volume){.section_count = 19, .sections = arc});
        region.surface = DG_SURFACE_PROTECTED;
        CHECK_OK(dg_affordance_derive(&region, &space, NULL));
        CHECK(region.passage == DG_PASSAGE_TUNNEL && region.shoulder == DG_SHOULDER_RIGHT);
        CHECK(region.clearance == 125 && region.key.algorithm_version == DG_AFFORDANCE_ALGORITHM);
        // The eye may go 1 m outside the circle: 3, 4, 5.
        CHECK_NEAR(region.distance_max, 300, 0.2);
        CHECK_NEAR(region.pitch_max, asin(1.5 / 3), 1e-3);
        CHECK_NEAR(region.yaw_min, -asin(1.0 / 3), 1e-3);
    }
}

Test(store, derives_flight_for_a_shaft_and_no_limits_for_cuttable_walls) {
    dg_cross_section shaft[] = {{.center = {0, 0, 0}, 2, 2}, {.center = {0, 9, 0}, 2, 2}};
    dg_affordance region = region_in(20, (dg_volume){.section_count = 2, .sections = shaft});
    CHECK_OK(dg_affordance_derive(&region, NULL, NULL));
    CHECK(region.passage == DG_PASSAGE_FLIGHT && region.yaw_max == (float)DG_PI);
    CHECK_OK(put_region(store, region));
    CHECK_NEAR(place_at(xyz(1.5, 4, 1), 0).depth, 0.5, 1e-6);
}

Test(store, invalidates_only_dependants_and_refuses_a_late_rebuild) {
    const uint64_t wall = 500;
    dg_affordance dependant = region_in(20, cube_at(xyz(0, 0, 0), 5));
    dependant.dependencies = &wall;
    dependant.dependency_count = 1;
    CHECK_OK(put_region(store, dependant));
    CHECK_OK(put_region(store, region_in(21, cube_at(xyz(0, 0, -10), 5))));
    dg_affordance_change event = {.altered = &wall, .altered_count = 1, .delta_epoch = 3};
    CHECK_OK(dg_affordances_publish(store, &event, NULL));
    CHECK(place_at(xyz(0, 0, 0), 20).region.id == 0 && place_at(xyz(0, 0, -9), 0).region.id == 21);
    CHECK(!dg_affordance_keys_match(&dependant.key, &dg_affordances_region(store, 20)->key));
    CHECK_STATUS(put_region(store, dependant), DG_ERROR_STALE);
    dependant.key.delta_epoch = 3;
    CHECK_OK(put_region(store, dependant));
    // The same event, arriving after the rebuild.
    CHECK_OK(dg_affordances_publish(store, &event, NULL));
    CHECK(place_at(xyz(0, 0, 0), 0).region.id == 20);
}

Test(store, applies_none_of_a_change_that_has_a_fault) {
    uint64_t before = dg_affordances_revision(store), room = 1;
    dg_affordance regions[] = {region_in(20, cube_at(VEC3_ZERO, 1)),
                               region_in(21, cube_at(VEC3_ZERO, 0))};
    dg_affordance_change change = {
        .evicted = &room, .evicted_count = 1, .put = {.regions = regions, .region_count = 2}};
    dg_error error;
    CHECK_STATUS(dg_affordances_publish(store, &change, &error), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(error.message, "region 21: half_size must be above 0");
    regions[1] = regions[0];
    CHECK_STATUS(dg_affordances_publish(store, &change, &error), DG_ERROR_DUPLICATE);
    regions[1].id = 11;
    CHECK_STATUS(dg_affordances_publish(store, &change, &error), DG_ERROR_DUPLICATE);
    CHECK_CONTAINS(error.message, "the id 11 belongs to another kind");
    CHECK(dg_affordances_revision(store) == before && dg_affordances_cell(store, 1));
}

Test(store, survives_each_failed_allocation) {
    dg_affordance_contents contents;
    CHECK_OK(dg_affordances_get_contents(store, &contents));
    dg_status status = DG_ERROR_MEMORY;
    for (size_t fail_at = 1; status == DG_ERROR_MEMORY; fail_at++) {
        allocation_counts counts = {.fail_at = fail_at};
        dg_affordances_config config = dg_affordances_config_default(NULL);
        config.allocator = counting_allocator(&counts);
        dg_affordances *copy = NULL;
        status = dg_affordances_create(&copy, &config, NULL);
        if (status == DG_OK) status = put(copy, contents.set);
        CHECK((dg_affordances_revision(copy) == dg_affordances_revision(store)) ==
              (status == DG_OK));
        dg_affordances_destroy(copy);
        CHECK(counts.live_bytes == 0);
    }
    CHECK_OK(status);
}

static uint32_t hints_for(dg_vec3 velocity, float horizon, dg_prefetch_hint *hints, uint32_t room) {
    uint32_t count = 0;
    CHECK_OK(dg_affordances_prefetch(store, &VEC3_ZERO, &velocity, horizon, hints, room, &count));
    return count;
}

Test(store, hints_at_the_cells_ahead_and_says_which_are_missing) {
    dg_prefetch_hint hints[8];
    evict(store, 2);
    CHECK(hints_for((dg_vec3){0, 0, -5}, 4, hints, 8) == 3);
    for (uint32_t i = 0; i < 3; i++) {
        CHECK(hints[i].cell == i + 1 && hints[i].is_ready == (i != 1));
        CHECK_NEAR(hints[i].time, i == 0 ? 0 : (10.0 * i - 5) / 5, 1e-6);
    }
    CHECK(hints_for((dg_vec3){0, 0, -5}, 2, hints, 8) == 2);
    CHECK(hints_for((dg_vec3){0, 0, -5}, 4, hints, 2) == 2 && hints[1].cell == 2);
    dg_affordance stale = region_in(20, cube_at(VEC3_ZERO, 1));
    stale.is_stale = true;
    CHECK_OK(put_region(store, stale));
    CHECK(hints_for((dg_vec3){0, 0, 5}, 9, hints, 8) == 1 && !hints[0].is_ready);
}

Test(store, hints_at_a_cave_from_outdoors) {
    dg_portal mouth = {10, {0, 1}, {0, 0, 5}, {0, 0, -1}, .radius = 1};
    CHECK_OK(put(store, (dg_affordance_set){.portals = &mouth, .portal_count = 1}));
    dg_prefetch_hint hints[8];
    uint32_t count = 0;
    vec3 outside = {0, 0, 20};
    CHECK_OK(dg_affordances_prefetch(store, &outside, &(dg_vec3){0, 0, -30}, 1, hints, 8, &count));
    CHECK(count == 2 && hints[0].cell == 1 && hints[1].cell == 2);
    CHECK_NEAR(hints[0].time, 15.0 / 30, 1e-6);
    CHECK_NEAR(hints[1].time, 25.0 / 30, 1e-6);
    CHECK_OK(dg_affordances_prefetch(store, &outside, &(dg_vec3){0, 0, 30}, 1, hints, 8, &count));
    CHECK(count == 0);
}

Test(store, hints_at_the_subject_s_own_cell_once_it_is_evicted) {
    dg_prefetch_hint hints[8];
    evict(store, 1);
    CHECK(hints_for((dg_vec3){0, 0, -5}, 2, hints, 8) == 2);
    CHECK(hints[0].cell == 2 && hints[0].is_ready && hints[1].cell == 1 && !hints[1].is_ready);
    CHECK(hints_for((dg_vec3){0, 0, -5}, 2, NULL, 0) == 0);
}

Test(store, hints_soonest_first_and_never_at_a_secret) {
    dg_portal doors[] = {{20, {1, 3}, {0, 0, -2}, {0, 0, -1}, .radius = 1},
                         {21, {1, SECRET_ROOM}, {5, 0, -1}, {1, 0, 0}, .radius = 1}};
    CHECK_OK(put(store, (dg_affordance_set){.portals = doors, .portal_count = COUNT(doors)}));
    dg_prefetch_hint hints[8];
    CHECK(hints_for((dg_vec3){0, 0, -1}, 99, hints, 8) == 3);
    CHECK(hints[1].cell == 3 && hints[1].time == 2 && hints[2].cell == 2 && hints[2].time == 5);
}

Test(store, hints_that_a_cell_is_not_ready_while_a_stale_region_depends_on_it) {
    dg_affordance stale = region_in(20, cube_at(xyz(0, 0, -10), 1));
    stale.is_stale = true;
    stale.dependencies = (const uint64_t[]){9, 2};
    stale.dependency_count = 2;
    CHECK_OK(put_region(store, stale));
    dg_prefetch_hint hints[8];
    CHECK(hints_for((dg_vec3){0, 0, -5}, 4, hints, 8) == 3);
    for (uint32_t i = 0; i < 3; i++) CHECK(hints[i].is_ready == (hints[i].cell != 2));
}
