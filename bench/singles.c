// Single updates of every kind of camera, with their median and 99th percentile.
#include "scenario.h"

#include <stdlib.h>
#include <string.h>

enum { SINGLE_ROUNDS = 3 };

static void recover_from_leaves(dg_rig_def *rig) {
    rig->collision.mask = LEVEL_LAYER;
    rig->visibility.mask = LEVEL_LAYER | LEAF_LAYER;
    rig->visibility.mode = DG_VISIBILITY_RECOVER;
}

static void trail_on_rail(dg_rig_def *rig) {
    rig->recipe = DG_RECIPE_RAIL;
    memcpy(rig->rail.path, SCENERY_NAME, sizeof SCENERY_NAME);
    rig->rail.drive = DG_RAIL_DRIVE_NEAREST;
    rig->rail.lead = -3;
    rig->rail.look = DG_RAIL_LOOK_TARGET;
    rig->rail.collision = DG_COLLISION_PREVENT;
}

static void play_sequence(dg_rig_def *rig) {
    rig->recipe = DG_RECIPE_SEQUENCE;
    memcpy(rig->sequence.name, SCENERY_NAME, sizeof SCENERY_NAME);
    rig->sequence.track_target = true;
    rig->sequence.collision = DG_COLLISION_PREVENT;
}

static const scenario BEYOND_PRESETS[] = {
    {"split_screen", "four views of a split screen", .other_views = MOST_VIEWS - 1},
    {"blend", "a blend with 16 impulses", .before = keep_busy},
    {"occluders", "recovery among dense occluders", .tune = recover_from_leaves,
     .has_leaves = true},
    {"group_4", "a group of 4", .preset = DG_PRESET_GROUP, .other_targets = 3},
    {"group_16", "a group of 16, among 64 targets", .preset = DG_PRESET_GROUP,
     .other_targets = MOST_TARGETS - 1},
    {"rail", "a rail", .tune = trail_on_rail},
    {"sequence", "a sequence", .tune = play_sequence},
    {"traced", "a full trace", .is_traced = true},
};

static scenario scenario_at(size_t index) {
    size_t presets = (size_t)dg_preset_count();
    if (index >= presets) return BEYOND_PRESETS[index - presets];
    dg_preset preset = (dg_preset)index;
    scenario plain = {.label = dg_preset_name(preset),
                      .preset = preset,
                      .other_targets = preset == DG_PRESET_GROUP || preset == DG_PRESET_LOCK_ON};
    (void)snprintf(plain.key, sizeof plain.key, "%s", plain.label);
    for (char *dash = plain.key; (dash = strchr(dash, '-'));) *dash = '_';
    return plain;
}

static void time_rays(const venue *venues, size_t count, double *best) {
    // The first pass warms the caches, as the rounds of the race do.
    for (int pass = 0; pass < 2; pass++) {
        size_t rows = 0;
        double start = clock_ns();
        for (const venue *v = venues; v < venues + count; v++) {
            embree_cast(v->embree, v->booms, v->row_count);
            rows += v->row_count;
        }
        keep_best(best, start, rows);
    }
}

void measure_singles(FILE *json, const venue *venues, size_t count) {
    size_t kinds = (size_t)dg_preset_count() + sizeof BEYOND_PRESETS / sizeof *BEYOND_PRESETS;
    spread *times = require_memory(kinds, sizeof *times);
    scenery *props = require_memory(count, sizeof *props);
    for (size_t i = 0; i < count; i++) props[i] = scenery_build(&venues[i]);
    spread cave_times = {0};
    yardstick scale = {.stopwatch_ns = stopwatch_cost_ns()};
    for (int round = 0; round < SINGLE_ROUNDS; round++) {
        time_rays(venues, count, &scale.ray_ns);
        for (size_t kind = 0; kind < kinds; kind++) {
            scenario played = scenario_at(kind);
            times[kind].next = 0;
            for (size_t i = 0; i < count; i++)
                scenario_play(&played, &venues[i], &props[i], &times[kind]);
        }
        cave_times.next = 0;
        time_cutaway_singly(&cave_times);
    }

    printf("\n%-40s %9s %7s %9s %7s\n", "single updates", "median ns", "rays", "p99 ns", "rays");
    for (size_t kind = 0; kind < kinds; kind++) {
        scenario played = scenario_at(kind);
        spread_report(json, &times[kind], played.key, played.label, scale);
    }
    spread_report(json, &cave_times, "cave", "the cave's cutaway, with perception", scale);
    report(json, (figure){"single_ray_ns", "Embree's ray", "ns", scale.ray_ns, NO_TARGET, 0});
    report(json, (figure){"single_stopwatch_ns", "the stopwatch, taken off each time", "ns",
                          scale.stopwatch_ns, NO_TARGET, 0});
    for (size_t i = 0; i < count; i++) scenery_free(&props[i]);
    free(props);
    free(times);
}
