// The rasteriser is the oracle for world-to-screen and picking.
#include "canvas.h"

#include <dollygrip/view.h>

CANVAS_SUITE(projection);

enum { LENS_COUNT = 4, DEPTH_COUNT = 3, SETTLING_FRAMES = 8 };

static const dg_viewport INSET = {22, 9, 130, 80};
static const dg_dvec3 POINT = {0.83, 2.37, -1.1};

typedef struct setup {
    dg_sample sample;
    render_view view;
    dg_view oracle;
} setup;

/// A camera that is turned and rolled, with each kind of lens and then a shifted one.
static void set_up(setup *out, int index) {
    int lens = index % LENS_COUNT;
    out->sample = camera_at((dg_dvec3){0.4, 1.2, 4}, 0);
    out->sample.rotation = (dg_quat){0.05f, 0.1f, 0.15f, 0.9823f};
    out->sample.lens.projection = lens % 3;
    out->sample.viewport = INSET;
    dg_vec2 shift = lens == 3 ? (dg_vec2){0.2f, 0.1f} : (dg_vec2){0, 0};
    out->view = (render_view){(uint64_t)index, &out->sample, INSET, .shift = shift,
                              .depth = (render_depth)(index / LENS_COUNT)};
    CHECK_OK(dg_view_init(&out->oracle, &out->sample, &(dg_view_options){.shift = shift}));
}

/// The middle of a square that is drawn around POINT, facing the camera.
static dg_vec2 where_drawn(const setup *with) {
    render_thing marker = {
        1, RENDER_SPRITE, {POINT, with->sample.rotation}, {0.6f, 0.6f, 1}, .color = MAGENTA};
    photo taken;
    for (int i = 0; i < SETTLING_FRAMES; i++) taken = shoot(with->view, &marker);
    double x = 0, y = 0, area = magenta_area(&taken);
    CHECK_AT_LEAST(area, 40);
    for (int row = 0; row < HEIGHT; row++) {
        for (int column = 0; column < WIDTH; column++) {
            x += magenta_share(&taken, column, row) * (column + 0.5);
            y += magenta_share(&taken, column, row) * (row + 0.5);
        }
    }
    return (dg_vec2){(float)(x / area), (float)(y / area)};
}

static vec3 of_point(dg_dvec3 point) { return xyz(point.x, point.y, point.z); }
static vec3 of_vector(dg_vec3 vector) { return xyz(vector.x, vector.y, vector.z); }

Test(projection, a_point_is_drawn_where_it_projects_and_that_pixel_picks_it) {
    use_wall(-5);
    for (int i = 0; i < LENS_COUNT * DEPTH_COUNT; i++) {
        setup with;
        set_up(&with, i);
        dg_vec2 drawn = where_drawn(&with);
        dg_screen_point expected;
        CHECK_OK(dg_view_project(&with.oracle, &POINT, &expected));
        CHECK_AT_MOST(hypotf(drawn.x - expected.pixel.x, drawn.y - expected.pixel.y), 0.5);

        dg_ray ray;
        CHECK_OK(dg_view_pick(&with.oracle, &drawn, &ray));
        vec3 to_point = vec3_sub(of_point(POINT), of_point(ray.origin));
        double miss = vec3_length(vec3_cross(to_point, of_vector(ray.direction)));
        const dg_lens *lens = &with.sample.lens;
        double shown = lens->projection == DG_PROJECTION_ORTHOGRAPHIC
                           ? lens->height
                           : 2 * expected.depth * tanf(lens->fov_y / 2);
        CHECK_AT_MOST(miss, 0.5 * shown / INSET.height);
    }
}

static double conventional_depth(const dg_lens *lens, double ahead) {
    double near_clip = lens->near_clip, far_clip = lens->far_clip;
    if (lens->projection == DG_PROJECTION_INFINITE) return 1 - near_clip / ahead;
    double share = (ahead - near_clip) / (far_clip - near_clip);
    return lens->projection == DG_PROJECTION_ORTHOGRAPHIC ? share : share * far_clip / ahead;
}

Test(projection, depth_follows_its_convention_and_hides_what_is_behind) {
    use_wall(-5);
    render_thing behind = {1, RENDER_SPRITE, .pose.position.z = -5.5, .color = MAGENTA};
    for (int i = 0; i < 3 * DEPTH_COUNT; i++) {
        dg_sample sample = camera_at((dg_dvec3){0, 0, 0}, 0);
        sample.lens.projection = i % 3;
        render_view view = {1, &sample, WHOLE, .depth = (render_depth)(i / 3)};
        photo taken = shoot(view, &behind);
        CHECK(magenta_area(&taken) == 0);

        static float depths[PIXEL_COUNT];
        CHECK(renderer_read_depth(canvas, 1, depths));
        double expected = conventional_depth(&sample.lens, 5);
        CHECK_NEAR(depths[PIXEL_COUNT / 2 + WIDTH / 2],
                   view.depth == RENDER_DEPTH_REVERSED ? 1 - expected : expected, 1e-5);
    }
}

static photo course_from(double offset, const dg_dvec3 *origin) {
    use_course((dg_dvec3){offset, offset, -offset});
    dg_sample sample = camera_at((dg_dvec3){offset + 0.37, offset + 1.61, 3.29 - offset}, -0.2f);
    render_thing hero = {.pose.position = {offset + 0.71, offset, 0.43 - offset}, .color = MAGENTA};
    render_view view = {1, &sample, WHOLE, .origin = origin};
    shoot(view, &hero);
    return shoot(view, &hero);
}

Test(projection, the_picture_ten_thousand_kilometres_away_is_the_same) {
    photo home = course_from(0, NULL), away = course_from(1e7, NULL);
    CHECK_AT_MOST(difference(&home, &away, WHOLE), 0.02);

    // The comparison can tell: an origin left only 900 km behind spoils the picture.
    photo spoilt = course_from(9e5, &(dg_dvec3){0, 0, 0});
    CHECK_AT_LEAST(difference(&home, &spoilt, WHOLE), 0.5);
}
