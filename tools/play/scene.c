// The list of scenes, and building one: its level, blocks and collision world.
#include "play/scene.h"
#include "play/geometry.h"

#include <string.h>

static const scene_def *const SCENES[] = {
    &COURSE_SCENE, &PLATFORMER_SCENE, &TOP_DOWN_SCENE, &STRATEGY_SCENE,
    &CHASE_SCENE,  &RAIL_SCENE,       &CAVE_SCENE,
};

const scene_def LEVEL_SCENE = {.name = "level", .hint = "Walk, jump and fly through your level."};

const scene_def *scene_at(size_t index) {
    return index < sizeof SCENES / sizeof(const scene_def *) ? SCENES[index] : NULL;
}

bool scene_find(const char *name, const scene_def **out, failure *why) {
    char names[256] = "";
    for (size_t i = 0; (*out = scene_at(i)) != NULL; i++) {
        if (strcmp((*out)->name, name) == 0) return true;
        size_t length = strlen(names);
        snprintf(names + length, sizeof names - length, "%s%s", i ? ", " : "", (*out)->name);
    }
    return fail(why, "--scene: there is no scene \"%s\"; there are %s", name, names);
}

bool scene_add_blocks(play_scene *to, const block *blocks, size_t count, failure *why) {
    if (count > SCENE_MAX_BLOCKS - to->block_count)
        return fail(why, "a scene holds at most %d blocks", SCENE_MAX_BLOCKS);
    for (size_t i = 0; i < count; i++) to->blocks[to->block_count++] = blocks[i];
    return true;
}

void scene_add_npc(play_scene *to, dg_dvec3 home) {
    if (to->npc_count < SCENE_MAX_NPCS) to->npcs[to->npc_count++] = home;
}

bool scene_add_quad(play_scene *to, const dg_dvec3 corners[4], failure *why) {
    return level_add(&to->level, &(level_triangle){{corners[0], corners[1], corners[2]}}, why) &&
           level_add(&to->level, &(level_triangle){{corners[0], corners[2], corners[3]}}, why);
}

static bool make_solid(play_scene *self, failure *why) {

    if (!self->world && !level_create_world(&self->level, &self->world, why)) return false;
    self->bounds = level_bounds(&self->level);
    for (size_t i = 0; i < self->block_count; i++) {
        const aabb *shape = &self->blocks[i].shape;
        dg_dvec3 centre = aabb_centre(shape), half = scaled(aabb_size(shape), 0.5);
        dg_body solid = {.id = FIRST_BLOCK_ID + i, .pose.position = centre, .layers = BLOCK_LAYER};
        dg_vec3 half_size = narrowed(half);
        dg_error error;
        if (dg_world_add_box(self->world, &solid, &half_size, &error) != DG_OK)
            return fail(why, "%s", error.message);
        aabb_include(&self->bounds, moved(centre, half, -1));
        aabb_include(&self->bounds, moved(centre, half, 1));
    }
    return true;
}

// Someone to lock on to and to frame in a group: ahead of the player, if there is ground there.
static void add_companion(play_scene *self) {
    dg_dvec3 ahead = moved(self->start.feet, forward_at(self->start.yaw), 4);
    dg_query down = {.from = raised(ahead, 1.5), .to = raised(ahead, -2)};
    dg_hit ground = {0};
    bool has_ground = dg_world_segment(self->world, &down, &ground) == DG_QUERY_HIT;
    scene_add_npc(self, has_ground ? ground.point : self->start.feet);
}

static bool load(play_scene *self, const level_choice *source, failure *why) {
    if (!level_choice_load(source, &self->level, why) ||
        !level_affordances_open(&self->affordances, source, why))
        return false;
    failure cause;
    if (!make_solid(self, &cause)) return fail(why, "%s: %s", source->path, cause.message);
    self->start = spawn_find(&self->level, self->world);
    if (!self->start.flies) add_companion(self);
    return true;
}

bool scene_open(play_scene *out, const scene_def *def, const level_choice *source, failure *why) {
    *out = (play_scene){.def = def};
    bool ok = def->build ? def->build(out, why) && make_solid(out, why) : load(out, source, why);
    if (!ok) scene_close(out);
    return ok;
}

void scene_close(play_scene *unwanted) {
    if (unwanted->state) unwanted->def->close(unwanted);
    dg_world_destroy(unwanted->world);
    level_affordances_close(&unwanted->affordances);

    level_free(&unwanted->level);
    *unwanted = (play_scene){0};
}
