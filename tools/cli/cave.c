// The bundled cave, as the built-in level of `run cave` and `render cave`.
#include "cave/run.h"
#include "cli/builtin_level.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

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

static const builtin_level CAVE = {open_cave, close_cave, row_at, advance};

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
