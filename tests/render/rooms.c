#include "rooms.h"

#include <string.h>

static vec3 corner_of(const box *of, int axis, int side, int u, int v) {
    int bits[3];
    bits[axis] = side;
    bits[(axis + 1) % 3] = side != of->is_solid ? v : u;
    bits[(axis + 2) % 3] = side != of->is_solid ? u : v;
    return (vec3){bits[0] ? of->high.x : of->low.x, bits[1] ? of->high.y : of->low.y,
                  bits[2] ? of->high.z : of->low.z};
}

void use_boxes(const box *boxes, size_t count) {
    level_triangle triangles[12 * MAX_BOXES];
    render_surface surfaces[12 * MAX_BOXES];
    for (size_t i = 0; i < 12 * count; i++) {
        const box *each = &boxes[i / 12];
        int axis = (int)(i % 12 / 4), side = (int)(i % 4 / 2), half = (int)(i % 2);
        triangles[i] = (level_triangle){{corner_of(each, axis, side, 0, 0),
                                         corner_of(each, axis, side, 1, half),
                                         corner_of(each, axis, side, !half, 1)}};
        surfaces[i] = (render_surface){each->cell, each->kind, {0.5f, 0.5f, 0.4f, 1}};
    }
    failure why;
    level made = {.triangles = triangles, .triangle_count = 12 * count};
    CHECK(renderer_set_cells(canvas, &made, surfaces, &why));
}

bool box_holds(const box *tested, vec3 point, double margin) {
    vec3 gap = vec3_max(vec3_sub(tested->low, point), vec3_sub(point, tested->high));
    return fmax(gap.x, fmax(gap.y, gap.z)) < margin;
}

void scene_init(scene *out) {
    static const uint64_t known[] = {ROOM};
    *out = (scene){
        .sample = camera_at(xyz(0.8, 1.5, 4), 0),
        .perceived = {{0, 1.65, 0},
                      {0, 0, -1},
                      dg_radians(200),
                      100,
                      .known_cells = known,
                      .known_cell_count = 1},
        .things = {{HERO, RENDER_CHARACTER, .color = {0, 0.4f, 1, 1}}},
        .thing_count = 1,
        .view = {.sample = &out->sample,
                 .viewport = WHOLE,
                 .subject = HERO,
                 .aliased = true,
                 .perceived = &out->perceived,
                 .face_size = 128},
    };
    out->sample.cutaway.aperture = (dg_aperture){1,
                                                 out->sample.position,
                                                 {0, 0.9, 0},
                                                 1.3f,
                                                 2.3f,
                                                 .floor_point = {0, 0.05, 0},
                                                 .far_point = {0, 0, -0.1},
                                                 .floor_normal = {0, 1, 0},
                                                 .far_normal = {0, 0, -1},
                                                 .fillet = 0.6f};
    out->sample.cutaway.window = (dg_window){{0, 0.7, 0},
                                             {0, 1.5, 0},
                                             0.8f,
                                             0.12f,
                                             .body_radius = 0.42f,
                                             .immersion = 1,
                                             .immersed_radius = 1e9f};
}

void scene_add_enemy(scene *to, vec3 position) {
    to->things[1] =
        (render_thing){ENEMY, RENDER_SPHERE, .pose.position = position, .color = MAGENTA};
    to->thing_count = 2;
    to->enemy = (dg_percept){ENEMY, DG_PERCEIVED_BY_SIGHT, .grant = DG_GRANT_BODY};
    to->perceived.percepts = &to->enemy;
    to->perceived.percept_count = 1;
}

photo scene_shoot(const scene *from) {
    photo taken = sketch((render_frame){.views = &from->view,
                                        .view_count = 1,
                                        .things = from->things,
                                        .thing_count = from->thing_count});
    renderer_accept(canvas);
    return taken;
}

shown what_is_shown(void) {
    shown read;
    CHECK(renderer_read_shown(canvas, 0, (uint8_t *)read.at));
    return read;
}

int count_shown(const shown *in, int what) {
    int count = 0;
    for (int i = 0; i < PIXEL_COUNT; i++) count += (in->at[i / WIDTH][i % WIDTH] & what) != 0;
    return count;
}

int differing_pixels(const photo *a, const photo *b) {
    if (memcmp(a, b, sizeof *a) == 0) return 0;
    int count = 0;
    for (int i = 0; i < PIXEL_COUNT; i++)
        count += memcmp(a->at[i / WIDTH][i % WIDTH], b->at[i / WIDTH][i % WIDTH], 3) != 0;
    return count;
}
