#include "groups/cast.h"

static void set_up(void) {
    call_cast(DG_PRESET_LOCK_ON);
    cast[1].position.z = -5;
    p->aim = dg_aim_default(NULL);
}

TestSuite(lock_on, .init = set_up, .fini = dismiss_cast);

static void lock(void) {
    restart();
    request_roles((dg_roles){.look_at = 1}, (dg_transition){0});
    play_frame(p, TICK);
}

static double yaw_now(void) {
    vec3 forward = forward_of(&p->sample);
    return atan2(-forward.x, -forward.z);
}

static void check_player_in_place(double tolerance) {
    CHECK_VEC_NEAR(place_of(above(&cast[0], 1.5)), xyz(p->rig.framing.x, p->rig.framing.y, 0),
                   tolerance);
    CHECK_NEAR(quat_rotate(rotation_of(&p->sample), VEC3_RIGHT).y, 0, 1e-5);
}

static void check_both_in_place(void) {
    const dg_lock_on_def *def = &p->rig.lock_on;
    check_player_in_place(1e-4);
    CHECK_VEC_NEAR(place_of(above(&cast[1], 1.5)), xyz(def->target_x, def->target_y, 0), 1e-4);
}

// Plays a frame, and returns how fast the view swung.
static double play_within_limits(void) {
    double before = yaw_now();
    play_frame(p, TICK);
    double speed = fabs(remainder(yaw_now() - before, DG_TAU)) / TICK;
    CHECK_AT_MOST(speed, p->rig.lock_on.max_yaw_speed + 1e-3);
    CHECK_BETWEEN(asin(forward_of(&p->sample).y), p->rig.lock_on.pitch_min - 1e-5,
                  p->rig.lock_on.pitch_max + 1e-5);
    // The player gives up his place only to keep the eye off the floor.
    CHECK_AT_LEAST(p->sample.position.y, 0.675 - 1e-6);
    if (p->sample.position.y > 0.675 + 1e-6) check_player_in_place(1e-4);
    CHECK(p->cuts == 0);
    return speed;
}

static double move_enemy_to(vec3 end, int frames) {
    vec3 start = cast[1].position;
    double fastest = 0;
    for (int frame = 1; frame <= frames; frame++) {
        cast[1].position = vec3_lerp(start, end, (double)frame / frames);
        fastest = fmax(fastest, play_within_limits());
    }
    return fastest;
}

static void check_settles(void) {
    move_enemy_to(cast[1].position, 330);
    CHECK(p->sample.at_rest);
}

Test(lock_on, both_are_exactly_in_place_from_the_first_frame_with_a_level_horizon) {
    const vec3 places[] = {{0, 0, -5}, {3, 1, 3}, {-40, -9, 2}, {4, -1, 0}, {0, 100, 600}};
    p->rig.framing.x = 0.38f;
    for (int i = 0; i < 20; i++) {
        cast[1].position = places[i % 5];
        p->frame.viewport.width = i / 5 % 2 ? 600 : 1920;
        p->rig.lens.projection = i < 10 ? DG_PROJECTION_PERSPECTIVE : DG_PROJECTION_ORTHOGRAPHIC;
        p->rig.lens.height = 4;
        lock();
        check_both_in_place();
    }
}

Test(lock_on, an_enemy_that_closes_and_passes_overhead_turns_it_at_a_bounded_rate_and_it_settles) {
    lock();
    move_enemy_to(xyz(0, 0, -0.1), 90);
    check_settles();
    CHECK(p->sample.quality == 0);
    move_enemy_to(xyz(0, 3, 0), 20);
    check_settles();
    CHECK_NEAR(move_enemy_to(xyz(0, 0, 5), 60), p->rig.lock_on.max_yaw_speed, 1e-3);
    check_settles();
    check_both_in_place();
}

Test(lock_on, jostling_in_a_clinch_does_not_spin_the_view) {
    lock();
    move_enemy_to(xyz(0, 0, 0), 60);
    check_settles();
    for (int i = 0; i < 12; i++)
        CHECK_AT_MOST(move_enemy_to(xyz(0.1 * sin(i), 0, -0.1 * fabs(cos(i))), 5), 1e-3);
}

Test(lock_on, places_too_far_apart_for_the_pair_give_way_without_a_jump) {
    p->rig.framing.x = 0.2f;
    p->rig.lock_on.target_x = 0.8f;
    p->rig.lock_on.half_life = 0;
    cast[1].position.z = -9;
    lock();
    check_both_in_place();
    CHECK_AT_MOST(move_enemy_to(xyz(0, 0, -1.5), 450), 20 * DEG);
    CHECK(p->sample.quality == 0);
}

Test(lock_on, a_target_beyond_the_pitch_limit_is_flagged) {
    // Drawing back does not help this lens.
    p->rig.lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    p->rig.lens.height = 4;
    cast[1].position.y = 40;
    lock();
    CHECK_NEAR(asin(forward_of(&p->sample).y), p->rig.lock_on.pitch_max, 1e-5);
    CHECK(p->sample.quality == DG_QUALITY_FRAMING_LOST);
}

Test(lock_on, a_target_that_teleports_is_turned_to_without_a_cut) {
    lock();
    cast[1].position = xyz(20, 0, 20);
    cast[1].discontinuity++;
    check_settles();
    check_both_in_place();
}

Test(lock_on, a_target_that_laps_the_view_leaves_no_turns_to_unwind) {
    lock();
    for (int frame = 0; frame < 180; frame++)
        move_enemy_to(vec3_scale(direction_of(frame * 0.2, 0), 3), 1);
    check_settles();
    check_both_in_place();
}

static vec3 eye_after_circling(int rate) {
    cast[0].position = xyz(0, 0, 0);
    lock();
    for (int frame = 1; frame <= 3 * rate; frame++) {
        cast[0].position = vec3_along(cast[1].position, direction_of(1.0 * frame / rate, 0), -5);
        play_frame(p, 1.0 / rate);
    }
    return p->sample.position;
}

Test(lock_on, strafing_gives_the_same_path_at_30_and_240_hz) {
    CHECK_VEC_NEAR(eye_after_circling(30), eye_after_circling(240), 0.01);
}

Test(lock_on, with_no_other_target_it_orbits_on_the_aim) {
    p->aim.yaw = 2;
    play_frame(p, TICK);
    CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(2, p->aim.pitch), 1e-6);
    check_player_in_place(1e-4);
}

Test(lock_on, leaving_with_a_heading_handover_holds_the_view_even_as_the_target_vanishes) {
    cast[1].position = xyz(6, 0, 3);
    lock();
    vec3 forward = forward_of(&p->sample);
    p->frame.target_count = 1;
    request_roles((dg_roles){0},
                  (dg_transition){.duration = 0.4f, .handover = DG_HANDOVER_HEADING});
    for (int frame = 0; frame < 40; frame++) {
        cast[0].position = vec3_along(cast[0].position, direction_of(yaw_now(), 0), 3 * TICK);
        play_frame(p, TICK);
        CHECK_OK(dg_aim_take_advice(&p->aim, &p->sample.aim_advice));
        CHECK_AT_MOST(vec3_angle(forward_of(&p->sample), forward), 1 * DEG);
        check_player_in_place(1e-4);
    }
    CHECK(p->cuts == 0);
}

Test(lock_on, a_target_that_the_view_cannot_keep_up_with_is_named_as_lost) {
    p->rig.lock_on.half_life = 60;
    lock();
    CHECK(p->sample.lost_edges == 0);
    cast[1].position = xyz(7, 0, 0);
    play_frame(p, TICK);
    CHECK(p->sample.lost_target == 1 && p->sample.lost_edges == DG_LOST_RIGHT);
}

Test(lock_on, an_enemy_behind_a_wall_is_not_reported_as_visible) {
    uint64_t wall = add_box(p, xyz(-9, -9, -4.7), xyz(9, 9, -4.55));
    lock();
    CHECK(p->sample.visible == 0 && (p->sample.quality & DG_QUALITY_TARGET_HIDDEN));
    move_block(p, wall, xyz(0, 0, -9));
    play_frame(p, TICK);
    CHECK(p->sample.visible == 1 && p->sample.quality == 0);
    add_box(p, xyz(-0.5, 0, -5.5), xyz(0.5, 2, -4.5)); // His own body.
    play_frame(p, TICK);
    CHECK(p->sample.visible == 1);
}

Test(lock_on, with_his_back_to_a_wall_the_lens_widens_for_a_large_enemy) {
    add_box(p, xyz(-9, -9, 1), xyz(9, 9, 2));
    cast[1] = (dg_target){.id = 1, .position = {0, 3, -4}, .is_centered = true, .radius = 2.5f};
    lock();
    CHECK(on_screen(&p->sample, xyz(0, 5.5, -4)).side == DG_SCREEN_INSIDE);
    CHECK(on_screen(&p->sample, xyz(0, 0.5, -4)).side == DG_SCREEN_INSIDE);
}

Test(lock_on, an_enemy_far_overhead_is_in_the_picture) {
    cast[1].position = xyz(0, 40, -3);
    lock();
    for (int i = 0; i < 2; i++)
        CHECK(on_screen(&p->sample, above(&cast[i], 1.5)).side == DG_SCREEN_INSIDE);
}
