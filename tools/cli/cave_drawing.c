// What `render cave` draws, beyond what `run cave` plays.
#include "cave/plan.h"
#include "cave/run.h"
#include "cli/render.h"
#include "render/cave.h"

_Static_assert(CAVE_MAX_ENTITIES + 1 <= ROUTE_MAX_OTHERS && CAVE_CELL_END <= MAX_LOGGED_CELLS,
               "a logged frame has room for the cave's entities, weapon and cells");

void cave_log_frame(const void *state, logged_frame *to) {
    const cave_run *run = state;
    for (size_t i = 0; i < run->sight.entity_count; i++)
        to->things[to->thing_count++] = cave_entity_thing(&run->sight.entities[i]);
    if (run->now.has_weapon) to->things[to->thing_count++] = cave_weapon_thing(&run->now);
    to->level_revision = run->cave.wall_is_destroyed;
}

/// It builds a new cave, since the playback's is as the route left it.
bool cave_load(renderer *to, uint32_t revision, dg_affordances **affordances, failure *why) {
    cave built;
    bool ok = cave_create(&built, NULL, why) && (revision == 0 || cave_destroy_wall(&built, why)) &&
              renderer_set_cave(to, &built, why);
    *affordances = built.affordances;
    built.affordances = NULL;
    cave_free(&built);
    return ok;
}

/// Across the pillar from the doorway, so that whoever is behind it casts a shadow into sight.
render_lamp cave_lamp(void) {
    dg_dvec3 at = plan_step(plan_centre(CAVE_HALL), -150, 5.6);
    return (render_lamp){{at.x, at.y + 2.4, at.z}, 16, {1.3f, 0.9f, 0.55f}};
}
