// The bundled cave, where the picture is limited to what the player perceives.
#include "render/cave.h"
#include "play/game.h"

#include <stdlib.h>

/// How far a blow reaches, from the chest.
#define REACH 2.5f

/// The cave comes first, so that the scene's `state` also points to it.
typedef struct cave_scene {
    cave cave;
    cave_sight sight;
} cave_scene;

static bool build(play_scene *out, failure *why) {
    cave_scene *own = calloc(1, sizeof *own);
    if (!own) return fail(why, "there is not enough memory for the cave");
    out->state = own;
    if (!cave_create(&own->cave, NULL, why) || !cave_sight_open(&own->sight, why)) return false;
    out->world = own->cave.world;
    out->perception = own->sight.perception;
    return cave_level(&own->cave, &out->level, why);
}

static void close_cave(play_scene *unwanted) {
    cave_scene *own = unwanted->state;
    cave_free(&own->cave);
    cave_sight_close(&own->sight);
    free(own);
    unwanted->world = NULL;
}

/// Moves the entities, looks from the player's eye, and tells the frame what was perceived.
static void update(game *self, dg_frame *frame) {
    cave_scene *own = self->scene.state;
    double t = (double)self->actors.tick * TICK + self->unsimulated;
    own->sight.entity_count = cave_entities(&own->cave, t, own->sight.entities);
    failure why;
    if (!cave_sight_update(&own->sight, &own->cave, body_pose(&self->actors.shown[0]), frame->dt,
                           &why))
        game_notify(self, why.message);
    frame->affordances = own->cave.affordances;
    frame->perceived = dg_perception_result(own->sight.perception);
}

static bool reaches_the_wall(const game *self) {
    uint64_t others[CAVE_CELL_END];
    for (uint64_t cell = 0; cell < CAVE_CELL_END; cell++) others[cell] = cell;
    dg_query blow = {.from = raised(self->actors.now[0].feet, 1.2),
                     .radius = REACH,
                     .filter = {CAVE_CUTTABLE, CAVE_CELL_END, others}};
    dg_hit hit = {0};
    return dg_world_overlap(self->scene.world, &blow, &hit) == DG_QUERY_HIT;
}

/// Destroys the breakable wall, if the player is near it.
static void strike(game *self) {
    cave_scene *own = self->scene.state;
    if (!reaches_the_wall(self)) return;
    failure why;
    level opened;
    if (!cave_destroy_wall(&own->cave, &why) || !cave_level(&own->cave, &opened, &why)) {
        game_notify(self, why.message);
        return;
    }
    level_free(&self->scene.level);
    self->scene.level = opened;
    self->scene_revision++;
}

static bool load(const play_scene *self, renderer *to, failure *why) {
    const cave_scene *own = self->state;
    return renderer_set_cave(to, &own->cave, why);
}

// The cave has no NPCs or blocks, so its entities keep the ids that perception knows.
static size_t list_things(const play_scene *self, render_thing *out) {
    const cave_scene *own = self->state;
    for (size_t i = 0; i < own->sight.entity_count; i++)
        out[i] = cave_entity_thing(&own->sight.entities[i]);
    return own->sight.entity_count;
}

static const char RIGS[] = "version: 1\n"
                           "rigs:\n"
                           "  cutaway: {preset: cutaway}\n"
                           "  third-person: {preset: third-person}\n"
                           "  shoulder: {preset: shoulder}\n"
                           "  first-person: {preset: first-person}\n";

const scene_def CAVE_SCENE = {
    .name = "cave",
    .hint = "Back into the walls. F flies up the shaft, and X breaks the red wall above it.",
    .rigs = RIGS,
    .build = build,
    .close = close_cave,
    .update = update,
    .strike = strike,
    .load = load,
    .list_things = list_things,
};
