#include "play/actors.h"
#include "play/body.h"

/// How far below the level a fall ends.
#define FALL_LIMIT 15.0
#define WANDER_RADIUS 2.5
/// Radians a second round the circle.
#define WANDER_RATE 0.6

static void place(actor_list *self, uint32_t index, const play_scene *scene) {
    body start = {.feet = index ? scene->npcs[index - 1] : scene->start.feet,
                  .yaw = scene->start.yaw};
    self->now[index] = self->before[index] = self->shown[index] = start;
}

void actors_reset(actor_list *out, const play_scene *scene, bool drives) {
    *out = (actor_list){.count = 1 + (uint32_t)scene->npc_count, .drives = drives, .tick = 1};
    for (uint32_t i = 0; i < out->count; i++) place(out, i, scene);
}

static bool is_lost(const body *who, const play_scene *scene) {
    return who->feet.y < scene->bounds.y[0] - FALL_LIMIT;
}

static intent wander(const actor_list *self, uint32_t index, const play_scene *scene) {
    double angle = WANDER_RATE * TICK * (double)self->tick + index;
    dg_dvec3 goal = moved(scene->npcs[index - 1], forward_at(angle), WANDER_RADIUS);
    return (intent){.direction = at_most(flattened(between(self->now[index].feet, goal)), 0.5)};
}

void actors_tick(actor_list *self, const intent *player, const play_scene *scene) {
    self->tick++;
    for (uint32_t i = 0; i < self->count; i++) self->before[i] = self->now[i];
    (self->drives ? vehicle_tick : character_tick)(&self->now[0], player, scene->world, TICK);
    for (uint32_t i = 1; i < self->count; i++) {
        intent wish = wander(self, i, scene);
        character_tick(&self->now[i], &wish, scene->world, TICK);
        if (is_lost(&self->now[i], scene)) place(self, i, scene);
    }
}

bool player_has_fallen(const actor_list *self, const play_scene *scene) {
    return is_lost(&self->now[0], scene);
}

void actors_interpolate(actor_list *self, double alpha, dg_target targets[MAX_ACTORS]) {
    for (uint32_t i = 0; i < self->count; i++) {
        self->shown[i] = body_between(&self->before[i], &self->now[i], alpha);
        dg_pose pose = body_pose(&self->shown[i]);
        targets[i] = (dg_target){.id = i,
                                 .position = pose.position,
                                 .rotation = pose.rotation,
                                 .airborne = !self->shown[i].grounded};
    }
}
