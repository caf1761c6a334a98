#include "cave/plan.h"

#define PACE_SECONDS 6.0

/// Each faces the middle of its room, and paces by `pace` degrees to either side of its bearing.
static const struct {
    cave_cell room;
    double bearing, distance, pace;
    dg_vec3 color;
} POSTS[CAVE_ENTITY_END] = {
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
        cave_cell room = POSTS[id].room;
        bool is_unseen = room == CAVE_DEN || room == CAVE_SECRET;
        cave_change change = is_unseen ? self->options.unseen : CAVE_UNCHANGED;
        if (change == CAVE_REMOVED) continue;
        double bearing = POSTS[id].bearing + POSTS[id].pace * sin(2 * DG_PI * t / PACE_SECONDS);
        if (change == CAVE_MOVED) bearing += 70;
        out[count++] = (cave_entity){
            .id = id,
            .cell = room,
            .feet = plan_step(plan_centre(room), bearing, POSTS[id].distance),
            .yaw = bearing + 180,
            .color = change == CAVE_RECOLORED ? (dg_vec3){1, 0, 1} : POSTS[id].color,
        };
    }
    return count;
}
