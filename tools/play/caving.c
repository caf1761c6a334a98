#include "play/caving.h"

/// How far a blow reaches, from the chest.
#define REACH 2.5f

void caving_perceive(game *self, dg_frame *frame) {
    stage *set = &self->stage;
    if (!stage_is_cave(set)) return;
    double t = (double)self->cast.tick * TICK + self->owed;
    set->sight.entity_count = cave_entities(&set->cave, t, set->sight.entities);
    failure why;
    if (!cave_sight_update(&set->sight, &set->cave, body_pose(&self->cast.shown[0]), frame->dt,
                           &why))
        game_notify(self, why.message);
    frame->affordances = set->cave.affordances;
    frame->perceived = dg_perception_result(set->sight.perception);
}

static bool reaches_the_wall(const game *self) {
    uint64_t others[CAVE_CELL_END];
    for (uint64_t cell = 0; cell < CAVE_CELL_END; cell++) others[cell] = cell;
    dg_query blow = {.from = raised(self->cast.now[0].feet, 1.2),
                     .radius = REACH,
                     .filter = {CAVE_CUTTABLE, CAVE_CELL_END, others}};
    dg_hit hit = {0};
    return dg_world_overlap(self->stage.world, &blow, &hit) == DG_QUERY_HIT;
}

void caving_strike(game *self) {
    stage *set = &self->stage;
    if (!stage_is_cave(set) || !reaches_the_wall(self)) return;
    failure why;
    level opened;
    if (!cave_destroy_wall(&set->cave, &why) || !cave_level(&set->cave, &opened, &why)) {
        game_notify(self, why.message);
        return;
    }
    level_free(&set->level);
    set->level = opened;
    self->stage_revision++;
}
