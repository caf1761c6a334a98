#include "canvas.h"

#include "course/course.h"
#include "render/headless.h"

#include <stdlib.h>

renderer *canvas;
static headless context;
static failure why;
static dg_vec2 motions[HEIGHT][WIDTH];

void canvas_open(void) {
    cr_assert(headless_open(&context, &why) && renderer_create(&canvas, &why), "%s", why.message);
}

void canvas_close(void) {
    renderer_destroy(canvas);
    headless_close(&context);
}

void use_course(dg_dvec3 offset) {
    level course;
    CHECK(course_level(&course, &why));
    for (size_t i = 0; i < 3 * course.triangle_count; i++) {
        dg_dvec3 *corner = &course.triangles[i / 3].corners[i % 3];
        *corner = (dg_dvec3){corner->x + offset.x, corner->y + offset.y, corner->z + offset.z};
    }
    CHECK(renderer_set_level(canvas, &course, &why));
    level_free(&course);
}

void use_wall(double z) {
    level_triangle halves[] = {{{{-100, -100, z}, {100, -100, z}, {100, 100, z}}},
                               {{{-100, -100, z}, {100, 100, z}, {-100, 100, z}}}};
    CHECK(renderer_set_level(canvas, &(level){.triangles = halves, .triangle_count = 2}, &why));
}

dg_sample camera_at(dg_dvec3 position, float yaw) {
    return (dg_sample){.position = position,
                       .rotation = {0, sinf(yaw / 2), 0, cosf(yaw / 2)},
                       .lens = {DG_PROJECTION_PERSPECTIVE, dg_radians(60), 6, 0.1f, 100},
                       .viewport = WHOLE};
}

photo sketch(render_frame frame) {
    frame.width = WIDTH;
    frame.height = HEIGHT;
    if (!renderer_draw(canvas, &frame, &why)) cr_assert_fail("%s", why.message);
    photo taken;
    renderer_read_color(canvas, (uint8_t *)taken.at);
    return taken;
}

photo shoot(render_view view, const render_thing *thing) {
    photo taken = sketch((render_frame){
        .views = &view, .view_count = 1, .things = thing, .thing_count = thing ? 1 : 0});
    renderer_accept(canvas);
    return taken;
}

double magenta_share(const photo *in, int x, int y) {
    const uint8_t *pixel = in->at[y][x];
    return fmax(fmin(pixel[0], pixel[2]) - pixel[1], 0) / 255;
}

double magenta_area(const photo *in) {
    double area = 0;
    for (int i = 0; i < PIXEL_COUNT; i++) area += magenta_share(in, i % WIDTH, i / WIDTH);
    return area;
}

double difference(const photo *a, const photo *b, dg_viewport within) {
    double sum = 0;
    for (int y = (int)within.y; y < (int)(within.y + within.height); y++)
        for (int x = (int)within.x; x < (int)(within.x + within.width); x++)
            for (int k = 0; k < 3; k++) sum += abs(a->at[y][x][k] - b->at[y][x][k]);
    return sum / (3.0 * within.width * within.height);
}

dg_vec2 motion_at(uint64_t view_id, int x, int y) {
    CHECK(renderer_read_motion(canvas, view_id, (dg_vec2 *)motions));
    return motions[y][x];
}

double largest_motion(uint64_t view_id) {
    CHECK(renderer_read_motion(canvas, view_id, (dg_vec2 *)motions));
    double largest = 0;
    for (int i = 0; i < PIXEL_COUNT; i++) {
        dg_vec2 motion = motions[i / WIDTH][i % WIDTH];
        CHECK(isfinite(motion.x) && isfinite(motion.y));
        largest = fmax(largest, hypotf(motion.x, motion.y));
    }
    return largest;
}
