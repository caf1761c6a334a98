#include "canvas.h"

CANVAS_SUITE(history);

static const dg_dvec3 ZERO = {0, 0, 0};

/// A slow step to the right, in front of the course's pillars.
static dg_sample stroll(int frame) { return camera_at((dg_dvec3){0.02 * frame, 1.6, 3}, 0); }

Test(history, the_first_frame_after_a_cut_has_no_ghost) {
    use_course(ZERO);
    render_thing hero = {.color = MAGENTA};
    dg_sample before = stroll(0), unmarked = stroll(3), after = stroll(3);
    after.discontinuity++;
    for (int i = 0; i < 4; i++)
        for (uint64_t id = 1; id <= 2; id++)
            shoot((render_view){id, &before, .viewport = WHOLE}, &hero);

    photo fresh = shoot((render_view){3, &after, .viewport = WHOLE}, NULL);
    photo cut = shoot((render_view){1, &after, .viewport = WHOLE}, NULL);
    CHECK(difference(&cut, &fresh, WHOLE) == 0);
    CHECK(largest_motion(1) == 0);

    photo uncut = shoot((render_view){2, &unmarked, .viewport = WHOLE}, NULL);
    CHECK_AT_LEAST(difference(&uncut, &fresh, WHOLE), 0.5);
}

Test(history, split_screen_views_do_not_mix) {
    const dg_viewport left = {0, 0, WIDTH / 2.0f, HEIGHT},
                      right = {WIDTH / 2.0f, 0, WIDTH / 2.0f, HEIGHT};
    use_course(ZERO);
    for (int i = 0; i < 5; i++) {
        dg_sample mine = stroll(i), theirs = camera_at((dg_dvec3){12, 2, -2}, 0.3f * (float)i);
        theirs.discontinuity = i == 3;
        photo alone = shoot((render_view){1, &mine, .viewport = left}, NULL);
        photo other_alone = shoot((render_view){2, &theirs, .viewport = right}, NULL);

        // Their order changes, so that a history kept by position would be the wrong one.
        render_view views[2];
        views[i % 2] = (render_view){3, &mine, .viewport = left};
        views[1 - i % 2] = (render_view){4, &theirs, .viewport = right};
        photo both = sketch((render_frame){.views = views, .view_count = 2});
        renderer_accept(canvas);
        CHECK(difference(&both, &alone, left) == 0);
        CHECK(difference(&both, &other_alone, right) == 0);
    }
}

Test(history, a_shift_of_origin_is_no_motion) {
    use_course(ZERO);
    dg_sample sample = camera_at((dg_dvec3){0.3, 1.6, 3}, 0.1f);
    render_thing hero = {.color = MAGENTA};
    render_view steady = {1, &sample, WHOLE, .origin = &ZERO}, shifted = steady;
    shifted.id = 2;
    shoot(steady, &hero);
    shoot(shifted, &hero);

    shifted.origin = &(dg_dvec3){37.5, -12.25, 50};
    photo expected = shoot(steady, &hero), taken = shoot(shifted, &hero);
    CHECK_AT_MOST(largest_motion(2), 0.01);
    // The history was kept: dropping it would give no motion either.
    CHECK_AT_MOST(difference(&taken, &expected, WHOLE), 0.02);
}

Test(history, a_skipped_frame_does_not_advance_it) {
    use_wall(-5);
    dg_sample first = camera_at(ZERO, 0), last = camera_at((dg_dvec3){0.25, 0.1, 0}, 0);
    dg_sample skipped = camera_at((dg_dvec3){-3, 0, 0}, 0.4f);
    render_thing box = {1, RENDER_BOX, .pose.position = {2, 1, -3}, .color = MAGENTA};
    render_thing strayed = box;
    strayed.pose.position.x = -2;
    shoot((render_view){1, &first, .viewport = WHOLE}, &box);
    photo expected = shoot((render_view){1, &last, .viewport = WHOLE}, &box);

    shoot((render_view){2, &first, .viewport = WHOLE}, &box);
    render_view dropped = {2, &skipped, .viewport = {0, 0, 50, 40}};
    sketch(
        (render_frame){.views = &dropped, .view_count = 1, .things = &strayed, .thing_count = 1});
    photo taken = shoot((render_view){2, &last, .viewport = WHOLE}, &box);
    CHECK(difference(&taken, &expected, WHOLE) == 0);

    double pixels_a_metre = HEIGHT / (2 * 5 * tan(DG_PI / 6));
    dg_vec2 motion = motion_at(2, 20, 70);
    CHECK_NEAR(motion.x, -0.25 * pixels_a_metre, 0.01);
    CHECK_NEAR(motion.y, 0.1 * pixels_a_metre, 0.01);
}

Test(history, a_thing_has_motion_of_its_own) {
    dg_sample sample = camera_at(ZERO, 0);
    sample.lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    render_view view = {1, &sample, .viewport = WHOLE};
    render_thing sprite = {7, RENDER_SPRITE, .pose.position.z = -2, .color = MAGENTA};
    shoot(view, &sprite);
    sprite.pose.position.x = 0.25;
    shoot(view, &sprite);
    CHECK_NEAR(motion_at(1, WIDTH / 2, HEIGHT / 2).x, 0.25 * HEIGHT / sample.lens.height, 0.01);
    CHECK_NEAR(motion_at(1, 10, 10).x, 0, 1e-6);
}

Test(history, settles_an_edge_to_its_coverage) {
    use_wall(-5);
    dg_sample sample = camera_at(ZERO, 0);
    sample.lens = (dg_lens){DG_PROJECTION_ORTHOGRAPHIC, 1, HEIGHT, 0.1f, 100};
    // A metre is a pixel, and the square covers 0.4 of the pixels along its right edge.
    render_thing square = {1, RENDER_SPRITE, .pose.position.z = -2, .size = {20.8f, 20, 1},
                           .color = MAGENTA};
    photo smooth = shoot((render_view){1, &sample, .viewport = WHOLE}, &square), rough = smooth;
    for (int i = 0; i < 15; i++) {
        smooth = shoot((render_view){1, &sample, .viewport = WHOLE}, &square);
        rough = shoot((render_view){2, &sample, WHOLE, .aliased = true}, &square);
    }
    int x = WIDTH / 2 + 10, y = HEIGHT / 2;
    CHECK(magenta_share(&rough, x, y) == 0);
    CHECK_NEAR(1 - (double)smooth.at[y][x][1] / rough.at[y][x][1], 0.4, 0.1);
}
