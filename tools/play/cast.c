#include "play/cast.h"

#include "play/character.h"
#include "play/vehicle.h"

/// How far below the level a fall ends.
#define ABYSS 15.0
#define STROLL_RADIUS 2.5
/// Radians a second round the circle.
#define STROLL_RATE 0.6

static void place(cast *self, uint32_t index, const stage *set) {
    body start = {.feet = index ? set->extras[index - 1] : set->start.feet, .yaw = set->start.yaw};
    self->now[index] = self->before[index] = self->shown[index] = start;
}

void cast_enter(cast *out, const stage *set, bool drives) {
    *out = (cast){.count = 1 + (uint32_t)set->extra_count, .drives = drives, .tick = 1};
    for (uint32_t i = 0; i < out->count; i++) place(out, i, set);
}

static bool is_lost(const body *who, const stage *set) {
    return who->feet.y < set->bounds.y[0] - ABYSS;
}

static intent stroll(const cast *self, uint32_t index, const stage *set) {
    double angle = STROLL_RATE * TICK * (double)self->tick + index;
    dg_dvec3 goal = moved(set->extras[index - 1], forward_at(angle), STROLL_RADIUS);
    return (intent){.direction = at_most(flattened(between(self->now[index].feet, goal)), 0.5)};
}

void cast_tick(cast *self, const intent *player, const stage *set) {
    self->tick++;
    for (uint32_t i = 0; i < self->count; i++) self->before[i] = self->now[i];
    (self->drives ? vehicle_tick : character_tick)(&self->now[0], player, set->world, TICK);
    for (uint32_t i = 1; i < self->count; i++) {
        intent wish = stroll(self, i, set);
        character_tick(&self->now[i], &wish, set->world, TICK);
        if (is_lost(&self->now[i], set)) place(self, i, set);
    }
}

bool cast_has_fallen(const cast *self, const stage *set) { return is_lost(&self->now[0], set); }

void cast_show(cast *self, double alpha, dg_target targets[CAST_SIZE]) {
    for (uint32_t i = 0; i < self->count; i++) {
        self->shown[i] = body_between(&self->before[i], &self->now[i], alpha);
        dg_pose pose = body_pose(&self->shown[i]);
        targets[i] = (dg_target){.id = i,
                                 .position = pose.position,
                                 .rotation = pose.rotation,
                                 .airborne = !self->shown[i].grounded};
    }
}
