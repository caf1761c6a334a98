#include "cave/run.h"

bool cave_run_open(cave_run *out, const cave_options *options, const dg_rig_def *rig,
                   failure *why) {
    *out = (cave_run){.viewport = {.width = 640, .height = 360}};
    if (!cave_create(&out->cave, options, why) || !cave_route_create(&out->route, why) ||
        !cave_sight_open(&out->sight, why))
        return false;
    if (!rig) return true;
    out->rig = *rig;
    dg_error error;
    return dg_director_create(&out->director, rig, NULL, &error) == DG_OK ||
           fail(why, "%s", error.message);
}

void cave_run_close(cave_run *unwanted) {
    dg_director_destroy(unwanted->director);
    cave_sight_close(&unwanted->sight);
    cave_route_free(&unwanted->route);
    cave_free(&unwanted->cave);
}

bool cave_run_advance(cave_run *self, const cave_tick *to, failure *why) {
    self->now = *to;
    const route_row *row = &self->now.row;
    if (self->now.wall_is_destroyed && !cave_destroy_wall(&self->cave, why)) return false;
    self->sight.entity_count = cave_entities(&self->cave, row->t, self->sight.entities);
    dg_pose body = {row->position, cave_rotation(self->now.facing)};
    return cave_sight_update(&self->sight, &self->cave, body, row->dt, why);
}

void cave_run_fill(const cave_run *self, dg_frame *frame) {
    frame->scene = dg_world_scene(self->cave.world);
    frame->affordances = self->cave.affordances;
    frame->perceived = dg_perception_result(self->sight.perception);
}

/// Advances to a tick, and builds the whole `frame` for the run's rig.
static bool prepare_frame(cave_run *self, const cave_tick *to, failure *why) {
    drive_setting setting = {
        .rig = &self->rig, .viewport = self->viewport, .scene = dg_world_scene(self->cave.world)};
    if (!cave_run_advance(self, to, why) ||
        !driver_step(&self->game, &self->now.row, &setting, &self->frame, why))
        return false;
    cave_run_fill(self, &self->frame);
    return true;
}

bool cave_run_play(cave_run *self, const cave_tick *played, failure *why) {
    if (!prepare_frame(self, played, why)) return false;
    if (self->now.row.cut) (void)dg_director_cut(self->director);
    return dg_director_update(self->director, &self->frame, &self->sample) == DG_OK ||
           fail(why, "at %.2f s: %s", self->now.row.t, dg_director_error(self->director));
}

read_result cave_run_step(cave_run *self, failure *why) {
    if (self->next >= self->route.count) return READ_END;
    return cave_run_play(self, &self->route.ticks[self->next++], why) ? READ_ROW : READ_FAILED;
}

bool cave_run_visit(cave_run *self, cave_feature feature, size_t lead, failure *why) {
    size_t last = self->route.at[feature];
    self->next = last > lead ? last - lead : 0;
    cave_tick first = self->route.ticks[self->next++];
    first.row.cut = true;
    bool ok = cave_run_play(self, &first, why);
    while (ok && self->next <= last) ok = cave_run_step(self, why) == READ_ROW;
    return ok;
}
