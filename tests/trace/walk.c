#include "walk.h"

playground *walled_playground(void) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    add_box(p, xyz(-20, -5, 2), xyz(20, 10, 3));
    return p;
}

walk walk_in(playground *p, const dg_trace_config *config) {
    walk w = {.p = p};
    CHECK_OK(dg_trace_create(&w.trace, director_of(p), config, NULL));
    return w;
}

void walk_on(const walk *w, int frames) {
    for (int i = 0; i < frames; i++) {
        w->p->aim.yaw += 0.02;
        w->p->hero.position.x += 0.01;
        play_frame(w->p, TICK);
    }
}

tape walk_end(walk *w) {
    playground_free(w->p);
    tape saved = tape_saved_from(w->trace);
    dg_trace_destroy(w->trace);
    return saved;
}

dg_trace_stats stats_of(const walk *w) {
    dg_trace_stats stats = {0};
    CHECK_OK(dg_trace_get_stats(w->trace, &stats));
    return stats;
}

dg_trace_frame frame_at(dg_trace_reader *reader, uint64_t index) {
    dg_trace_frame frame = {0};
    CHECK_OK(dg_trace_reader_read(reader, index, &frame));
    return frame;
}

tape eventful_walk(void) {
    const dg_path_point points[] = {{.position = {-3, 2, -4}}, {.position = {3, 2, -4}}};
    const dg_planar_room room = {.rect = {{-9, -9}, {9, 9}}};
    const uint64_t own_body = 77;
    dg_path *path = NULL;
    CHECK_OK(dg_path_create(
        &path, &(dg_path_def){.name = "line", .points = points, .point_count = 2}, NULL, NULL));
    walk w = walk_in(walled_playground(), NULL);
    playground *p = w.p;
    p->hero.ignore = &own_body;
    p->frame.paths = (const dg_path *const *)&path;
    p->frame.rooms = &room;
    p->hero.ignore_count = p->frame.path_count = p->frame.room_count = 1;
    walk_on(&w, 1);

    dg_rig_def rail = p->rig;
    rail.recipe = DG_RECIPE_RAIL;
    CHECK_OK(dg_rig_set_string(&rail, "rail.path", "line", NULL));
    dg_request request = {.rig = add_rig(p, "dolly", rail), .priority = 5, .owner = 9};
    CHECK_OK(dg_director_acquire(p->director, &request, &(dg_token){0}));
    dg_impulse hit = dg_impulse_preset(DG_IMPULSE_HIT, 1, NULL);
    CHECK_OK(dg_director_add_impulse(p->director, &hit));
    walk_on(&w, 2);
    CHECK_STATUS(try_frame(p, NAN), DG_ERROR_ARGUMENT);
    CHECK_OK(dg_director_replace_world(p->director));
    walk_on(&w, 2);
    dg_path_destroy(path);
    return walk_end(&w);
}
