// Panning, bounds, terrain, following, flights and bookmarks.
#include "strategy/table.h"

static const dg_strategy_input PAN_RIGHT = {.pan = {1, 0}};

Test(movement, pan_speed_and_pitch_follow_the_distance) {
    const struct {
        double distance, speed, pitch;
    } zooms[] = {{6, 9, -38}, {90, 100, -65}, {48, 54.5, -38 - 27 * log(8) / log(15)}};
    for (int i = 0; i < 3; i++) {
        table *t = table_new(DG_PRESET_RTS);
        CHECK_OK(
            dg_strategy_fly_to(&t->map, &(dg_vantage){.yaw = 1, .distance = zooms[i].distance}, 0));
        map_play(t, (dg_strategy_input){.pan = {0, 3}}, 0.5);
        map_play(t, IDLE_MAP, 1.5);
        CHECK_VEC_NEAR(seen_at_centre(t), vec3_scale(direction_of(1, 0), zooms[i].speed / 2), 1e-3);
        CHECK_VEC_NEAR(forward_of(&t->p->sample), direction_of(1, zooms[i].pitch * DEG), 1e-5);
        table_free(t);
    }
}

Test(movement, the_edge_pans_by_how_deep_the_cursor_is_and_not_from_outside) {
    const struct {
        dg_vec2 pixel;
        vec3 share;
    } places[] = {{{0, 540}, {-1, 0, 0}},
                  {{1914, 540}, {0.5, 0, 0}},
                  {{960, 3}, {0, 0, -0.75}},
                  {{13, 540}, {0, 0, 0}},
                  {{-5, 540}, {0, 0, 0}}};
    for (int i = 0; i < 5; i++) {
        table *t = table_new(DG_PRESET_RTS);
        t->map.settings.pan_speed_near = t->map.settings.pan_speed_far = 10;
        t->map.settings.pan_half_life = 0;
        t->pixel = places[i].pixel;
        map_step(t, IDLE_MAP, 0);
        map_play(t, IDLE_MAP, 1);
        CHECK_VEC_NEAR(seen_at_centre(t), vec3_scale(places[i].share, 10), 1e-4);
        table_free(t);
    }
}

Test(movement, soft_bounds_slow_a_pan_and_still_stop_a_jump) {
    table *t = table_new(DG_PRESET_RTS);
    dg_strategy_settings *settings = &t->map.settings;
    settings->pan_speed_near = settings->pan_speed_far = 100;
    settings->pan_half_life = 0;
    settings->bounded = true;
    settings->bounds_softness = 20;
    map_play(t, PAN_RIGHT, 1);
    CHECK_NEAR(seen_at_centre(t).x, 100 - 20 * exp(-1), 1e-3);
    CHECK_OK(dg_strategy_fly_to(&t->map, &(dg_vantage){{500, 0, -500}, 0, 0, 20}, 0));
    map_step(t, IDLE_MAP, TICK);
    CHECK_VEC_NEAR(seen_at_centre(t), xyz(100, 0, -100), 1e-3);
    table_free(t);
}

Test(movement, the_path_is_the_same_at_30_and_240_hz) {
    vec3 eyes[2];
    for (int i = 0; i < 2; i++) {
        table *t = table_new(DG_PRESET_RTS);
        int rate = i ? 240 : 30;
        t->pixel = (dg_vec2){600, 400};
        map_step(t, IDLE_MAP, 0);
        for (int frame = 0; frame < rate; frame++) {
            dg_strategy_input input = {.pan = {0.5f, 0}, .turn = 0.3f, .zoom = frame ? 0 : 2.0f};
            map_step(t, input, 1.0 / rate);
        }
        eyes[i] = t->p->sample.position;
        table_free(t);
    }
    CHECK_VEC_NEAR(eyes[0], eyes[1], 0.01);
}

Test(movement, height_has_its_own_half_life_and_is_remembered_over_a_hole) {
    table *t = table_new(DG_PRESET_RTS);
    uint64_t ground = add_box(t->p, xyz(-5, 1, -5), xyz(5, 2, 5));
    t->map.settings.ground_clearance = 0.5f;
    t->map.settings.ground_half_life = 0.5f;
    map_step(t, IDLE_MAP, TICK);
    CHECK_NEAR(t->map.view.focus.y, 2.5, 1e-3);
    double start = t->p->sample.position.y;
    move_block(t->p, ground, xyz(0, 5.5, 0));
    map_step(t, IDLE_MAP, 0);
    map_play(t, IDLE_MAP, 0.5);
    CHECK_NEAR(t->p->sample.position.y, start + 2, 1e-3);

    move_block(t->p, ground, xyz(100, 0, 0));
    map_play(t, IDLE_MAP, 8);
    CHECK(!t->map.has_ground);
    CHECK_NEAR(t->p->sample.position.y, start + 4, 1e-3);
    t->map.settings.remember_height = false;
    map_play(t, IDLE_MAP, 8);
    CHECK_NEAR(t->p->sample.position.y, start - 2, 1e-3);
    table_free(t);
}

Test(movement, only_the_ground_layers_are_followed) {
    table *t = table_new(DG_PRESET_RTS);
    add_floor(t);
    add_block(t->p, (block){{0, 1, 0}, {1, 1, 1}, QUAT_IDENTITY, 2});
    t->map.settings.ground_mask = 1;
    map_step(t, IDLE_MAP, TICK);
    CHECK_NEAR(t->map.view.focus.y, 0, 1e-3);
    table_free(t);
}

Test(movement, the_eye_stays_above_a_thin_hillside_that_it_backs_into) {
    table *t = table_new(DG_PRESET_RTS);
    add_floor(t);
    // A sheet that rises at 60 degrees from z = 20, and is hollow underneath as a mesh is.
    quat tilt = dg_quat_about(VEC3_RIGHT, -60 * DEG);
    vec3 centre = vec3_add(xyz(0, 0, 20), quat_rotate(tilt, xyz(0, 0, 100)));
    add_block(t->p, (block){centre, {100, 0.01, 100}, tilt, 1});
    uint32_t quality = 0;
    for (int i = 0; i < 120; i++) {
        map_step(t, (dg_strategy_input){.pan = {0, -1}}, TICK);
        vec3 eye = t->p->sample.position;
        CHECK_AT_LEAST(eye.y, (eye.z - 20) * tan(60 * DEG));
        quality |= t->p->sample.quality;
    }
    CHECK(!(quality & (DG_QUALITY_COMPRESSED | DG_QUALITY_FRAMING_LOST)));
    CHECK(t->p->cuts == 0);
    CHECK(t->map.view.distance == 24);
    table_free(t);
}

Test(movement, panning_and_bounds_adjust_the_offset_from_a_followed_unit) {
    table *t = table_new(DG_PRESET_RTS);
    dg_target unit = {.position = {10, 0, 0}};
    dg_strategy_input follow = {.follow = &unit};
    t->map.settings.pan_speed_near = t->map.settings.pan_speed_far = 5;
    t->map.settings.bounded = true;
    map_step(t, follow, TICK);
    CHECK_VEC_NEAR(seen_at_centre(t), unit.position, 1e-4);
    map_play(t, (dg_strategy_input){.follow = &unit, .pan = {1, 0}}, 1);
    unit.position.z = 30;
    map_play(t, follow, 2);
    CHECK_VEC_NEAR(seen_at_centre(t), xyz(15, 0, 30), 1e-3);

    unit.position.x = 120;
    map_play(t, follow, 2);
    CHECK_NEAR(seen_at_centre(t).x, 100, 1e-3);
    unit.position.x = 119;
    map_play(t, follow, 2);
    CHECK_NEAR(seen_at_centre(t).x, 99, 1e-3);
    CHECK(t->p->cuts == 0);

    unit = (dg_target){.id = 7, .position = {-4, 0, 0}};
    map_play(t, follow, 2);
    CHECK_VEC_NEAR(seen_at_centre(t), unit.position, 1e-3);
    unit.position.x = 50;
    unit.discontinuity++;
    map_step(t, follow, TICK);
    CHECK_VEC_NEAR(seen_at_centre(t), unit.position, 1e-3);
    CHECK(t->p->sample.cut == DG_CUT_TELEPORT);
    table_free(t);
}

Test(movement, a_flight_is_halfway_after_its_half_life_and_input_ends_it) {
    table *t = table_new(DG_PRESET_RTS);
    dg_vantage to = {{40, 0, 0}, 350 * DEG, 0, 6};
    CHECK_OK(dg_strategy_fly_to(&t->map, &to, 0.5f));
    map_play(t, IDLE_MAP, 0.5);
    CHECK_VEC_NEAR(seen_at_centre(t), xyz(20, 0, 0), 1e-3);
    CHECK_NEAR(t->map.view.yaw, -5 * DEG, 1e-6);
    CHECK_NEAR(t->map.view.distance, 12, 1e-6);
    map_play(t, (dg_strategy_input){.drag = true}, TICK);
    map_play(t, IDLE_MAP, 1);
    CHECK_VEC_NEAR(seen_at_centre(t), xyz(20, 0, 0), 1e-3);
    table_free(t);
}

Test(movement, a_yaw_that_the_game_writes_is_reached_by_the_shortest_turn) {
    table *t = table_new(DG_PRESET_RTS);
    t->map.goal.yaw = 340 * DEG;
    map_play(t, IDLE_MAP, t->map.settings.turn_half_life);
    CHECK_VEC_NEAR(forward_of(&t->p->sample), direction_of(-10 * DEG, t->map.view.pitch), 1e-5);
    table_free(t);
}

Test(movement, a_bookmark_saved_during_a_zoom_recalls_where_the_zoom_ended) {
    table *t = table_new(DG_PRESET_RTS);
    t->pixel = (dg_vec2){300, 300};
    map_step(t, IDLE_MAP, TICK);
    map_step(t, (dg_strategy_input){.zoom = 4}, TICK);
    CHECK_OK(dg_strategy_bookmark(&t->map, 3));
    map_play(t, IDLE_MAP, 2);
    vec3 eye = t->p->sample.position;
    for (int jumps = 0; jumps < 2; jumps++) {
        map_play(t, (dg_strategy_input){.pan = {1, 0}, .turn = 1, .zoom = -0.1f}, 0.5);
        CHECK_OK(dg_strategy_recall(&t->map, 3, jumps ? 0 : 0.1f));
        map_play(t, IDLE_MAP, jumps ? TICK : 2);
        CHECK_VEC_NEAR(t->p->sample.position, eye, 1e-6);
        CHECK(t->p->cuts == (uint32_t)jumps);
    }
    CHECK_STATUS(dg_strategy_recall(&t->map, 4, 0), DG_ERROR_NOT_FOUND);
    CHECK_STATUS(dg_strategy_bookmark(&t->map, DG_STRATEGY_BOOKMARKS), DG_ERROR_ARGUMENT);
    table_free(t);
}
