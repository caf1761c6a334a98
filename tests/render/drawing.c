#include "canvas.h"

CANVAS_SUITE(drawing);

Test(drawing, the_subject_fades_by_the_sample_and_shows_its_facing) {
    dg_sample sample = camera_at((dg_dvec3){0, 1.4, 1.2}, 0);
    render_view view = {1, &sample, WHOLE, .subject = 5, .aliased = true};
    render_thing hero = {.id = 5, .color = MAGENTA};
    photo empty = shoot(view, NULL), solid = shoot(view, &hero);
    double whole = difference(&solid, &empty, WHOLE);
    CHECK_AT_LEAST(whole, 3);
    for (int i = 1; i <= 4; i++) {
        sample.subject_fade = (float)i / 4;
        photo faded = shoot(view, &hero);
        CHECK_NEAR(difference(&faded, &empty, WHOLE) / whole, 1 - sample.subject_fade, 0.01);
    }
    hero.id = 6;
    photo bystander = shoot(view, &hero);
    CHECK(difference(&bystander, &solid, WHOLE) == 0);

    // The head is pale from behind, and has a dark visor in front.
    hero.pose.rotation = (dg_quat){0, 1, 0, 0};
    photo facing = shoot(view, &hero);
    const int middle = WIDTH / 2;
    CHECK_AT_LEAST(solid.at[30][middle][1], 180);
    CHECK_AT_MOST(facing.at[30][middle][1], 80);
}

Test(drawing, an_occluder_fades_by_the_sample_and_shows_what_is_behind_it) {
    dg_sample sample = camera_at((dg_dvec3){0, 0, 0}, 0);
    render_view view = {1, &sample, WHOLE, .subject = 5, .aliased = true};
    render_thing things[] = {
        {1, RENDER_BOX, .pose.position.z = -2, .color = {0, 1, 0, 1}, .body = 70},
        {2, RENDER_BOX, .pose.position.z = -4, .color = {0, 1, 0, 1}, .body = 71},
        {5, RENDER_SPRITE, .pose.position.z = -6, .color = MAGENTA},
    };
    render_frame frame = {.views = &view, .view_count = 1, .things = things, .thing_count = 3};
    const int row = HEIGHT / 2, column = WIDTH / 2;
    double solid = sketch(frame).at[row][column][0];
    sample.occluder_count = 2;
    for (int i = 0; i <= 4; i++) {
        float fade = (float)i / 4;
        sample.occluders[0] = (dg_occluder){70, fade, 1};
        sample.occluders[1] = (dg_occluder){71, 0.5f, 1};
        photo seen = sketch(frame);
        CHECK_NEAR(seen.at[row][column][0], solid + 0.5 * fade * (255 - solid), 4);
    }
}

Test(drawing, the_subject_shows_through_a_wall_only_in_2d_or_when_asked) {
    use_wall(-5);
    dg_sample sample = camera_at((dg_dvec3){0, 0, 0}, 0);
    render_thing hero = {5, RENDER_SPRITE, .pose.position.z = -6, .color = MAGENTA};
    photo deep = shoot((render_view){1, &sample, WHOLE, .subject = 5}, &hero);
    CHECK(magenta_area(&deep) == 0);
    deep = shoot((render_view){2, &sample, WHOLE, .subject = 5, .reveals_subject = true}, &hero);
    CHECK_BETWEEN(magenta_share(&deep, WIDTH / 2, HEIGHT / 2), 0.3, 0.6);
    sample.lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    photo flat = shoot((render_view){1, &sample, WHOLE, .subject = 5}, &hero);
    CHECK_BETWEEN(magenta_share(&flat, WIDTH / 2, HEIGHT / 2), 0.3, 0.6);
}

Test(drawing, lines_are_fainter_behind_a_wall_and_overlays_land_on_their_pixels) {
    use_wall(-5);
    dg_sample sample = camera_at((dg_dvec3){0, 0, 0}, 0);
    render_line lines[] = {{{-2, 1, -4}, {2, 1, -4}, MAGENTA},
                           {{-3, 1.5, -6}, {3, 1.5, -6}, MAGENTA}};
    photo shown = shoot((render_view){1, &sample, WHOLE, .lines = lines, .line_count = 1}, NULL);
    photo hidden =
        shoot((render_view){2, &sample, WHOLE, .lines = lines + 1, .line_count = 1}, NULL);
    int row = (int)(HEIGHT / 2.0 * (1 - 0.25 / tan(DG_PI / 6)));
    CHECK(magenta_share(&shown, WIDTH / 2, row) == 1);
    CHECK_BETWEEN(magenta_share(&hidden, WIDTH / 2, row), 0.1, 0.4);

    render_stroke stroke = {{10, 20.5f}, {30, 20.5f}, MAGENTA};
    photo stroked = sketch((render_frame){.strokes = &stroke, .stroke_count = 1});
    CHECK(magenta_area(&stroked) == 20 && magenta_share(&stroked, 10, 20) == 1);

    render_text odd = {"a\t\xC3\xA9\nb", {5, 5}, 2, MAGENTA}, plain = {"a?"
                                                                       "?"
                                                                       "?\nb",
                                                                       {5, 5},
                                                                       2,
                                                                       MAGENTA};
    photo written = sketch((render_frame){.texts = &odd, .text_count = 1});
    photo expected = sketch((render_frame){.texts = &plain, .text_count = 1});
    CHECK_AT_LEAST(magenta_area(&written), 100);
    CHECK(difference(&written, &expected, WHOLE) == 0);
}

Test(drawing, culls_by_the_view_or_by_another_sample) {
    use_wall(-5);
    dg_sample towards = camera_at((dg_dvec3){0, 0, 0}, 0),
              away = camera_at((dg_dvec3){0, 0, 200}, 3);
    shoot((render_view){1, &towards, .viewport = WHOLE}, NULL);
    CHECK(renderer_triangles_drawn(canvas) == 2);
    shoot((render_view){1, &away, .viewport = WHOLE}, NULL);
    CHECK(renderer_triangles_drawn(canvas) == 0);
    shoot((render_view){1, &towards, WHOLE, .culling = &away}, NULL);
    CHECK(renderer_triangles_drawn(canvas) == 0);
}

static void check_refused(int width, render_view second, const char *cause) {
    dg_sample sample = camera_at((dg_dvec3){0, 0, 0}, 0);
    render_view views[] = {{1, &sample, .viewport = WHOLE}, second};
    failure why;
    CHECK(!renderer_draw(canvas, &(render_frame){width, HEIGHT, views, .view_count = 2}, &why));
    CHECK_CONTAINS(why.message, cause);
}

Test(drawing, names_what_is_wrong_with_a_frame) {
    dg_sample good = camera_at((dg_dvec3){0, 0, 0}, 0), bad = good;
    bad.lens.fov_y = NAN;
    check_refused(0, (render_view){2, &good, .viewport = WHOLE}, "sides must be from 1");
    check_refused(WIDTH, (render_view){2, &good, .viewport = {1, 0, WIDTH, HEIGHT}},
                  "out of the frame");
    check_refused(WIDTH, (render_view){1, &good, .viewport = WHOLE}, "two views have the id 1");
    check_refused(WIDTH, (render_view){2, &bad, .viewport = WHOLE}, "cannot draw view 2");
}
