#include "play/stage.h"

#include "play/geometry.h"

/// Above the ids of the level's own bodies.
bool stage_add_blocks(stage *to, const block *blocks, size_t count, failure *why) {
    if (count > STAGE_MAX_BLOCKS - to->block_count)
        return fail(why, "a scene holds at most %d blocks", STAGE_MAX_BLOCKS);
    for (size_t i = 0; i < count; i++) to->blocks[to->block_count++] = blocks[i];
    return true;
}

void stage_add_extra(stage *to, dg_dvec3 home) {
    if (to->extra_count < STAGE_MAX_EXTRAS) to->extras[to->extra_count++] = home;
}

bool stage_add_quad(stage *to, const dg_dvec3 corners[4], failure *why) {
    return level_add(&to->level, &(level_triangle){{corners[0], corners[1], corners[2]}}, why) &&
           level_add(&to->level, &(level_triangle){{corners[0], corners[2], corners[3]}}, why);
}

static bool make_solid(stage *self, failure *why) {
    self->world = self->cave.world;
    if (!self->world && !level_create_world(&self->level, &self->world, why)) return false;
    self->bounds = level_box(&self->level);
    for (size_t i = 0; i < self->block_count; i++) {
        const box *shape = &self->blocks[i].shape;
        dg_dvec3 centre = box_centre(shape), half = scaled(box_size(shape), 0.5);
        dg_body solid = {.id = FIRST_BLOCK_ID + i, .pose.position = centre, .layers = BLOCK_LAYER};
        dg_vec3 half_size = narrowed(half);
        dg_error error;
        if (dg_world_add_box(self->world, &solid, &half_size, &error) != DG_OK)
            return fail(why, "%s", error.message);
        box_include(&self->bounds, moved(centre, half, -1));
        box_include(&self->bounds, moved(centre, half, 1));
    }
    return true;
}

// Someone to lock on to and to frame in a group: ahead of the player, if there is ground there.
static void add_companion(stage *self) {
    dg_dvec3 ahead = moved(self->start.feet, forward_at(self->start.yaw), 4);
    dg_query down = {.from = raised(ahead, 1.5), .to = raised(ahead, -2)};
    dg_hit ground = {0};
    bool has_ground = dg_world_segment(self->world, &down, &ground) == DG_QUERY_HIT;
    stage_add_extra(self, has_ground ? ground.point : self->start.feet);
}

static bool load(stage *self, const level_choice *source, failure *why) {
    if (!level_choice_load(source, &self->level, why) || !chart_open(&self->chart, source, why))
        return false;
    failure cause;
    if (!make_solid(self, &cause)) return fail(why, "%s: %s", source->path, cause.message);
    self->start = spawn_find(&self->level, self->world);
    if (!self->start.flies) add_companion(self);
    return true;
}

bool stage_open(stage *out, const scene *plan, const level_choice *source, failure *why) {
    *out = (stage){0};
    bool ok = plan->build ? plan->build(out, why) && make_solid(out, why) : load(out, source, why);
    if (!ok) stage_close(out);
    return ok;
}

void stage_close(stage *unwanted) {
    if (!stage_is_cave(unwanted)) dg_world_destroy(unwanted->world);
    chart_close(&unwanted->chart);
    cave_free(&unwanted->cave);
    cave_sight_close(&unwanted->sight);
    level_free(&unwanted->level);
    *unwanted = (stage){0};
}
