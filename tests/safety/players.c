// The orbits under the input of people, and on characters as controllers move them.
#include "support/fixture.h"

PLAYGROUND_SUITE(players);

static const dg_preset ORBITS[] = {DG_PRESET_THIRD_PERSON, DG_PRESET_SHOULDER, DG_PRESET_MMO};

static void start(dg_preset preset) {
    playground_free(p);
    p = playground_new(preset);
    p->aim.pitch = p->rig.aim.rest_pitch;
}

static void add_floor(double height) {
    add_box(p, xyz(-99, height - 1, -199), xyz(99, height, 99));
}

// Plays a frame, and returns how far the eye moved.
static double step(void) {
    vec3 before = p->sample.position;
    play_frame(p, TICK);
    return p->sample.cut == DG_CUT_FIRST_FRAME ? 0 : vec3_distance(p->sample.position, before);
}

Test(players, flicks_between_walls_leave_the_view_on_the_aim_and_the_subject_on_any_screen) {
    for (int i = 0; i < 6; i++) {
        start(ORBITS[i % 3]);
        if (i >= 3) p->frame.viewport = (dg_viewport){0, 0, 1080, 1920};
        p->aim.follows_rig = false;
        add_floor(0);
        add_box(p, xyz(0.9, 0, -99), xyz(2, 9, 1));
        add_box(p, xyz(-3, 0, -99), xyz(-1.4, 2.5, 9));
        for (int frame = 0; frame < 400; frame++) {
            p->aim.yaw += frame % 40 < 4 ? 2000 * DEG * TICK : 0;
            p->aim.pitch = 90 * DEG * sin(frame * 0.04);
            p->hero.position.z -= 2 * TICK;
            step();
            CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(p->aim.yaw, p->aim.pitch), 1e-6);
            CHECK(on_screen(&p->sample, p->sample.pivot).side == DG_SCREEN_INSIDE);
        }
        CHECK(p->cuts == 0);
    }
}

Test(players, a_flick_that_stops_short_of_a_wall_keeps_most_of_the_boom) {
    for (int frames = 3; frames <= 18; frames += 3) {
        start(DG_PRESET_THIRD_PERSON);
        add_box(p, xyz(-99, -9, -1.2), xyz(99, 9, -1));
        play_for(p, 0.5);
        // A hand's speed rises and falls. The boom would touch the wall at about 102 degrees.
        for (int i = 1; i < 90; i++) {
            p->aim.yaw = 90 * DEG * dg_smoothstep(fmin((double)i / frames, 1));
            step();
            CHECK_AT_LEAST(p->sample.distance, frames < 12 ? 2.5 : frames < 15 ? 3.2 : 3.99);
        }
        CHECK_AT_LEAST(p->sample.distance, 3.9);
    }
}

Test(players, the_boom_stays_in_along_a_row_of_posts_at_any_pace) {
    for (int pace = 1; pace < 10; pace *= 2) {
        for (int metres = 1; metres <= 3; metres++) {
            double speed = pace, gap = metres;
            start(DG_PRESET_THIRD_PERSON);
            for (int i = 1; i < 16; i++)
                add_box(p, xyz(gap * i, 0, 1.5), xyz(gap * i + 0.1, 3, 1.6));
            double least = HUGE_VAL, most = 0;
            while ((p->hero.position.x += speed * TICK) < 14 * gap) {
                step();
                if (p->hero.position.x < 3 * gap) continue;
                least = fmin(least, p->sample.distance);
                most = fmax(most, p->sample.distance);
            }
            cr_expect(least > 1 && most - least < 0.4, "%g to %g m, at %g m/s past gaps of %g m",
                      least, most, speed, gap);
        }
    }
}

Test(players, stairs_and_jumps_are_smoothed_and_a_lift_or_a_fall_is_not_lagged) {
    for (int i = 0; i < 3; i++) {
        start(ORBITS[i]);
        step();
        double above = p->sample.position.y, last_rise = 0;
        for (int frame = 0; frame < 240; frame++) {
            double before = p->sample.position.y, t = fmod(frame * TICK, 1);
            p->hero.position.y =
                frame < 120 ? 0.18 * floor(frame / 9.0) : 2.34 + fmax(4 * t - 4.9 * t * t, 0);
            step();
            double rise = p->sample.position.y - before;
            // A step is 0.18 m, and a take-off changes the rise of a frame by 0.065 m.
            CHECK_NEAR(rise, last_rise, 0.04);
            last_rise = rise;
        }
        for (int frame = 0; frame < 60; frame++) {
            p->hero.position.y += 6 * TICK;
            step();
        }
        CHECK_NEAR(p->sample.position.y - p->hero.position.y, above, 0.005);
        for (int frame = 0; frame < 240; frame++) {
            p->hero.position.y -= 9.8 * frame * TICK * TICK;
            step();
        }
        CHECK_NEAR(p->sample.position.y - p->hero.position.y, above, 0.1);
    }
}

static void crawl_through(double roof, double thickness, double speed, bool lowers_pivot) {
    add_floor(0);
    add_box(p, xyz(-9, roof, -12), xyz(9, roof + thickness, -3));
    float standing = p->rig.follow.pivot_height;
    while ((p->hero.position.z -= speed * TICK) > -24) {
        bool is_under = p->hero.position.z < -2.7 && p->hero.position.z > -12.3;
        p->rig.follow.pivot_height = lowers_pivot && is_under ? 0.75f : standing;
        CHECK_OK(dg_director_edit_rig(director_of(p), 0, &p->rig, NULL, NULL));
        double moved = step() - speed * TICK;
        cr_expect(moved < 0.6 * fmax(p->rig.orbit.distance / 4, 1),
                  "%s moved %g m at z = %g, under %g+%g m at %g m/s, lowered: %d", p->rig.name,
                  moved, p->hero.position.z, roof, thickness, speed, lowers_pivot);
        if (fabs(p->hero.position.z + 11) < 0.1) CHECK_AT_MOST(p->sample.position.y, roof);
    }
    CHECK(p->cuts == 0);
    CHECK_NEAR(p->sample.distance, p->sample.requested_distance, 0.05);
}

Test(players, low_roofs_are_entered_and_left_without_a_cut) {
    for (int i = 0; i < 48; i++) {
        start(ORBITS[i % 3]);
        crawl_through(i / 3 % 2 ? 1.3 : 1, i / 6 % 2 ? 2 : 0.1, i / 12 % 2 ? 1.5 : 5, i / 24);
    }
}

Test(players, a_low_roof_over_a_gap_in_the_floor_is_not_taken_for_water) {
    add_box(p, xyz(-9, -1, -6), xyz(9, 0, 9));
    add_box(p, xyz(-9, -1, -20), xyz(9, 0, -8));
    add_box(p, xyz(-9, 1.2, -12), xyz(9, 1.3, -3));
    while ((p->hero.position.z -= 1.5 * TICK) > -11) step();
    CHECK(p->cuts == 0 && p->sample.position.y < 1.2);
}

static void add_sheet(float y, float x) {
    const float corners[] = {-x, y, -99, x, y, -99, x, y, 99, -x, y, -99, x, y, 99, -x, y, 99};
    dg_mesh mesh = {.vertices = corners, .vertex_count = 6, .triangle_count = 2};
    CHECK_OK(dg_world_add_mesh(p->world, &(dg_body){.id = 999}, &mesh, NULL));
}

static void add_water(void) { add_sheet(0, 99); }

static void swim_to(double depth) {
    for (int i = 0; i < 300; i++) {
        p->hero.position.y += dg_clamp(-depth - p->hero.position.y, -TICK, TICK);
        p->hero.position.z -= TICK;
        step();
    }
}

Test(players, a_swimmers_camera_goes_down_and_comes_up_with_the_head_by_one_cut_each) {
    for (int i = 0; i < 6; i++) {
        start(ORBITS[i % 3]);
        add_water();
        // Half of them start under water, and so have never seen the body pass through it.
        p->hero.position.y = i < 3 ? 0 : -4;
        double afloat = p->rig.follow.pivot_height - 0.3;
        swim_to(i < 3 ? afloat : 4);
        CHECK(p->cuts == 0 && (p->sample.position.y > 0) == (i < 3));
        swim_to(4);
        CHECK(p->sample.position.y < 0);
        swim_to(afloat);
        CHECK(p->sample.position.y > 0);
        CHECK_AT_MOST(p->cuts, i < 3 ? 2 : 1);
    }
}

Test(players, a_first_frame_tells_deep_water_from_a_low_roof) {
    add_water();
    add_floor(-1.2);
    p->hero.position.y = -1.2;
    play_for(p, 1);
    CHECK(p->cuts == 0 && p->sample.position.y > 0.2);

    start(DG_PRESET_THIRD_PERSON);
    add_floor(0);
    add_box(p, xyz(-9, 1.2, -9), xyz(9, 1.21, 9));
    play_for(p, 1);
    CHECK_AT_MOST(p->sample.position.y, 1.2);

    start(DG_PRESET_THIRD_PERSON);
    add_floor(0);
    add_sheet(1.2f, 2);
    play_for(p, 1);
    CHECK_AT_MOST(p->sample.position.y, 1.2);
}

Test(players, a_swimmer_in_a_shallow_pool_comes_up_and_stays_up_in_waves) {
    add_water();
    add_floor(-1.6);
    p->hero.position.y = -1.6;
    step();
    swim_to(1.2);
    for (int i = 0; i < 600; i++) {
        CHECK_OK(dg_world_move(p->world, 999, &(dg_pose){.position.y = 0.18 * sin(i * 0.07)}));
        step();
    }
    CHECK(p->cuts == 1 && p->sample.position.y > 0.2);
}

// The least distance beside a slanting wall, once the boom has settled.
static double distance_beside_wall(double frame_rate, double tick_rate, double correction) {
    start(DG_PRESET_THIRD_PERSON);
    add_box(p, xyz(0.9, -9, -99), xyz(2, 9, 99));
    p->aim.yaw = 25 * DEG;
    double least = HUGE_VAL;
    for (int i = 0; i < 5 * frame_rate; i++) {
        double t = i / frame_rate;
        p->hero.position.z = -4.5 * (tick_rate > 0 ? floor(t * tick_rate) / tick_rate : t) +
                             correction * floor(2 * t);
        play_frame(p, 1 / frame_rate);
        if (t > 2) least = fmin(least, p->sample.distance);
    }
    return least;
}

Test(players, ticks_and_corrections_are_not_taken_for_speed) {
    double smooth = distance_beside_wall(144, 0, 0);
    CHECK_NEAR(distance_beside_wall(144, 50, 0), smooth, 0.05);
    CHECK_NEAR(distance_beside_wall(240, 20, 0), smooth, 0.05);
    CHECK_NEAR(distance_beside_wall(75, 60, 0), smooth, 0.05);
    CHECK_NEAR(distance_beside_wall(144, 0, 0.6), smooth, 0.05);

    // Nor does a correction towards a pillar make the boom expect to pass it.
    start(DG_PRESET_THIRD_PERSON);
    add_box(p, xyz(1.5, 0, 1), xyz(9, 9, 2));
    for (int i = 0; i < 120; i++) {
        p->hero.position.x = i < 30 ? 0 : 0.5;
        step();
    }
    CHECK(p->sample.distance == 4);
}

// The eye's places along a route past pillars and under a roof, in units of the subject's size.
static void film_at_size(double size, vec3 *eyes, int count) {
    start(DG_PRESET_THIRD_PERSON);
    p->rig.follow.pivot_height *= (float)size;
    p->rig.orbit.distance *= (float)size;
    add_box(p, vec3_scale(xyz(-9, -1, -40), size), vec3_scale(xyz(9, 0, 9), size));
    add_box(p, vec3_scale(xyz(-9, 1.2, -25), size), vec3_scale(xyz(9, 3, -20), size));
    for (int i = 0; i < 5; i++)
        add_box(p, vec3_scale(xyz(0.6, 0, -4.0 * i), size),
                vec3_scale(xyz(1.6, 5, 1 - 4.0 * i), size));
    for (int i = 0; i < count; i++) {
        p->hero.position.z = -4.5 * size * i * TICK;
        p->aim.yaw = sin(i * 0.03);
        CHECK_AT_MOST(step(), 0.65 * size);
        eyes[i] = vec3_scale(p->sample.position, 1 / size);
    }
    CHECK(p->cuts == 0);
}

Test(players, a_giant_and_a_mouse_need_only_their_pivot_and_distance) {
    enum { FRAMES = 450 };
    vec3 person[FRAMES], other[FRAMES];
    film_at_size(1, person, FRAMES);
    for (int is_giant = 0; is_giant < 2; is_giant++) {
        double size = is_giant ? 20 : 0.05;
        film_at_size(size, other, FRAMES);
        double apart = 0;
        for (int i = 0; i < FRAMES; i++) apart += vec3_distance(person[i], other[i]) / FRAMES;
        // A giant keeps a person's near plane, so its guard is smaller in proportion.
        CHECK_AT_MOST(apart, size < 1 ? 0.01 : 0.4);
    }
}

Test(players, a_far_near_plane_does_not_throw_the_eye_about_in_a_narrow_passage) {
    static const dg_preset PRESETS[] = {DG_PRESET_FIRST_PERSON, DG_PRESET_THIRD_PERSON};
    for (int i = 0; i < 2; i++) {
        start(PRESETS[i]);
        p->rig.lens.near_clip = 0.3f;
        add_floor(0);
        add_box(p, xyz(0.5, 0, -9), xyz(3, 9, -2));
        add_box(p, xyz(-3, 0, -9), xyz(-0.5, 9, -2));
        for (int frame = 0; frame < 500; frame++) {
            p->hero.position = xyz(0.15 * sin(frame * 0.05), 0, -1.5 * frame * TICK);
            p->aim.yaw += 2 * DEG;
            CHECK_AT_MOST(step(), i ? 0.55 : 0.15);
        }
        CHECK(p->cuts == 0);
    }
}

Test(players, a_subject_that_slides_under_a_lintel_at_speed_is_never_out_of_the_picture) {
    for (int i = 0; i < 24; i++) {
        start(ORBITS[i % 3]);
        add_floor(0);
        add_box(p, xyz(-9, 1.2, -20.3), xyz(9, 9, -20));
        double speed = 10 + 5 * floor(i / 3.0);
        while ((p->hero.position.z -= speed * TICK) > -30) {
            step();
            bool is_shown = false;
            for (int part = 2; part <= 6; part++) {
                vec3 point = vec3_lerp(p->hero.position, p->sample.pivot, part / 6.0);
                is_shown |= sight_is_clear(p, p->sample.position, point) &&
                            on_screen(&p->sample, point).side == DG_SCREEN_INSIDE;
            }
            cr_expect(is_shown, "%s at %g m/s, z = %g", p->rig.name, speed, p->hero.position.z);
        }
    }
}

Test(players, a_subject_at_100_metres_a_second_is_followed_through_doors_without_a_cut) {
    for (int i = 1; i < 12; i++) {
        add_box(p, xyz(-9, 2.1, -17.0 * i), xyz(9, 9, 0.3 - 17.0 * i));
        add_box(p, xyz(0.7, 0, -17.0 * i), xyz(9, 9, 0.3 - 17.0 * i));
    }
    p->aim.pitch = -20 * DEG;
    for (int i = 0; i < 200; i++) {
        double before = p->sample.distance;
        p->hero.position.z -= fmin(i, 100) * TICK;
        step();
        if (i > 0) CHECK_NEAR(p->sample.distance, before, 0.5);
    }
    CHECK(p->cuts == 0);
}
