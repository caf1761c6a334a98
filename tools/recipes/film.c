// Draws the playthrough for the manual: FOLDER/RECIPE-NNNN.png, at 20 frames a second.
#include "recipes/playthrough.h"
#include "render/headless.h"
#include "render/renderer.h"

#include <limits.h>
#include <math.h>

enum { WIDTH = 384, HEIGHT = 216, TICKS_A_PICTURE = 3 };

typedef struct film {
    const char *folder;
    renderer *drawer;
    render_thing things[CAST_SIZE];
    unsigned tick;
    uint8_t pixels[3 * WIDTH * HEIGHT];
} film;

static render_color color_of(const moment *now, uint64_t id) {
    if (id == 0) return (render_color){0.95f, 0.45f, 0.15f, 1};
    if (id <= CAR) return (render_color){0.2f, 0.55f, 0.85f, 1};
    return id == now->enemy ? (render_color){1, 0.15f, 0.2f, 1}
                            : (render_color){0.45f, 0.3f, 0.5f, 1};
}

static void pose_actors(film *self, const moment *now) {
    for (int i = 0; i < CAST_SIZE && !now->is_paused; i++) {
        const dg_target *actor = &now->actors[i];
        render_thing *thing = &self->things[i];
        float step = (float)hypot(actor->position.x - thing->pose.position.x,
                                  actor->position.z - thing->pose.position.z);
        float tall = actor->height / 1.8f, wide = fmaxf(tall, 1);
        *thing = (render_thing){actor->id,
                                i == CAR ? RENDER_VEHICLE : RENDER_CHARACTER,
                                {actor->position, actor->rotation},
                                .size = i == CAR ? (dg_vec3){0} : (dg_vec3){wide, tall, wide},
                                .color = color_of(now, actor->id),
                                .stride = thing->stride + 2.6f * step,
                                .swing = fminf(step * PLAYTHROUGH_RATE / 4, 1)};
    }
}

static bool draw_moment(void *user, const moment *now, failure *why) {
    film *self = user;
    pose_actors(self, now);
    if (self->tick++ % TICKS_A_PICTURE != 0) return true;
    render_view view = {1, &now->shot, .viewport = {0, 0, WIDTH, HEIGHT}};
    render_frame frame = {WIDTH,
                          HEIGHT,
                          &view,
                          1,
                          .things = self->things + now->is_driving,
                          .thing_count = CAST_SIZE - (size_t)now->is_driving};
    if (!renderer_draw(self->drawer, &frame, why)) return false;
    renderer_accept(self->drawer);
    if (!now->recipe) return true;

    renderer_read_color(self->drawer, self->pixels);
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s-%04u.png", self->folder, now->recipe, self->tick);
    output file = {0};
    bool ok = output_open(&file, path, why) && png_write(&file, self->pixels, WIDTH, HEIGHT, why);
    output_close(&file, 1);
    return ok;
}

int main(int argc, char **argv) {
    static film self;
    failure why;
    headless context = {0};
    level village = {0};
    self.folder = argv[argc - 1];
    bool ok = (argc == 2 || fail(&why, "usage: dollygrip-film FOLDER")) &&
              headless_open(&context, &why) && renderer_create(&self.drawer, &why) &&
              village_level(&village, &why) && renderer_set_level(self.drawer, &village, &why) &&
              play_through(draw_moment, &self, &why);
    if (!ok) fprintf(stderr, "%s\n", why.message);
    level_free(&village);
    renderer_destroy(self.drawer);
    headless_close(&context);
    return !ok;
}
