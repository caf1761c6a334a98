// A dissolve from a third-person view to an orthographic map. Each picture has a director and a
// history of its own, so both stay live and out of walls while they are mixed.
#include <dollygrip/dollygrip.h>
#include <stdio.h>
#include <stdlib.h>

enum { RATE = 60, START = RATE, LENGTH = RATE / 2 };

typedef struct layer {
    dg_director *director;
    dg_sample sample;
    dg_history history;
    int rejections;
} layer;

static void must(dg_status status) {
    if (status == DG_OK) return;
    fprintf(stderr, "%s\n", dg_status_name(status));
    exit(1);
}

static layer open_layer(dg_preset preset, uint64_t view_id) {
    layer opened = {0};
    dg_rig_def rig = dg_rig_preset(preset, NULL);
    dg_director_config config = dg_director_config_default();
    config.view_id = view_id;
    must(dg_director_create(&opened.director, &rig, &config, NULL));
    return opened;
}

static void draw_layer(layer *self, const dg_frame *frame) {
    dg_view view;
    dg_previous_view previous;
    must(dg_director_update(self->director, frame, &self->sample));
    must(dg_view_init(&view, &self->sample, NULL));
    must(dg_history_compare(&self->history, &view, &previous));
    self->rejections += previous.rejection != DG_REJECTION_NONE;
    // Draw the view into this layer's own image.
    must(dg_history_commit(&self->history, &view));
}

int main(void) {
    dg_world *level = NULL;
    must(dg_world_create(&level, NULL, NULL));
    dg_body wall = {.id = 1, .pose.position = {0, 0, 1.5}};
    must(dg_world_add_plane(level, &wall, &(dg_vec3){0, 0, -1}, NULL));

    layer leaving = open_layer(DG_PRESET_THIRD_PERSON, 1);
    layer coming = open_layer(DG_PRESET_TOP_DOWN, 2);
    dg_target hero = {0};
    dg_frame frame = {.dt = 1.0 / RATE, .viewport = {.width = 1280, .height = 720}};
    frame.scene = dg_world_scene(level);
    frame.targets = &hero;
    frame.target_count = 1;

    for (int tick = 0; tick < 2 * RATE; tick++) {
        hero.position.x = 2.0 * tick / RATE; // along the wall
        double share = (double)(tick - START) / LENGTH;
        if (share < 1) draw_layer(&leaving, &frame);
        if (share > 0) draw_layer(&coming, &frame);
        // Show the coming image over the leaving one, with an opacity of `share`.
        if (tick == START + LENGTH / 2)
            printf("halfway, the old eye is at x = %.1f, z = %.1f\n", leaving.sample.position.x,
                   leaving.sample.position.z);
    }
    printf("frames with no history: %d and %d\n", leaving.rejections, coming.rejections);
    dg_director_destroy(leaving.director);
    dg_director_destroy(coming.director);
    dg_world_destroy(level);
    return 0;
}
