// What perception and affordances promise, on the bundled cave.
#include "cave/cave.h"
#include "cave/plan.h"
#include "support/random.h"
#include "watcher.h"

#include <dollygrip/affordance_file.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static cave place;
static cave_route walk;
static failure why;

static void enter_cave(void) {
    watcher_open();
    CHECK(cave_create(&place, NULL, &why) && cave_route_create(&walk, &why));
    hero.frame = (dg_perception_frame){.scene = dg_world_scene(place.world),
                                       .filter.mask = CAVE_SOLID,
                                       .affordances = place.affordances};
}

static void leave_cave(void) {
    cave_free(&place);
    cave_route_free(&walk);
    watcher_close();
}

TestSuite(cave, .init = enter_cave, .fini = leave_cave);

enum { STRIDE = 6 };

static dg_pose body_at(size_t moment) {
    return (dg_pose){walk.ticks[moment].row.position, cave_rotation(walk.ticks[moment].facing)};
}

static dg_pose eye_at(size_t moment) {
    dg_pose eye = body_at(moment);
    eye.position.y += CAVE_EYE_HEIGHT;
    return eye;
}

static const dg_perceived *look(cave_sight *eyes, cave *in, size_t moment) {
    if (walk.ticks[moment].wall_is_destroyed) CHECK(cave_destroy_wall(in, &why));
    eyes->entity_count = cave_entities(in, (double)moment / 60, eyes->entities);
    CHECK(cave_sight_update(eyes, in, body_at(moment), STRIDE / 60.0, &why));
    return dg_perception_result(eyes->perception);
}

Test(cave, cells_save_most_rays_and_never_change_what_is_seen) {
    CHECK(cave_destroy_wall(&place, &why));
    rng r = {5};
    dg_perception *plain = NULL;
    CHECK_OK(dg_perception_create(&plain, NULL, NULL));
    dg_entity crowd[64];
    hero.frame.entities = crowd;
    hero.frame.entity_count = COUNT(crowd);
    hero.frame.dt = 10;
    double rays = 0, plain_rays = 0, seen = 0;
    for (size_t moment = 0; moment < walk.count; moment += 40) {
        for (uint32_t i = 0; i < COUNT(crowd); i++) {
            vec3 at = eye_at(random_below(&r, (uint32_t)walk.count)).position;
            crowd[i] = (dg_entity){
                .id = i, .position = vec3_add(at, random_in_cube(&r, 0.6)), .radius = 0.3f};
        }
        hero.frame.eye = eye_at(moment);
        dg_perception_frame without_cells = hero.frame;
        without_cells.affordances = NULL;
        CHECK_OK(dg_perception_update(hero.perception, &hero.frame, NULL));
        CHECK_OK(dg_perception_update(plain, &without_cells, NULL));
        dg_perceived expected = *dg_perception_result(plain), actual = *hero.result;
        actual.cell = actual.known_cell_count = 0;
        check_same_result(&actual, &expected);
        rays += last_cost(hero.perception).rays;
        plain_rays += last_cost(plain).rays;
        seen += actual.percept_count;
    }
    CHECK_AT_LEAST(seen, 200);
    CHECK_AT_MOST(rays, plain_rays / 2);
    dg_perception_destroy(plain);
}

Test(cave, the_prowler_is_whole_then_partial_then_only_a_locked_memory) {
    cave_sight eyes;
    CHECK(cave_sight_open(&eyes, &why));
    int whole = 0, partial = 0, locked_memory = 0;
    for (size_t moment = 0; moment < walk.at[CAVE_AT_SPIRAL]; moment += 2) {
        dg_percept percept = percept_of(look(&eyes, &place, moment), CAVE_PROWLER);
        whole += percept.is_whole;
        partial += percept.parts != 0 && !percept.is_whole;
        locked_memory += percept.source == DG_PERCEIVED_BY_MEMORY && percept.holds_lock;
        CHECK((percept.parts != 0) == (percept.source == DG_PERCEIVED_BY_SIGHT));
    }
    CHECK(whole > 0 && partial > 0 && locked_memory > 0);
    cave_sight_close(&eyes);
}

Test(cave, turning_the_character_changes_what_is_seen) {
    hero.frame.eye = eye_at(walk.at[CAVE_AT_ENTRANCE]);
    vec3 at = vec3_add(hero.frame.eye.position, xyz(0, 0, -0.5));
    hero.frame.eye.rotation = cave_rotation(180);
    CHECK(!watch((dg_entity){.position = at}).is_whole);
    hero.frame.eye.rotation = cave_rotation(0);
    CHECK(watch((dg_entity){.position = at}).is_whole);
}

Test(cave, no_change_to_a_secret_or_the_unseen_alters_a_result) {
    for (cave_change change = CAVE_MOVED; change <= CAVE_REMOVED; change += 2) {
        cave first, other;
        cave_sight eyes, other_eyes;
        CHECK(cave_create(&first, NULL, &why));
        CHECK(cave_create(&other, &(cave_options){change, change}, &why));
        CHECK(cave_sight_open(&eyes, &why) && cave_sight_open(&other_eyes, &why));
        for (size_t moment = 0; moment < walk.count; moment += STRIDE) {
            const dg_perceived *result = look(&eyes, &first, moment);
            check_same_result(result, look(&other_eyes, &other, moment));
            CHECK(!dg_perceived_knows_cell(result, CAVE_SECRET));
            if (first.wall_is_destroyed) continue;
            CHECK(!dg_perceived_knows_cell(result, CAVE_VAULT));
            CHECK(!dg_perceived_find(result, CAVE_VAULT_GUARD));
        }
        CHECK(dg_perceived_knows_cell(dg_perception_result(eyes.perception), CAVE_VAULT));
        cave_sight_close(&eyes);
        cave_sight_close(&other_eyes);
        cave_free(&first);
        cave_free(&other);
    }
}

Test(cave, the_den_is_heard_but_never_drawn_and_the_secret_is_silent) {
    dg_sense hearing = {DG_GRANT_DIRECTION, DG_REACH_PORTALS, 50, 1};
    hero.frame.senses = &hearing;
    hero.frame.sense_count = 1;
    hero.frame.eye = eye_at(walk.at[CAVE_AT_DEN_WALL]);
    cave_entity all[CAVE_MAX_ENTITIES];
    CHECK(cave_entities(&place, 0, all) == CAVE_MAX_ENTITIES);
    vec3 den = all[CAVE_DEN_SLEEPER - 1].feet, secret = all[CAVE_SECRET_KEEPER - 1].feet;
    CHECK(watch(speck(secret.x, secret.y + 1, secret.z)).source == DG_PERCEIVED_NOT);
    dg_percept heard = watch(speck(den.x, den.y + 1, den.z));
    CHECK(heard.source == DG_PERCEIVED_BY_SENSE && heard.parts == 0 && !heard.holds_lock);
}

Test(cave, a_restored_perception_carries_on_as_the_original_does) {
    cave_sight eyes = {0}, restored = {0};
    CHECK(cave_sight_open(&eyes, &why) && cave_sight_open(&restored, &why));
    for (size_t moment = 0; moment < walk.count; moment += STRIDE) {
        const dg_perceived *saved = dg_perception_result(eyes.perception);
        CHECK_OK(dg_perception_restore(restored.perception, saved, NULL));
        const dg_perceived *result = look(&eyes, &place, moment);
        check_same_result(result, look(&restored, &place, moment));
    }
    cave_sight_close(&eyes);
    cave_sight_close(&restored);
}

Test(cave, identity_survives_eviction_and_regeneration_in_any_order) {
    dg_affordances *store = place.affordances, *shuffled = empty_store();
    uint64_t revision = dg_affordances_revision(store);
    for (cave_cell cell = CAVE_ENTRANCE; cell < CAVE_CELL_END; cell++) {
        evict(store, cell);
        evict(store, CAVE_REGION(cell));
        CHECK(dg_affordances_revision(store) != revision);
        CHECK(cave_publish(&place, store, &why) && dg_affordances_revision(store) == revision);
    }
    dg_affordance_contents all = {0};
    CHECK_OK(dg_affordances_get_contents(store, &all));
    for (uint32_t i = all.set.region_count; i-- > 0;)
        CHECK_OK(put_region(shuffled, all.set.regions[i]));
    all.set.region_count = 0;
    CHECK_OK(put(shuffled, all.set));
    CHECK(dg_affordances_revision(shuffled) == revision);
    dg_affordances_destroy(shuffled);
}

Test(cave, identity_survives_saving_and_loading) {
    char path[] = "/tmp/dollygrip-affordances-XXXXXX";
    CHECK(close(mkstemp(path)) == 0 && cave_destroy_wall(&place, &why));
    dg_affordances *loaded = empty_store();
    CHECK_OK(dg_affordances_save(place.affordances, path, NULL));
    CHECK_OK(dg_affordances_load(loaded, path, NULL));
    CHECK(remove(path) == 0);
    CHECK(dg_affordances_revision(loaded) == dg_affordances_revision(place.affordances));
    dg_affordances_destroy(loaded);
}

Test(cave, the_wall_invalidates_its_dependants_alone_and_matches_a_clean_build) {
    dg_affordances *clean = empty_store();
    CHECK(cave_destroy_wall(&place, &why) && cave_publish(&place, clean, &why));
    CHECK(dg_affordances_revision(clean) == dg_affordances_revision(place.affordances));
    dg_affordance_contents all;
    CHECK_OK(dg_affordances_get_contents(place.affordances, &all));
    CHECK(all.invalidated_count == 3);
    for (uint32_t i = 0; i < 3; i++) CHECK(all.invalidated[i] == CAVE_REGION(CAVE_LANDING + i));
    dg_affordances_destroy(clean);
}

Test(cave, dust_in_the_mouth_of_a_passage_is_seen_and_who_raised_it_is_not) {
    cave_entity all[CAVE_MAX_ENTITIES];
    CHECK(cave_entities(&place, 0, all) == CAVE_MAX_ENTITIES);
    vec3 sentry = vec3_add(all[CAVE_DEN_SENTRY - 1].feet, VEC3_UP);
    vec3 mouth = vec3_add(plan_section_at(CAVE_SIDE_BRANCH, 1).floor, VEC3_UP);
    const dg_evidence dust[] = {{1, mouth, 0.3f}, {2, sentry, 0.3f}};
    hero.frame.eye = eye_at(walk.at[CAVE_AT_BRANCHES]);
    hero.frame.evidence = dust;
    hero.frame.evidence_count = COUNT(dust);
    CHECK(watch(speck(sentry.x, sentry.y, sentry.z)).source == DG_PERCEIVED_NOT);
    CHECK(hero.result->evidence_count == 1 && hero.result->evidence[0].id == 1);
}
