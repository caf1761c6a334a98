#include "cave/sight.h"

#include "cave/plan.h"

/// Legs, chest and head.
static const dg_entity_part PARTS[] = {
    {{0, 0.45f, 0}, 0.3f},
    {{0, 1.15f, 0}, (float)CAVE_BODY_RADIUS},
    {{0, 1.62f, 0}, 0.18f},
};

dg_entity standing_entity(uint64_t id, dg_dvec3 feet) {
    return (dg_entity){.id = id,
                       .position = feet,
                       .parts = PARTS,
                       .part_count = sizeof PARTS / sizeof *PARTS,
                       .is_lockable = true};
}

bool cave_sight_open(cave_sight *out, failure *why) {
    *out = (cave_sight){0};
    dg_error error;
    return dg_perception_create(&out->perception, NULL, &error) == DG_OK ||
           fail(why, "%s", error.message);
}

void cave_sight_close(cave_sight *unwanted) {
    dg_perception_destroy(unwanted->perception);
    *unwanted = (cave_sight){0};
}

bool cave_sight_update(cave_sight *self, const cave *place, dg_pose body, double dt, failure *why) {
    dg_entity entities[CAVE_MAX_ENTITIES];
    for (size_t i = 0; i < self->entity_count; i++)
        entities[i] = standing_entity(self->entities[i].id, self->entities[i].feet);
    dg_perception_frame frame = {
        .dt = dt,
        .eye = {plan_raise(body.position, CAVE_EYE_HEIGHT), body.rotation},
        .scene = dg_world_scene(place->world),
        .filter.mask = CAVE_SOLID,
        .affordances = place->affordances,
        .entities = entities,
        .entity_count = (uint32_t)self->entity_count,
    };
    dg_error error;
    return dg_perception_update(self->perception, &frame, &error) == DG_OK ||
           fail(why, "%s", error.message);
}
