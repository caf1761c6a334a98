// Still input gives a still camera, and a small input a small response, wherever the player stops.
#include "support/fixture.h"
#include "support/random.h"

PLAYGROUND_SUITE(rest);

static const dg_preset ORBITS[] = {DG_PRESET_THIRD_PERSON, DG_PRESET_SHOULDER, DG_PRESET_MMO};

// Posts, crates, slabs and beams at any angle, on both sides of a lane along -Z and over it.
static void build_clutter(playground *run, rng *random) {
    add_box(run, xyz(-30, -1, -60), xyz(30, 0, 30));
    for (int i = 0; i < 70; i++) {
        double size = 0.05 * pow(25, random_between(random, 0, 1));
        block b = {.half_size = {size, random_between(random, 0.2, 3),
                                 size * random_between(random, 0.1, 1)}};
        vec3 axis = i % 3
                        ? VEC3_UP
                        : direction_of(random_between(random, 0, 6), random_between(random, -1, 1));
        b.rotation = dg_quat_about(axis, random_between(random, 0, 3));
        b.centre = xyz(random_between(random, -5, 5), random_between(random, 0, 4),
                       random_between(random, -30, 6));
        bool leaves_lane = true;
        for (int z = 0; z < 300; z++)
            leaves_lane &= fmin(distance_to_block(&b, xyz(0, 1.6, -0.1 * z)),
                                distance_to_block(&b, xyz(0, 0.7, -0.1 * z))) > 0.5;
        if (leaves_lane) add_block(run, b);
    }
}

static void run_and_stop(playground *run, rng *random) {
    double speed = random_between(random, 0, 5), turn = random_between(random, -6, 6) * DEG;
    double pitch = random_between(random, -55, 25) * DEG;
    for (int i = 0; i < 12; i++) {
        run->hero.position.z -= speed * TICK;
        run->aim.yaw += turn;
        run->aim.pitch += (pitch - run->aim.pitch) / 6;
        play_frame(run, TICK);
    }
}

static double furthest_from(playground *run, vec3 place, double seconds) {
    double furthest = 0;
    for (int i = 0; i < seconds * 30; i++) {
        play_frame(run, 1.0 / 30);
        furthest = fmax(furthest, vec3_distance(run->sample.position, place));
    }
    return furthest;
}

static void check_stop(playground *run, rng *random, bool is_busy) {
    furthest_from(run, VEC3_ZERO, 4);
    vec3 resting = run->sample.position;
    CHECK_AT_MOST(furthest_from(run, resting, 0.3), 1e-9);
    if (!is_busy) CHECK_AT_MOST(run->sample.queries, 2);

    double count = run->rig.aim.mouse_sensitivity;
    double *angle = random_below(random, 3) ? &run->aim.yaw : &run->aim.pitch;
    *angle += random_below(random, 2) ? count : -count;
    CHECK_AT_MOST(furthest_from(run, resting, 0.7), 1.1 * count * run->sample.requested_distance);
    CHECK_VEC_NEAR(forward_of(&run->sample), direction_of(run->aim.yaw, run->aim.pitch), 1e-6);
}

// In every other level the scene's revision changes in each frame, as when something always moves.
Test(rest, at_hundreds_of_stops_in_clutter_it_rests_and_answers_one_count_with_one) {
    int blocked = 0;
    for (uint64_t seed = 0; seed < 24; seed++) {
        rng random = {seed};
        playground *run = playground_new(ORBITS[seed % 3]);
        build_clutter(run, &random);
        run->is_busy = seed % 2;
        for (int stop = 0; stop < 25; stop++) {
            run_and_stop(run, &random);
            check_stop(run, &random, run->is_busy);
            blocked += (run->sample.quality & (DG_QUALITY_COMPRESSED | DG_QUALITY_BENT)) != 0;
        }
        playground_free(run);
    }
    CHECK_AT_LEAST(blocked, 150);
}

Test(rest, a_sleeping_boom_notices_a_wall_that_comes_or_goes_with_no_new_revision) {
    dg_scene scene = *p->frame.scene;
    p->frame.scene = &scene;
    play_for(p, 1);
    uint64_t wall = add_box(p, xyz(-9, -9, 2), xyz(9, 9, 2.1));
    p->blocks_moved = true;
    play_frame(p, TICK);
    CHECK_AT_MOST(p->sample.distance, 2);
    play_for(p, 2);
    move_block(p, wall, xyz(0, 0, 99));
    play_for(p, 3);
    CHECK(p->sample.distance == 4 && p->sample.queries == 2);
}

Test(rest, a_slow_pan_in_the_open_is_followed_exactly) {
    for (int i = 0; i < 600; i++) {
        p->aim.yaw += 0.01 * DEG;
        play_frame(p, TICK);
        CHECK_VEC_NEAR(p->sample.position, p->sample.blend.to.pose.position, 1e-9);
    }
}

Test(rest, a_slow_pan_past_an_edge_brings_the_boom_in_once) {
    add_box(p, xyz(0.4, 0, 1.5), xyz(9, 9, 2));
    double least = HUGE_VAL;
    for (int i = 0; i < 1800; i++) {
        p->aim.yaw += DEG * TICK;
        play_frame(p, TICK);
        least = fmin(least, p->sample.distance);
        CHECK_AT_MOST(p->sample.distance, least + 0.01);
    }
    CHECK_AT_MOST(least, 2);
}

// The furthest that any one count moves the eye, in counts, on a way of 40 degrees and back.
static double worst_count(playground *run) {
    const double count = 0.1 * DEG;
    double worst = 0;
    play_for(run, 3);
    for (int i = 0; i < 800; i++) {
        run->aim.yaw += i < 400 ? count : -count;
        double moved = furthest_from(run, run->sample.position, 0.3);
        worst = fmax(worst, moved / (count * run->sample.requested_distance));
        CHECK(on_screen(&run->sample, run->sample.pivot).side == DG_SCREEN_INSIDE);
    }
    return worst;
}

Test(rest, counts_that_add_up_past_an_edge_a_wall_or_a_post_each_get_a_small_answer) {
    const vec3 obstacles[][2] = {
        {{0.9, 0, 1.5}, {9, 9, 2}}, {{1, 0, -9}, {9, 9, 19}}, {{0.9, 0, 2}, {1.1, 9, 2.2}}};
    for (int i = 0; i < 18; i++) {
        playground *run = playground_new(ORBITS[i % 3]);
        add_box(run, obstacles[i / 3 % 3][0], obstacles[i / 3 % 3][1]);
        run->is_busy = i >= 9;
        CHECK_AT_MOST(worst_count(run), 3);
        playground_free(run);
    }
}

Test(rest, counts_that_add_up_in_clutter_each_get_a_small_answer) {
    for (uint64_t seed = 0; seed < 24; seed++) {
        rng random = {seed};
        playground *run = playground_new(ORBITS[seed % 3]);
        build_clutter(run, &random);
        run_and_stop(run, &random);
        furthest_from(run, VEC3_ZERO, 3);
        for (int i = 0; i < 500; i++) {
            run->aim.yaw += 0.1 * DEG;
            double moved = furthest_from(run, run->sample.position, 0.3);
            CHECK_AT_MOST(moved, 5 * 0.1 * DEG * run->sample.requested_distance);
        }
        playground_free(run);
    }
}

Test(rest, a_slow_walk_or_pan_past_a_pillar_gets_the_whole_boom_back) {
    for (int i = 0; i < 6; i++) {
        playground *run = playground_new(ORBITS[i % 3]);
        add_box(run, xyz(0.9, 0, 1.2), xyz(1.2, 9, 1.5));
        for (int frame = 0; frame < 1800; frame++) {
            run->hero.position.x += i < 3 ? 0.04 / 30 : 0;
            run->aim.yaw += i < 3 ? 0 : 1.2 * DEG / 30;
            play_frame(run, 1.0 / 30);
        }
        play_for(run, 2);
        CHECK_NEAR(run->sample.distance, run->sample.requested_distance, 0.15);
        playground_free(run);
    }
}

Test(rest, a_boom_that_crept_round_an_edge_settles_after_a_real_move_or_when_the_wall_goes) {
    uint64_t wall = add_box(p, xyz(0.4, 0, 1.5), xyz(9, 9, 2));
    for (int pass = 0; pass < 2; pass++) {
        p->aim.yaw = 0;
        play_for(p, 3);
        while ((p->aim.yaw += DEG * TICK) < 15 * DEG) play_frame(p, TICK);
        play_for(p, 2);
        CHECK_BETWEEN(p->sample.distance, 2, 3.9);
        if (pass == 0)
            p->aim.yaw += 5 * DEG;
        else
            move_block(p, wall, xyz(0, 0, 99));
        play_for(p, 3);
        CHECK(pass == 0 ? p->sample.distance < 1.7 : p->sample.distance > 3.99);
    }
}

Test(rest, turning_on_the_spot_in_the_first_person_keeps_the_near_plane_out_of_a_wall) {
    p->rig = dg_rig_preset(DG_PRESET_FIRST_PERSON, NULL);
    p->rig.collision.enabled = true;
    p->rig.lens.near_clip = 0.3f;
    add_box(p, xyz(-9, -9, 0.35), xyz(9, 9, 9));
    for (int i = 0; i < 360; i++) {
        p->aim.yaw += DEG;
        play_frame(p, TICK);
        CHECK_AT_MOST(guard_centre(&p->sample).z + near_corner_distance(&p->sample), 0.35);
    }
    CHECK(p->sample.guard_lead > 0);
}
