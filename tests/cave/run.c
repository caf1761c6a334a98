#include "cave/run.h"
#include "cave/fixture.h"

static void expect_same_store(const cave *place) {
    dg_affordances *fresh = NULL;
    failure why;
    cr_assert_eq(dg_affordances_create(&fresh, NULL, NULL), DG_OK);
    cr_assert(cave_publish(place, fresh, &why), "%s", why.message);
    cr_expect_eq(dg_affordances_revision(fresh), dg_affordances_revision(place->affordances));
    dg_affordances_destroy(fresh);
}

Test(run, the_destruction_invalidates_only_its_dependants_and_equals_a_clean_build) {
    cave place = make_cave((cave_options){0});
    cr_expect_eq(dg_affordances_cell(place.affordances, CAVE_VAULT)->surface, DG_SURFACE_CONCEALED);
    destroy_wall(&place);
    cr_expect_eq(dg_affordances_cell(place.affordances, CAVE_VAULT)->surface, DG_SURFACE_CUTTABLE);
    dg_affordance_contents contents;
    cr_assert_eq(dg_affordances_get_contents(place.affordances, &contents), DG_OK);
    cr_assert_eq(contents.invalidated_count, 3);
    for (uint32_t i = 0; i < 3; i++)
        cr_expect_eq(contents.invalidated[i], CAVE_REGION(CAVE_LANDING + i));
    expect_same_store(&place);
    cave_free(&place);
}

Test(run, the_volumes_of_the_cells_hold_all_the_air) {
    cave place = make_cave((cave_options){0});
    destroy_wall(&place);
    for (size_t i = 0; i < place.triangle_count; i++) {
        const cave_triangle *triangle = &place.triangles[i];
        if (triangle->layer != CAVE_CUTTABLE) continue;
        const dg_dvec3 *corners = triangle->corners;
        dg_dvec3 middle = dvec3_mix(dvec3_mix(corners[0], corners[1], 0.5), corners[2], 1.0 / 3);
        dg_affordance_place found;
        if (dg_affordances_locate(place.affordances, &middle, 0, &found) != DG_OK || !found.cell)
            cr_assert_fail("triangle %zu of cell %d", i, triangle->cell);
    }
    cave_free(&place);
}

Test(run, the_player_is_always_in_a_region_and_sees_the_entities_that_are_meant_to_be_seen) {
    cave_run run;
    failure why;
    cr_assert(cave_run_open(&run, NULL, NULL, &why), "%s", why.message);
    bool was_seen[CAVE_ENTITY_END] = {0};
    const dg_perceived *perceived = dg_perception_result(run.sight.perception);
    dg_affordance_place found = {0};
    for (size_t i = 0; i < run.route.count; i += 4) {
        if (!cave_run_advance(&run, &run.route.ticks[i], &why)) cr_assert_fail("%s", why.message);
        (void)dg_affordances_locate(run.cave.affordances, &perceived->eye, found.region.id, &found);
        if (!found.region.id || !dg_perceived_knows_cell(perceived, perceived->cell))
            cr_assert_fail("lost at %zu", i);
        for (uint32_t k = 0; k < perceived->percept_count; k++)
            was_seen[perceived->percepts[k].id] = true;
        if (!run.now.wall_is_destroyed && was_seen[CAVE_VAULT_GUARD]) cr_assert_fail("at %zu", i);
    }
    for (int id = 1; id < CAVE_ENTITY_END; id++)
        cr_expect_eq(was_seen[id], id < CAVE_DEN_SLEEPER, "entity %d", id);
    cr_expect_not(dg_perceived_knows_cell(perceived, CAVE_DEN));
    cave_run_close(&run);
}

Test(run, a_visit_leaves_the_camera_on_the_player_at_the_feature) {
    cave_run run;
    failure why;
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    cr_assert(cave_run_open(&run, NULL, &rig, &why), "%s", why.message);
    for (cave_feature feature = 0; feature < CAVE_FEATURE_COUNT; feature++) {
        cr_assert(cave_run_visit(&run, feature, 5, &why), "%s", why.message);
        cr_expect_eq(run.next, run.route.at[feature] + 1);
        dg_dvec3 chest = plan_raise(run.route.ticks[run.next - 1].row.position, 1.5);
        cr_expect_lt(dvec3_distance(run.sample.position, chest), rig.orbit.distance + 1);
    }
    cave_run_close(&run);
}
