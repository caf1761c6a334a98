// A frame of the reference renderer with the cutaway's aperture open, against the same moment under
// a boom.
#include "bench.h"
#include "render/headless.h"
#include "render/renderer.h"

enum { FRAME_WIDTH = 640, FRAME_HEIGHT = 360, FRAMES_TRIED = 60 };

typedef struct drawn_camera {
    dg_rig_def rig;
    dg_director *director;
    dg_sample sample;
    double ns;
} drawn_camera;

static void follow_row(drawn_camera *camera, const bench_level *v, const route_row *row) {
    dg_aim aim = route_aim(row, &camera->rig);
    dg_frame frame = {row->dt,
                      .cut = row->cut,
                      .viewport = {0, 0, FRAME_WIDTH, FRAME_HEIGHT},
                      .aim = &aim,
                      .scene = dg_world_scene(v->world),
                      .targets = &(dg_target){.position = row->position},
                      .target_count = 1};
    require(!dg_director_update(camera->director, &frame, &camera->sample),
            &(failure){"an update for drawing failed"});
}

// Reading the picture back waits for it.
static double time_frame(renderer *drawer, uint64_t id, const dg_sample *sample, dg_dvec3 feet) {
    static uint8_t pixels[3 * FRAME_WIDTH * FRAME_HEIGHT];
    render_view view = {id, sample, .viewport = sample->viewport};
    render_thing hero = {.pose.position = feet, .color = {1, 0.5f, 0, 1}};
    render_frame frame = {FRAME_WIDTH, FRAME_HEIGHT, &view, 1, &hero, .thing_count = 1};
    failure why;
    double start = clock_ns();
    require(renderer_draw(drawer, &frame, &why), &why);
    renderer_read_color(drawer, pixels);
    renderer_accept(drawer);
    return clock_ns() - start;
}

static void load_level(renderer *drawer, const bench_level *v) {
    level made = {0};
    failure why;
    for (size_t i = 0; i < v->triangle_count; i++) {
        level_triangle triangle;
        for (size_t k = 0; k < 3; k++) {
            dg_vec3 corner = v->vertices[3 * i + k];
            triangle.corners[k] = (dg_dvec3){corner.x, corner.y, corner.z};
        }
        require(level_add(&made, &triangle, &why), &why);
    }
    require(renderer_set_level(drawer, &made, &why), &why);
    level_free(&made);
}

static double cost_of_cut(renderer *drawer, const bench_level *v) {
    drawn_camera cameras[] = {{.rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL)},
                              {.rig = dg_rig_preset(DG_PRESET_CUTAWAY, NULL)}};
    for (int i = 0; i < 2; i++)
        require(!dg_director_create(&cameras[i].director, &cameras[i].rig, NULL, NULL),
                &(failure){"a director for drawing could not be made"});
    // The first frames build the shaders.
    int unwarmed = 2;
    for (size_t row = 0; row < v->row_count; row++) {
        for (int i = 0; i < 2; i++) follow_row(&cameras[i], v, &v->rows[row]);
        size_t phase = row % (v->row_count / FRAMES_TRIED + 2);
        if (phase > 1 || cameras[1].sample.cutaway.aperture.openness == 0) continue;
        // The first of two rows only starts a history for the second.
        for (uint64_t i = 0; i < 2; i++) {
            cameras[i].sample.discontinuity = row - phase;
            double ns = time_frame(drawer, i, &cameras[i].sample, v->rows[row].position);
            cameras[i].ns += (double)phase * ns;
        }
        if (unwarmed-- > 0) cameras[0].ns = cameras[1].ns = 0;
    }
    for (int i = 0; i < 2; i++) dg_director_destroy(cameras[i].director);
    return cameras[0].ns > 0 ? cameras[1].ns / cameras[0].ns : 1;
}

void measure_drawing(FILE *json, const bench_level *levels, size_t count) {
    headless context = {0};
    renderer *drawer = NULL;
    failure why;
    require(headless_open(&context, &why) && renderer_create(&drawer, &why), &why);
    printf("\na drawn frame with the aperture open\n");
    for (const bench_level *v = levels; v < levels + count; v++) {
        char key[sizeof v->name + 16];
        snprintf(key, sizeof key, "cut_frame_%s", v->name);
        load_level(drawer, v);
        report(json, (figure){key, v->name, "frames", cost_of_cut(drawer, v), AT_MOST, 1.5});
    }
    renderer_destroy(drawer);
    headless_close(&context);
}
