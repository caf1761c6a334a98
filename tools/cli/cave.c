// The bundled cave, as the built-in level of `run cave` and `render cave`.
#include "render/cave.h"
#include "cave/plan.h"
#include "cave/run.h"
#include "cli/builtin_level.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(CAVE_MAX_ENTITIES + 1 <= ROUTE_MAX_OTHERS && CAVE_CELL_END <= MAX_LOGGED_CELLS,
               "a logged frame has room for the cave's entities, weapon and cells");

static bool open_cave(playback *to, failure *why) {
    cave_run *run = malloc(sizeof *run);
    if (!run) return fail(why, "there is not enough memory for the cave");
    to->builtin_state = run;
    if (!cave_run_open(run, NULL, NULL, why)) return false;
    to->world = run->cave.world;
    to->frame_count = run->route.count;
    return true;
}

static void close_cave(void *state) {
    cave_run_close(state);
    free(state);
}

static route_row row_at(const void *state, size_t index) {
    const cave_run *run = state;
    return run->route.ticks[index].row;
}

static bool advance(playback *from, const route_row *row, failure *why) {
    cave_run *run = from->builtin_state;
    cave_tick tick = {.row = *row};
    if (from->choice->route) {
        dg_vec3 right = {1, 0, 0};
        (void)dg_quat_rotate(&from->frame.targets[0].rotation, &(dg_vec3){1, 0, 0}, &right);
        tick.facing = atan2(-(double)right.z, (double)right.x) * (180 / DG_PI);
    } else {
        tick = run->route.ticks[row->line];
    }
    if (!cave_run_advance(run, &tick, why)) return false;
    cave_run_fill(run, &from->frame);
    return true;
}

static void log_frame(const void *state, logged_frame *to) {
    const cave_run *run = state;
    for (size_t i = 0; i < run->sight.entity_count; i++)
        to->things[to->thing_count++] = cave_entity_thing(&run->sight.entities[i]);
    if (run->now.has_weapon) to->things[to->thing_count++] = cave_weapon_thing(&run->now);
    to->level_revision = run->cave.wall_is_destroyed;
}

/// It builds a new cave, since the playback's is as the route left it.
static bool load(renderer *to, uint32_t revision, dg_affordances **affordances, failure *why) {
    cave built;
    bool ok = cave_create(&built, NULL, why) && (revision == 0 || cave_destroy_wall(&built, why)) &&
              renderer_set_cave(to, &built, why);
    *affordances = built.affordances;
    built.affordances = NULL;
    cave_free(&built);
    return ok;
}

/// Across the pillar from the doorway, so that whoever is behind it casts a shadow into sight.
static render_lamp hall_lamp(void) {
    dg_dvec3 at = plan_step(plan_centre(CAVE_HALL), -150, 5.6);
    return (render_lamp){{at.x, at.y + 2.4, at.z}, 16, {1.3f, 0.9f, 0.55f}};
}

static const builtin_level CAVE = {.open = open_cave,
                                   .close = close_cave,
                                   .row = row_at,
                                   .advance = advance,
                                   .log = log_frame,
                                   .load = load,
                                   .lamp = hall_lamp};

bool builtin_level_choose(playback_choice *choice, const char *operand, const command *self,
                          failure *why) {
    if (!*operand)
        return choice->route || choice->rig.source || fail_usage(why, self, "--route is needed");
    if (strcmp(operand, "cave") != 0) {
        failure mistake;
        fail(&mistake, "%.100s is one argument too many, since only 'cave' needs no option",
             operand);
        return fail_usage(why, self, mistake.message);
    }
    if (choice->level.path) return fail_usage(why, self, "the cave is a level, and so is --level");
    if (choice->fps > 0)
        return fail_usage(why, self, "--fps is for a run with no route; the cave has its own");
    choice->builtin = &CAVE;
    if (!choice->rig.source) choice->rig.source = dg_preset_name(DG_PRESET_CUTAWAY);
    return true;
}
