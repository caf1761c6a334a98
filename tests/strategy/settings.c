// What each setting of a strategy view does, away from its default.
#include "strategy/table.h"

Test(settings, pan_and_zoom_each_close_half_their_gap_in_their_own_half_life) {
    table *t = table_new(DG_PRESET_RTS);
    t->map.settings.pan_half_life = 0.5f;
    t->map.settings.zoom_half_life = 0.25f;
    map_step(t, IDLE_MAP, TICK);
    t->map.goal.focus.x = 8;
    t->map.goal.distance = 6;
    map_play(t, IDLE_MAP, 0.25);
    CHECK_NEAR(t->map.view.distance, sqrt(24 * 6), 1e-4); // Zoom is by ratio.
    map_play(t, IDLE_MAP, 0.25);
    CHECK_NEAR(seen_at_centre(t).x, 4, 1e-4);
    table_free(t);
}

Test(settings, without_follow_ground_the_focus_keeps_the_goals_height) {
    table *t = table_new(DG_PRESET_RTS);
    add_floor(t);
    t->map.settings.follow_ground = false;
    t->map.goal.focus.y = 3;
    map_play(t, IDLE_MAP, 0.5);
    CHECK(t->map.view.focus.y == 3 && !t->map.has_ground);
    table_free(t);
}

Test(settings, with_no_ground_the_focus_rests_its_clearance_above_the_base_height) {
    table *t = table_new(DG_PRESET_RTS);
    t->map.settings.base_height = -7;
    t->map.settings.ground_clearance = 2;
    map_step(t, IDLE_MAP, TICK);
    CHECK_NEAR(t->map.view.focus.y, -5, 1e-9);
    table_free(t);
}

Test(settings, the_edge_pans_at_its_own_share_of_the_speed) {
    for (int quarters = 1; quarters <= 8; quarters *= 8) {
        table *t = table_new(DG_PRESET_RTS);
        t->map.settings.pan_speed_near = t->map.settings.pan_speed_far = 10;
        t->map.settings.edge_speed = (float)quarters / 4;
        t->pixel = (dg_vec2){0, 540};
        map_step(t, IDLE_MAP, 0);
        map_play(t, IDLE_MAP, 1);
        CHECK_NEAR(t->map.goal.focus.x, -2.5 * quarters, 1e-6);
        table_free(t);
    }
}

// How far the eye is lifted, over a plateau that begins between it and the focus.
static double lift_over_a_plateau(float boom_start) {
    table *t = table_new(DG_PRESET_RTS);
    add_floor(t);
    add_box(t->p, xyz(-99, 0, 5.2), xyz(99, 12, 99));
    t->map.settings.boom_start = boom_start;
    map_play(t, IDLE_MAP, 0.5);
    double rise = t->p->sample.position.y + 24 * sin(t->map.view.pitch);
    table_free(t);
    return rise;
}

Test(settings, the_line_of_sight_is_lifted_over_the_ground_at_the_booms_start) {
    CHECK_AT_LEAST(lift_over_a_plateau(0.5f), 5);
    CHECK_NEAR(lift_over_a_plateau(0.1f), 0, 1e-4);
}
