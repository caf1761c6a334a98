#include "cave/fixture.h"

static bool fits(const cave *place, dg_dvec3 feet) {
    const double radius = CAVE_BODY_RADIUS, step = 0.05;
    return !body_between(place, plan_raise(feet, radius + step),
                         plan_raise(feet, CAVE_BODY_HEIGHT - radius), radius, DG_ALL_LAYERS);
}

Test(route, the_player_and_the_weapon_stay_in_the_air_and_the_feet_on_the_floor) {
    cave place = make_cave((cave_options){0});
    cave_route tour = make_route();
    for (size_t i = 0; i < tour.count; i++) {
        const cave_tick *now = &tour.ticks[i];
        dg_dvec3 feet = now->row.position;
        if (now->wall_is_destroyed) destroy_wall(&place);
        if (!fits(&place, feet)) cr_assert_fail("the body at %zu", i);
        if (now->has_weapon &&
            body_between(&place, now->weapon_hilt, now->weapon_tip, 0, CAVE_SOLID))
            cr_assert_fail("the weapon at %zu", i);
        if (!now->row.body.airborne &&
            !body_between(&place, plan_raise(feet, 0.05), plan_raise(feet, -0.05), 0, CAVE_SOLID))
            cr_assert_fail("the feet at %zu", i);
    }
    cave_route_free(&tour);
    cave_free(&place);
}

Test(route, entities_fit_and_those_called_unseen_are_never_in_a_line_of_sight) {
    cave_route tour = make_route();
    cave place = make_cave((cave_options){0});
    for (size_t i = 0; i < tour.count; i += 5) {
        const route_row *row = &tour.ticks[i].row;
        if (tour.ticks[i].wall_is_destroyed) destroy_wall(&place);
        place.options.unseen = i % 2 ? CAVE_MOVED : CAVE_UNCHANGED;
        cave_entity entities[CAVE_MAX_ENTITIES];
        for (size_t k = cave_entities(&place, row->t, entities); k-- > 0;) {
            bool is_hidden = body_between(&place, plan_raise(row->position, CAVE_EYE_HEIGHT),
                                          plan_raise(entities[k].feet, 1), 0, CAVE_SOLID);
            if (!fits(&place, entities[k].feet) ||
                dvec3_distance(entities[k].feet, row->position) < 2 * CAVE_BODY_RADIUS ||
                (entities[k].id >= CAVE_DEN_SLEEPER && !is_hidden))
                cr_assert_fail("entity %d at %zu", (int)entities[k].id, i);
        }
    }
    cave_free(&place);
    cave_route_free(&tour);
}

Test(route, it_comes_to_every_feature_in_order_without_a_jump) {
    cave_route tour = make_route();
    for (cave_feature feature = 1; feature < CAVE_FEATURE_COUNT; feature++)
        cr_expect_gt(tour.at[feature], tour.at[feature - 1], "%s", cave_feature_name(feature));
    for (size_t i = 1; i < tour.count; i++) {
        const route_row *a = &tour.ticks[i - 1].row, *b = &tour.ticks[i].row;
        if (dvec3_distance(a->position, b->position) > 5 * b->dt ||
            fabs(b->yaw - a->yaw) > 180 * b->dt)
            cr_assert_fail("a jump at %zu", i);
    }
    cr_expect(tour.ticks[tour.at[CAVE_AT_SHAFT]].row.body.airborne);
    cr_expect(tour.ticks[tour.at[CAVE_AT_WEAPON_SWEEP]].has_weapon);
    cr_expect_not(tour.ticks[tour.at[CAVE_AT_BREAKABLE_WALL]].wall_is_destroyed);
    cr_expect(tour.ticks[tour.at[CAVE_AT_BREAKABLE_WALL] + 1].wall_is_destroyed);
    cr_expect_lt(dvec3_distance(tour.ticks[tour.count - 1].row.position, plan_centre(CAVE_VAULT)),
                 3);
    cave_route_free(&tour);
}

/// What a boom of 4 m meets at a feature.
static uint64_t behind(const cave *place, const cave_route *tour, cave_feature feature,
                       uint32_t layers) {
    const route_row *row = &tour->ticks[tour->at[feature]].row;
    dg_dvec3 pivot = plan_raise(row->position, 1.5);
    return body_between(place, pivot, plan_step(pivot, row->yaw, -4), 0, layers);
}

Test(route, a_boom_meets_what_each_feature_is_named_for) {
    cave place = make_cave((cave_options){0});
    cave_route tour = make_route();
    cr_expect_eq(behind(&place, &tour, CAVE_AT_CORNER, CAVE_SOLID), CAVE_CORNER);
    cr_expect_eq(behind(&place, &tour, CAVE_AT_PILLAR, CAVE_PROTECTED), CAVE_PILLAR_BODY);
    cr_expect_eq(behind(&place, &tour, CAVE_AT_SECRET_WALL, CAVE_CONCEALED), CAVE_SECRET);
    cr_expect_eq(behind(&place, &tour, CAVE_AT_WEAPON_SWEEP, CAVE_SOLID), CAVE_HALL);
    cr_expect_eq(behind(&place, &tour, CAVE_AT_BREAKABLE_WALL, CAVE_SOLID), CAVE_WALL_BODY);
    cr_assert_eq(dg_world_remove(place.world, CAVE_HALL), DG_OK);
    cr_expect_eq(behind(&place, &tour, CAVE_AT_DEN_WALL, CAVE_SOLID), CAVE_DEN);
    cave_route_free(&tour);
    cave_free(&place);
}
