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
    for (int i = 0; i < 1200; i++) {
        p->aim.yaw += DEG * TICK;
        play_frame(p, TICK);
        least = fmin(least, p->sample.distance);
        CHECK_AT_MOST(p->sample.distance, least + 0.25);
    }
    CHECK_AT_MOST(least, 2);
}
