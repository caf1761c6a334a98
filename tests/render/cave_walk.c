#include "cave_walk.h"

#include "render/cave.h"

#include <stdlib.h>

/// Ticks for which an orbit is held, so that the aperture is fully open.
#define SETTLING_MOMENTS 12

static failure why;

cave_walk *cave_walk_open(cave_options options) {
    cave_walk *made = calloc(1, sizeof *made);
    dg_rig_def rig = dg_rig_preset(DG_PRESET_CUTAWAY, NULL);
    cr_assert(made && cave_run_open(&made->run, &options, &rig, &why) &&
                  renderer_create(&made->drawer, &why) &&
                  renderer_set_cave(made->drawer, &made->run.cave, &why),
              "%s", why.message);
    made->run.viewport = WHOLE;
    made->view = (render_view){.sample = &made->run.sample,
                               .viewport = WHOLE,
                               .face_size = 96,
                               .perceived = dg_perception_result(made->run.sight.perception)};
    return made;
}

void cave_walk_close(cave_walk *unwanted) {
    renderer_destroy(unwanted->drawer);
    cave_run_close(&unwanted->run);
    free(unwanted);
}

static void place_things(cave_walk *self) {
    const cave_run *run = &self->run;
    self->things[0] = (render_thing){0,
                                     RENDER_CHARACTER,
                                     {run->now.row.position, cave_rotation(run->now.facing)},
                                     .color = {0, 0.4f, 1, 1}};
    self->thing_count = 1;
    for (size_t i = 0; i < run->sight.entity_count && !self->draws_player_alone; i++) {
        const cave_entity *each = &run->sight.entities[i];
        self->things[self->thing_count++] =
            (render_thing){each->id,
                           RENDER_CHARACTER,
                           {each->feet, cave_rotation(each->yaw)},
                           .color = {each->color.x, each->color.y, each->color.z, 1}};
    }
}

bool cave_walk_step(cave_walk *self) {
    read_result result = cave_run_step(&self->run, &why);
    if (result == READ_FAILED) cr_assert_fail("%s", why.message);
    place_things(self);
    return result == READ_ROW;
}

void cave_walk_orbit(cave_walk *self, cave_feature feature, double yaw, double pitch) {
    cave_tick held = self->run.route.ticks[self->run.route.at[feature]];
    held.row.yaw = yaw;
    held.row.pitch = pitch;
    held.row.dt = 1.0 / 60;
    for (int i = 0; i < SETTLING_MOMENTS; i++) {
        held.row.cut = i == 0;
        if (!cave_run_play(&self->run, &held, &why)) cr_assert_fail("%s", why.message);
    }
    place_things(self);
}

void cave_walk_draw(cave_walk *self) {
    if (self->drawn_wall_is_destroyed != self->run.cave.wall_is_destroyed)
        CHECK(renderer_set_cave(self->drawer, &self->run.cave, &why));
    self->drawn_wall_is_destroyed = self->run.cave.wall_is_destroyed;
    render_frame frame = {
        (int)self->view.viewport.width, (int)self->view.viewport.height, &self->view, 1,
        .things = self->things,         .thing_count = self->thing_count};
    if (!renderer_draw(self->drawer, &frame, &why)) cr_assert_fail("%s", why.message);
    renderer_accept(self->drawer);
}

photo cave_walk_shoot(cave_walk *self) {
    cave_walk_draw(self);
    photo taken;
    renderer_read_color(self->drawer, (uint8_t *)taken.at);
    return taken;
}

bool wants_every_frame(void) { return getenv("DG_EVERY_FRAME") != NULL; }
