#include "strategy/table.h"

#include <stdlib.h>

table *table_new(dg_preset preset) {
    table *t = calloc(1, sizeof *t);
    if (!t) abort();
    *t = (table){
        playground_new(preset), dg_strategy_default(NULL), dg_viewer_default(NULL), {960, 540}};
    t->p->frame.strategy = &t->map;
    t->p->frame.viewer = &t->viewer;
    t->p->frame.target_count = 0;
    return t;
}

void table_free(table *t) {
    playground_free(t->p);
    free(t);
}

void add_floor(table *t) { add_slope(t, 0); }

void add_slope(table *t, double angle) {
    quat tilt = dg_quat_about(VEC3_RIGHT, angle);
    add_block(t->p, (block){quat_rotate(tilt, xyz(0, -1, 0)), {500, 1, 500}, tilt, 1});
}

void map_step(table *t, dg_strategy_input input, double dt) {
    input.cursor = dg_cursor_over(&t->p->sample, t->pixel);
    input.scene = t->p->frame.scene;
    CHECK_OK(dg_strategy_apply(&t->map, &input, dt));
    play_frame(t->p, dt);
}

void map_play(table *t, dg_strategy_input input, double seconds) {
    for (long frames = lround(seconds / TICK); frames > 0; frames--) map_step(t, input, TICK);
}

void viewer_step(table *t, dg_viewer_input input, double dt) {
    input.cursor = dg_cursor_over(&t->p->sample, t->pixel);
    input.scene = t->p->frame.scene;
    CHECK_OK(dg_viewer_apply(&t->viewer, &input, dt));
    play_frame(t->p, dt);
}

void viewer_play(table *t, dg_viewer_input input, double seconds) {
    for (long frames = lround(seconds / TICK); frames > 0; frames--) viewer_step(t, input, TICK);
}

vec3 seen_at(const table *t, dg_vec2 pixel) {
    const dg_sample *sample = &t->p->sample;
    dg_pose pose = dg_sample_pose(sample);
    dg_ray ray;
    CHECK_OK(dg_pick(&pose, &sample->lens, &sample->viewport, NULL, &pixel, &ray));
    vec3 direction = vec3_widen(ray.direction);
    dg_query query = {.from = ray.origin, .to = vec3_along(ray.origin, direction, 500)};
    dg_hit hit = {0};
    if (dg_world_segment(t->p->world, &query, &hit) == DG_QUERY_HIT) return hit.point;
    return vec3_along(ray.origin, direction, -ray.origin.y / direction.y);
}

vec3 seen_at_centre(const table *t) { return seen_at(t, (dg_vec2){960, 540}); }

double pixels_off(const table *t, vec3 point) {
    dg_vec2 pixel = on_screen(&t->p->sample, point).pixel;
    return hypot((double)pixel.x - t->pixel.x, (double)pixel.y - t->pixel.y);
}
