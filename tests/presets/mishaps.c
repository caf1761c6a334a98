// Moments that players of other games complain about.
#include "support/fixture.h"

#include <float.h>

PLAYGROUND_SUITE(mishaps);

static dg_strategy map;

static void use(dg_preset preset) {
    p->rig = dg_rig_preset(preset, NULL);
    p->aim = dg_aim_default(NULL);
    map = dg_strategy_default(NULL);
    if (preset == DG_PRESET_RTS) p->frame.strategy = &map;
}

// Plays a frame, and returns how fast the view turned, in degrees a second.
static double turn_in_frame(void) {
    if (!p->director) play_frame(p, TICK);
    vec3 before = forward_of(&p->sample);
    play_frame(p, TICK);
    return vec3_angle(before, forward_of(&p->sample)) / DEG / TICK;
}

static double drive(double heading, double speed) {
    p->hero.rotation = quat_narrow(dg_quat_yaw_pitch(heading, 0));
    p->hero.position = vec3_along(p->hero.position, direction_of(heading, 0), speed * TICK);
    return turn_in_frame();
}

static void pan(dg_vec2 keys, float zoom) {
    CHECK_OK(dg_strategy_apply(
        &map, &(dg_strategy_input){.pan = keys, .zoom = zoom, .scene = p->frame.scene}, TICK));
    play_frame(p, TICK);
}

Test(mishaps, the_view_is_not_left_in_front_of_a_car_after_a_reverse_turn) {
    use(DG_PRESET_CHASE);
    for (int i = 0; i < 120; i++) drive(0, -12);
    for (int i = 0; i < 30; i++) {
        p->hero.position.z += 12 * TICK;
        drive(DG_PI * i / 30, 0);
    }
    for (int i = 0; i < 150; i++) CHECK_AT_MOST(drive(DG_PI, 12), 180);
    CHECK_AT_LEAST(forward_of(&p->sample).z, 0.98);
}

Test(mishaps, a_car_that_rocks_on_its_roof_leaves_the_view_still) {
    use(DG_PRESET_CHASE);
    for (int i = 0; i < 10; i++) drive(0, 0);
    for (int i = 0; i < 120; i++) {
        p->hero.rotation = quat_narrow(dg_quat_yaw_pitch(0.05 * i, DG_PI + 0.4 * sin(0.2 * i)));
        CHECK_AT_MOST(turn_in_frame(), 1e-3);
    }
}

Test(mishaps, a_boat_on_waves_does_not_shake_the_view) {
    use(DG_PRESET_CHASE);
    for (int i = 0; i < 300; i++) {
        p->hero.position = xyz(0, 0.25 * sin(0.2 * i), -15 * i * TICK);
        p->hero.rotation = quat_narrow(
            dg_quat_yaw_pitch_roll(0.1 * sin(0.3 * i), 0.3 * cos(0.2 * i), 0.2 * sin(0.17 * i)));
        double turn = turn_in_frame();
        if (i > 60) CHECK_AT_MOST(turn, 30);
    }
}

Test(mishaps, a_car_whose_physics_ticks_at_50_hz_is_followed_evenly_round_a_bend) {
    use(DG_PRESET_CHASE);
    for (int i = 0; i < 400; i++) {
        double angle = 0.5 * floor(i * 50 * TICK) / 50;
        p->hero.position = xyz(40 * cos(angle), 0, -40 * sin(angle));
        p->hero.rotation = quat_narrow(dg_quat_yaw_pitch(angle, 0));
        double turn = turn_in_frame();
        if (i > 120) CHECK_NEAR(turn, 0.5 / DEG, 12);
    }
}

Test(mishaps, a_look_behind_keeps_the_car_in_the_middle_through_a_bend) {
    use(DG_PRESET_CHASE);
    for (int i = 0; i < 300; i++) {
        CHECK_OK(dg_aim_apply(&p->aim, &(dg_aim_input){.stick.x = 1}, TICK));
        drive(0.6 * i * TICK, 20);
        if (i > 120) CHECK_NEAR(on_screen(&p->sample, p->hero.position).pixel.x, 960, 150);
    }
}

Test(mishaps, a_locked_head_that_bobs_does_not_shake_the_view) {
    use(DG_PRESET_LOCK_ON);
    dg_target pair[] = {{0}, {.id = 1}};
    p->frame.targets = pair;
    p->frame.target_count = 2;
    CHECK_OK(dg_director_set_base(director_of(p), &(dg_request){.roles.look_at = 1}));
    pair[1].position.z = -2.5;
    play_frame(p, TICK);
    for (int i = 0; i < 200; i++) {
        pair[1].position = xyz(0.05 * sin(0.5 * i), 0.05 * sin(0.6 * i), -2.5);
        CHECK_AT_MOST(turn_in_frame(), 12);
    }
}

Test(mishaps, a_spring_does_not_throw_a_platformers_hero_off_the_screen) {
    use(DG_PRESET_PLATFORMER);
    p->hero.airborne = true;
    for (int i = 0; i < 200; i++) {
        p->hero.position.y += (50 - 30 * i * TICK) * TICK;
        play_frame(p, TICK);
        for (int part = 0; part < 2; part++)
            CHECK(on_screen(&p->sample, xyz(0, p->hero.position.y + 1.8 * part, 0)).side ==
                  DG_SCREEN_INSIDE);
    }
}

Test(mishaps, a_2d_view_that_starts_outside_its_room_keeps_no_offset) {
    use(DG_PRESET_TOP_DOWN);
    p->rig.region.rooms = (dg_rectangles){1, {{{50, -50}, {150, 50}}}};
    play_frame(p, TICK);
    for (int i = 0; i < 900; i++) {
        p->hero.position.x = fmin(0.2 * i, 100);
        play_frame(p, TICK);
    }
    CHECK_NEAR(p->sample.position.x, 100, 1);
}

Test(mishaps, a_map_view_comes_up_through_terrain_that_loads_over_it) {
    use(DG_PRESET_RTS);
    add_box(p, xyz(-200, -1, -200), xyz(200, 0, 200));
    for (int i = 0; i < 10; i++) pan((dg_vec2){0, 0}, 0);
    add_box(p, xyz(-200, 40, -200), xyz(200, 40.1, 200));
    for (int i = 0; i < 600; i++) pan((dg_vec2){0, 0}, 0);
    CHECK_NEAR(map.view.focus.y, 40.1, 1e-3);
    CHECK_AT_LEAST(p->sample.position.y, 50);
}

Test(mishaps, a_map_view_holds_its_height_over_shafts_and_pillars_and_off_the_edge) {
    use(DG_PRESET_RTS);
    for (int i = 0; i < 8; i++) {
        add_box(p, xyz(20 * i - 9, -30, -99), xyz(20 * i + 5, 0, 99));
        add_box(p, xyz(20 * i - 3, 0, -1), xyz(20 * i - 1, 9, 1));
    }
    add_box(p, xyz(-9, -31, -99), xyz(145, -30, 99));
    pan((dg_vec2){0, 0}, 0);
    double height = p->sample.position.y;
    for (int i = 0; i < 500; i++) {
        pan((dg_vec2){1, 0}, 0);
        CHECK_NEAR(p->sample.position.y, height, 1e-3);
    }
    CHECK_AT_LEAST(p->sample.position.x, 200);
}

Test(mishaps, a_map_view_zoomed_right_in_stays_above_a_hillside) {
    use(DG_PRESET_RTS);
    quat slope = dg_quat_about(VEC3_RIGHT, -50 * DEG);
    add_block(p, (block){VEC3_ZERO, {300, 0.01, 300}, slope, 1});
    for (int i = 0; i < 300; i++) {
        pan((dg_vec2){0, i > 150 ? -1 : 0}, i % 10 == 0);
        CHECK_AT_LEAST(quat_unrotate(slope, p->sample.position).y, 0.2);
    }
    CHECK(p->cuts == 0 && map.view.distance < 6.1);
}

Test(mishaps, a_map_may_move_in_the_shortest_frame_that_a_double_holds) {
    use(DG_PRESET_RTS);
    pan((dg_vec2){1, 0}, 0);
    CHECK_OK(dg_strategy_apply(&map, &(dg_strategy_input){.pan = {1, 0}}, TICK));
    play_frame(p, DBL_TRUE_MIN);
    CHECK(vec3_is_valid(p->sample.position));
}
