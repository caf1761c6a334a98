// Whatever moves a view that follows a unit becomes its offset from that unit.
#include "strategy/table.h"

static dg_target unit = {.position = {10, 0, 0}};
static const dg_strategy_input FOLLOW = {.follow = &unit};

static table *following_table(void) {
    table *t = table_new(DG_PRESET_RTS);
    add_floor(t);
    map_step(t, FOLLOW, TICK);
    return t;
}

static void check_view_goes_with_the_unit(table *t) {
    vec3 before = seen_at_centre(t);
    unit.position.z += 20;
    map_play(t, FOLLOW, 2);
    CHECK_VEC_NEAR(seen_at_centre(t), vec3_add(before, xyz(0, 0, 20)), 1e-2);
}

Test(following, a_flight_or_a_recall_arrives_and_the_view_follows_on_from_there) {
    table *t = following_table();
    CHECK_OK(dg_strategy_bookmark(&t->map, 0));
    dg_vantage there = t->map.goal;
    there.focus = xyz(-20, 0, 5);
    CHECK_OK(dg_strategy_fly_to(&t->map, &there, 0.1f));
    map_play(t, FOLLOW, 2);
    CHECK_VEC_NEAR(seen_at_centre(t), there.focus, 1e-2);
    check_view_goes_with_the_unit(t);
    CHECK_OK(dg_strategy_recall(&t->map, 0, 0.1f));
    map_play(t, FOLLOW, 2);
    CHECK_VEC_NEAR(seen_at_centre(t), xyz(10, 0, 0), 1e-2);
    check_view_goes_with_the_unit(t);
    table_free(t);
}

Test(following, a_zoom_and_a_drag_still_hold_the_ground_under_the_cursor) {
    table *t = following_table();
    t->pixel = (dg_vec2){1500, 300};
    vec3 held = seen_at(t, t->pixel);
    map_step(t, (dg_strategy_input){.follow = &unit, .zoom = 3}, TICK);
    map_play(t, FOLLOW, 2);
    CHECK_AT_MOST(pixels_off(t, held), 0.5);
    for (int i = 0; i < 30; i++) {
        map_step(t, (dg_strategy_input){.follow = &unit, .drag = true}, TICK);
        t->pixel.x -= 20;
    }
    map_step(t, (dg_strategy_input){.follow = &unit, .drag = true}, TICK);
    map_play(t, FOLLOW, 1);
    CHECK_AT_MOST(pixels_off(t, held), 0.5);
    check_view_goes_with_the_unit(t);
    table_free(t);
}
