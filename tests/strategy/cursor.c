// The ground under the cursor, through zooms, turns and drags.
#include "strategy/table.h"

static void bound_map(table *t, double half_size) {
    t->map.settings.bounded = true;
    t->map.settings.bounds_min = xyz(-half_size, 0, -half_size);
    t->map.settings.bounds_max = xyz(half_size, 0, half_size);
}

// One step of `input`, and then rest. Returns the furthest that the ground left the cursor.
static double slip_through(table *t, dg_strategy_input input, int frames) {
    vec3 held = seen_at(t, t->pixel);
    double worst = 0;
    for (int i = 0; i < frames; i++) {
        map_step(t, i == 0 ? input : IDLE_MAP, TICK);
        worst = fmax(worst, pixels_off(t, held));
    }
    return worst;
}

Test(cursor, zooming_into_a_corner_holds_the_ground_wherever_the_bounds_allow) {
    table *t = table_new(DG_PRESET_RTS);
    add_floor(t);
    bound_map(t, 50);
    t->map.goal = (dg_vantage){.focus = {20, 0, -20}, .distance = 90};
    map_play(t, IDLE_MAP, 2);
    t->pixel = (dg_vec2){1850, 70};
    int free_frames = 0;
    int bounded_frames = 0;
    vec3 held = seen_at(t, t->pixel);
    for (int frame = 0; frame < 300; frame++) {
        float notch = frame % 6 || frame >= 240 ? 0.0f : frame < 120 ? 1.0f : -1.0f;
        map_step(t, (dg_strategy_input){.zoom = notch}, TICK);
        vec3 focus = seen_at_centre(t);
        CHECK_VEC_NEAR(t->map.view.focus, focus, 1e-3);
        double reach = fmax(fabs(focus.x), fabs(focus.z));
        CHECK_AT_MOST(reach, 50.001);
        if (reach > 49.999) {
            held = seen_at(t, t->pixel);
            bounded_frames++;
        } else {
            CHECK_AT_MOST(pixels_off(t, held), 0.5);
            free_frames++;
        }
    }
    CHECK(free_frames > 50 && bounded_frames > 50);
    table_free(t);
}

Test(cursor, each_notch_is_the_same_ratio_and_nothing_drifts_at_either_limit) {
    table *t = table_new(DG_PRESET_RTS);
    t->map.settings.distance_min = 4;
    t->map.settings.distance_max = 25;
    t->map.goal.distance = 25;
    t->pixel = (dg_vec2){300, 800};
    map_play(t, IDLE_MAP, 2);
    double expected = 25;
    for (int notch = 0; notch < 30; notch++) {
        float zoom = notch < 15 ? 1 : -1;
        double last = expected;
        vec3 eye = t->p->sample.position;
        expected = fmin(fmax(last * pow(t->map.settings.zoom_ratio, -(double)zoom), 4), 25);
        CHECK_AT_MOST(slip_through(t, (dg_strategy_input){.zoom = zoom}, 70), 0.5);
        CHECK_NEAR(vec3_distance(t->p->sample.position, seen_at_centre(t)), expected, 1e-4);
        if (expected == last) CHECK_VEC_NEAR(t->p->sample.position, eye, 1e-12);
    }
    table_free(t);
}

Test(cursor, zoom_holds_the_ground_on_a_slope_until_the_height_has_settled) {
    for (int uphill = -1; uphill <= 1; uphill += 2) {
        table *t = table_new(DG_PRESET_RTS);
        add_slope(t, uphill * 12 * DEG);
        t->pixel = (dg_vec2){1400, 300};
        map_step(t, IDLE_MAP, TICK);
        CHECK_AT_MOST(slip_through(t, (dg_strategy_input){.zoom = 5}, 400), 0.5);
        CHECK_AT_LEAST(uphill * t->map.view.focus.y, 0.3);
        CHECK_VEC_NEAR(t->map.view.focus, seen_at_centre(t), 2e-3);
        CHECK(!t->map.hold.zoom);
        table_free(t);
    }
}

Test(cursor, zoom_holds_the_ground_through_an_orthographic_lens) {
    table *t = table_new(DG_PRESET_RTS);
    t->p->rig.lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    t->pixel = (dg_vec2){1400, 300};
    map_step(t, IDLE_MAP, TICK);
    double height = t->p->sample.lens.height;
    CHECK_AT_MOST(slip_through(t, (dg_strategy_input){.zoom = 3}, 90), 0.5);
    CHECK_NEAR(height / t->p->sample.lens.height, pow(t->map.settings.zoom_ratio, 3), 1e-5);
    table_free(t);
}

Test(cursor, zooming_over_the_edge_of_a_cliff_comes_to_rest_without_chatter) {
    for (int edge = 2; edge <= 8; edge++) {
        table *t = table_new(DG_PRESET_RTS);
        add_floor(t);
        add_box(t->p, xyz(-50, -1, -100), xyz(50, 3, -edge));
        t->pixel = (dg_vec2){960, 150};
        map_step(t, IDLE_MAP, TICK);
        int reversals = 0;
        double last_rise = 0;
        for (int i = 0; i < 240; i++) {
            double height = t->map.view.focus.y;
            map_step(t, (dg_strategy_input){.zoom = i == 0 ? 4.0f : 0}, TICK);
            double rise = t->map.view.focus.y - height;
            reversals += rise * last_rise < 0;
            last_rise = rise;
        }
        CHECK_AT_MOST(reversals, 2);
        CHECK(last_rise == 0);
        table_free(t);
    }
}

Test(cursor, with_the_switches_off_zoom_and_turn_keep_the_focus) {
    table *t = table_new(DG_PRESET_RTS);
    t->map.settings.zoom_to_cursor = t->map.settings.turn_about_cursor = false;
    t->pixel = (dg_vec2){300, 300};
    map_play(t, (dg_strategy_input){.zoom = 0.1f, .turn = 1}, 0.5);
    CHECK_VEC_NEAR(seen_at_centre(t), VEC3_ZERO, 1e-4);
    table_free(t);
}

Test(cursor, a_turning_drag_pivots_on_the_ground_that_it_started_over) {
    table *t = table_new(DG_PRESET_RTS);
    dg_vec2 start = t->pixel = (dg_vec2){500, 700};
    map_step(t, IDLE_MAP, TICK);
    vec3 held = seen_at(t, start);
    for (int i = 0; i < 120; i++) {
        dg_strategy_input drag = {.drag_turn = true, .mouse = {10, 0}};
        t->pixel.x = start.x + 10 * (float)i;
        map_step(t, i < 36 ? drag : IDLE_MAP, TICK);
        t->pixel = start;
        CHECK_AT_MOST(pixels_off(t, held), 0.5);
    }
    CHECK_VEC_NEAR(forward_of(&t->p->sample), direction_of(-90 * DEG, t->map.view.pitch), 1e-5);
    table_free(t);
}

Test(cursor, a_drag_holds_the_ground_on_a_slope_while_zooming_and_turning) {
    table *t = table_new(DG_PRESET_RTS);
    add_slope(t, 10 * DEG);
    t->pixel = (dg_vec2){400, 300};
    map_step(t, IDLE_MAP, TICK);
    vec3 held = seen_at(t, t->pixel);
    for (int i = 0; i < 100; i++) {
        map_step(t, (dg_strategy_input){.drag = true, .zoom = 0.03f, .turn = 0.2f}, TICK);
        CHECK_AT_MOST(pixels_off(t, held), 0.5);
        t->pixel = (dg_vec2){t->pixel.x + 17, t->pixel.y + 6};
    }
    table_free(t);
}

Test(cursor, a_drag_far_past_a_limit_comes_back_at_once) {
    for (int softness = 0; softness <= 2; softness += 2) {
        table *t = table_new(DG_PRESET_RTS);
        add_floor(t);
        bound_map(t, 3);
        t->map.settings.bounds_softness = (float)softness;
        t->pixel.x = 400;
        map_step(t, IDLE_MAP, TICK);
        for (int i = 0; i < 100; i++) {
            t->pixel.x += 10;
            map_step(t, (dg_strategy_input){.drag = true}, TICK);
        }
        CHECK_BETWEEN(seen_at_centre(t).x, -3.0001, -2.99);
        vec3 held = seen_at(t, t->pixel);
        t->pixel.x -= 10;
        map_step(t, (dg_strategy_input){.drag = true}, TICK);
        CHECK_AT_MOST(pixels_off(t, held), 0.01);
        table_free(t);
    }
}

Test(cursor, a_drag_into_the_sky_moves_a_bounded_way) {
    table *t = table_new(DG_PRESET_RTS);
    map_play(t, (dg_strategy_input){.drag = true}, 0.1);
    t->pixel.y = -50000;
    map_step(t, (dg_strategy_input){.drag = true}, TICK);
    CHECK_AT_MOST(vec3_length(t->map.view.focus), 25 * t->map.view.distance);
    table_free(t);
}

Test(cursor, the_top_view_gets_the_cursor_and_keeps_it_through_a_drag) {
    dg_cursor_view views[] = {{{700, 0, 100, 100}, 1, false}, {{0, 0, 800, 600}, 0, false}};
    int32_t owner = -1;
    CHECK_OK(dg_cursor_owner(views, 2, &(dg_vec2){750, 50}, false, &owner));
    CHECK(owner == 0);
    CHECK_OK(dg_cursor_owner(views, 2, &(dg_vec2){10, 50}, true, &owner));
    CHECK(owner == 0);
    views[0].disabled = true;
    CHECK_OK(dg_cursor_owner(views, 2, &(dg_vec2){750, 50}, false, &owner));
    CHECK(owner == 1);
    CHECK_STATUS(dg_cursor_owner(views, 2, &(dg_vec2){NAN, 0}, false, &owner), DG_ERROR_ARGUMENT);
    CHECK(owner == 1);
    CHECK_OK(dg_cursor_owner(views, 2, &(dg_vec2){900, 50}, false, &owner));
    CHECK(owner == -1);
}
