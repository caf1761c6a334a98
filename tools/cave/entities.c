// The cave's entities: where they are, and what the player perceives of them.
#include "cave/cave.h"
#include "cave/plan.h"
#include "drive/driver.h"

#define PACE_SECONDS 6.0

/// Each faces the middle of its room, and paces by `pace` degrees to either side of its bearing.
static const struct {
    cave_cell room;
    double bearing, distance, pace;
    dg_vec3 color;
} PLACES[CAVE_ENTITY_END] = {
    [CAVE_WALL_HUGGER] = {CAVE_HALL, 40, 6.1, 0, {0.85f, 0.2f, 0.15f}},
    [CAVE_PROWLER] = {CAVE_HALL, -150, 4.6, 15, {0.55f, 0.3f, 0.85f}},
    [CAVE_VAULT_GUARD] = {CAVE_VAULT, 130, 2.2, 0, {0.8f, 0.15f, 0.4f}},
    [CAVE_DEN_SLEEPER] = {CAVE_DEN, 180, 2.2, 0, {0.2f, 0.85f, 0.25f}},
    [CAVE_DEN_SENTRY] = {CAVE_DEN, 120, 1.6, 20, {0.2f, 0.85f, 0.25f}},
    [CAVE_SECRET_KEEPER] = {CAVE_SECRET, 0, 1.2, 0, {0.2f, 0.85f, 0.25f}},
};

dg_quat cave_rotation(double yaw) {
    double half = yaw * PLAN_RADIANS / 2;
    return (dg_quat){.y = (float)sin(half), .w = (float)cos(half)};
}

size_t cave_entities(const cave *self, double t, cave_entity out[CAVE_MAX_ENTITIES]) {
    size_t count = 0;
    for (uint64_t id = 1; id < CAVE_ENTITY_END; id++) {
        cave_cell room = PLACES[id].room;
        bool is_unseen = room == CAVE_DEN || room == CAVE_SECRET;
        cave_change change = is_unseen ? self->options.unseen : CAVE_UNCHANGED;
        if (change == CAVE_REMOVED) continue;
        double bearing = PLACES[id].bearing + PLACES[id].pace * sin(2 * DG_PI * t / PACE_SECONDS);
        if (change == CAVE_MOVED) bearing += 70;
        out[count++] = (cave_entity){
            .id = id,
            .cell = room,
            .feet = plan_step(plan_centre(room), bearing, PLACES[id].distance),
            .yaw = bearing + 180,
            .color = change == CAVE_RECOLORED ? (dg_vec3){1, 0, 1} : PLACES[id].color,
        };
    }
    return count;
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
