// Single updates of every kind of camera, with their median and 99th percentile.
#include "bench.h"
#include "drive/driver.h"

#include <dollygrip/layout.h>
#include <dollygrip/trace.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define ASSET_NAME "route"
enum { LEVEL_LAYER = 1, LEAF_LAYER = 2, ROWS_A_SECOND = 60 };

/// What some scenarios add to a level.
typedef struct scenario_assets {
    /// The level again, with clumps of leaves all along the routes.
    dg_world *leafy;
    /// Along the routes, at the height of the pivot.
    dg_path *rail;
    /// Through the places where the booms end, with a changing lens.
    dg_sequence *sequence;
} scenario_assets;

enum { MOST_VIEWS = 4, MOST_TARGETS = 64 };

/// A kind of camera and the game around it. Zero is neutral in every member.
typedef struct scenario {
    /// Its name in the JSON.
    char key[DG_NAME_SIZE];
    const char *label;
    dg_preset preset;
    /// Changes the preset.
    void (*tune)(dg_rig_def *rig);
    before_update *before;
    /// The players beyond the first, each with a director and a share of the screen.
    uint32_t other_views;
    /// The targets beyond the player. As many as fit are in the player's group.
    uint32_t other_targets;
    bool is_traced, has_leaves;
} scenario;

enum { ROWS_A_CLUMP = 4, ROWS_A_KEY = 15 };
#define CLUMP_RADIUS 0.4f

static void require_built(dg_status status, const dg_error *error) {
    failure why;
    require(status == DG_OK || fail(&why, "the scenery: %s", error->message), &why);
}

// Sines of unrelated rates scatter the clumps within 3 m of the route.
static dg_world *world_with_leaves(const bench_level *v) {
    dg_world *world = world_of_vertices(v->vertices, v->triangle_count);
    for (size_t row = 0; row < v->row_count; row += ROWS_A_CLUMP) {
        dg_dvec3 pivot = v->booms[row].from;
        double n = (double)row;
        dg_body clump = {.id = 1 + row,
                         .pose.position = {pivot.x + 3 * sin(n), pivot.y + 0.5 + sin(n * 2.3),
                                           pivot.z + 3 * sin(n * 3.7)},
                         .layers = LEAF_LAYER};
        dg_error error;
        require_built(dg_world_add_sphere(world, &clump, CLUMP_RADIUS, &error), &error);
    }
    return world;
}

static dg_path *make_rail(const bench_level *v, uint32_t count) {
    dg_path_point *points = require_memory(count, sizeof *points);
    for (size_t i = 0; i < count; i++) points[i].position = v->booms[i * ROWS_A_KEY].from;
    dg_path_def def = {.name = ASSET_NAME, .points = points, .point_count = count};
    dg_path *path = NULL;
    dg_error error;
    require_built(dg_path_create(&path, &def, NULL, &error), &error);
    free(points);
    return path;
}

static dg_sequence *make_sequence(const bench_level *v, uint32_t count) {
    dg_key *places = require_memory(2 * (size_t)count, sizeof *places);
    dg_key *zooms = places + count;
    for (size_t i = 0; i < count; i++) {
        dg_dvec3 eye = v->eyes[i * ROWS_A_KEY].from;
        double t = (double)(i * ROWS_A_KEY) / ROWS_A_SECOND;
        dg_interpolation smooth = DG_INTERPOLATION_SMOOTH;
        places[i] = (dg_key){.time = t, .value = {eye.x, eye.y, eye.z}, .interpolation = smooth};
        zooms[i] = (dg_key){.time = t, .value = {0.9 + 0.1 * sin(t)}, .interpolation = smooth};
    }
    dg_sequence_def def = {
        .name = ASSET_NAME,
        .tracks = {[DG_TRACK_POSITION] = {places, count}, [DG_TRACK_FOV_Y] = {zooms, count}}};
    dg_sequence *sequence = NULL;
    dg_error error;
    require_built(dg_sequence_create(&sequence, &def, NULL, &error), &error);
    free(places);
    return sequence;
}

static scenario_assets scenario_assets_build(const bench_level *v) {
    uint32_t keys = (uint32_t)((v->row_count + ROWS_A_KEY - 1) / ROWS_A_KEY);
    return (scenario_assets){world_with_leaves(v), make_rail(v, keys), make_sequence(v, keys)};
}

static void scenario_assets_free(scenario_assets *unwanted) {
    dg_world_destroy(unwanted->leafy);
    dg_path_destroy(unwanted->rail);
    dg_sequence_destroy(unwanted->sequence);
}

/// In rows of a route: how much of each is played, and how far apart targets and players are.
enum { ROWS_A_ROUTE = 1200, TARGET_SPACING = 12, PLAYER_SPACING = 600 };

/// One player's director, controls and targets.
typedef struct player_view {
    dg_director *director;
    dg_trace *trace;
    drive_setting setting;
    driver game;
    dg_target targets[MOST_TARGETS];
    dg_playhead playhead;
    dg_frame frame;
    dg_sample sample;
} player_view;

static void require_played(bool ok, const scenario *played, const bench_level *v,
                           const char *reason) {
    failure why;
    require(ok || fail(&why, "%s in %s: %s", played->label, v->name, reason), &why);
}

static bool open_view(player_view *self, const scenario *played, uint32_t index, dg_error *error) {
    const dg_rig_def *rig = self->setting.rig;
    dg_request request = {.roles.look_at = rig->recipe == DG_RECIPE_LOCK_ON};
    return dg_layout_split(&(dg_viewport){.width = 1920, .height = 1080}, DG_SPLIT_GRID,
                           1 + played->other_views, index, 0, &self->setting.viewport) == DG_OK &&
           dg_director_create(&self->director, rig, NULL, error) == DG_OK &&
           dg_director_set_base(self->director, &request) == DG_OK &&
           (!played->is_traced ||
            dg_trace_create(&self->trace, self->director, NULL, error) == DG_OK);
}

// The others run ahead of the player, along the same route.
static void place_targets(player_view *self, const bench_level *v, size_t at, uint32_t others) {
    self->targets[0] = self->game.targets[0];
    for (size_t i = 1; i <= others; i++) {
        size_t ahead = at + (i + 4) * TARGET_SPACING;
        self->targets[i] = (dg_target){.id = i,
                                       .position = v->rows[ahead % v->row_count].position,
                                       .radius = 0.5f,
                                       .group = i / DG_MAX_GROUP_MEMBERS};
    }
    self->frame.targets = self->targets;
    self->frame.target_count = 1 + others;
}

static void build_frame(player_view *self, const scenario *played, const bench_level *v,
                        const scenario_assets *assets, size_t at, bool cuts) {
    route_row row = v->rows[at];
    row.cut |= cuts || at == 0;
    // With these the driver advances a flight, a strategy view or a viewer for the rig to read.
    row.thrust = (route_thrust){.is_used = true, .forward = 1};
    row.pointer.is_used = true;
    failure why;
    require(driver_step(&self->game, &row, &self->setting, &self->frame, &why), &why);
    self->frame.cut = row.cut;
    place_targets(self, v, at, played->other_targets);
    dg_recipe recipe = self->setting.rig->recipe;
    if (recipe == DG_RECIPE_RAIL) {
        self->frame.paths = (const dg_path *const *)&assets->rail;
        self->frame.path_count = 1;
    } else if (recipe == DG_RECIPE_SEQUENCE) {
        self->playhead = (dg_playhead){.time = (double)at / ROWS_A_SECOND, .speed = 1};
        self->frame.playhead = &self->playhead;
        self->frame.sequences = (const dg_sequence *const *)&assets->sequence;
        self->frame.sequence_count = 1;
    }
    if (played->before) played->before(self->director, &self->sample);
}

// Returns a seat whose update failed, or NULL.
static const player_view *time_updates(player_view *views, uint32_t count, timings *times) {
    double start = stopwatch_ns();
    for (player_view *s = views; s < views + count; s++) {
        if (dg_director_update(s->director, &s->frame, &s->sample) != DG_OK) return s;
    }
    timings_add(times, start);
    return NULL;
}

/// Plays the start of each route, and adds each frame's time. A failed update ends the program.
static void scenario_play(const scenario *played, const bench_level *v,
                          const scenario_assets *assets, timings *times) {
    dg_rig_def rig = dg_rig_preset(played->preset, NULL);
    if (played->tune) played->tune(&rig);
    const dg_scene *scene = dg_world_scene(played->has_leaves ? assets->leafy : v->world);
    player_view views[MOST_VIEWS];
    uint32_t count = 1 + played->other_views;
    for (uint32_t i = 0; i < count; i++) {
        dg_error error = {.message = "its view could not be set up"};
        views[i] = (player_view){.setting = {.rig = &rig, .scene = scene}};
        require_played(open_view(&views[i], played, i, &error), played, v, error.message);
    }
    for (size_t at = 0, route_start = 0; at < v->row_count; at++) {
        if (v->rows[at].cut) route_start = at;
        if (at - route_start >= ROWS_A_ROUTE) continue;
        for (size_t i = 0; i < count; i++) {
            build_frame(&views[i], played, v, assets, (at + i * PLAYER_SPACING) % v->row_count,
                        at == route_start);
        }
        const player_view *failed = time_updates(views, count, times);
        if (failed) require_played(false, played, v, dg_director_error(failed->director));
    }
    for (uint32_t i = 0; i < count; i++) {
        dg_trace_destroy(views[i].trace);
        dg_director_destroy(views[i].director);
    }
}

enum { SINGLE_ROUNDS = 3 };

static void recover_from_leaves(dg_rig_def *rig) {
    rig->collision.mask = LEVEL_LAYER;
    rig->visibility.mask = LEVEL_LAYER | LEAF_LAYER;
    rig->visibility.mode = DG_VISIBILITY_RECOVER;
}

static void trail_on_rail(dg_rig_def *rig) {
    rig->recipe = DG_RECIPE_RAIL;
    memcpy(rig->rail.path, ASSET_NAME, sizeof ASSET_NAME);
    rig->rail.drive = DG_RAIL_DRIVE_NEAREST;
    rig->rail.lead = -3;
    rig->rail.look = DG_RAIL_LOOK_TARGET;
    rig->rail.collision = DG_COLLISION_PREVENT;
}

static void play_sequence(dg_rig_def *rig) {
    rig->recipe = DG_RECIPE_SEQUENCE;
    memcpy(rig->sequence.name, ASSET_NAME, sizeof ASSET_NAME);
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

static void time_rays(const bench_level *levels, size_t count, double *best) {
    // The first pass warms the caches, as the rounds of cases.c do.
    for (int pass = 0; pass < 2; pass++) {
        size_t rows = 0;
        double start = clock_ns();
        for (const bench_level *v = levels; v < levels + count; v++) {
            embree_cast(v->embree, v->booms, v->row_count);
            rows += v->row_count;
        }
        keep_best(best, start, rows);
    }
}

void measure_singles(FILE *json, const bench_level *levels, size_t count) {
    size_t kinds = (size_t)dg_preset_count() + sizeof BEYOND_PRESETS / sizeof *BEYOND_PRESETS;
    timings *times = require_memory(kinds, sizeof *times);
    scenario_assets *assets = require_memory(count, sizeof *assets);
    for (size_t i = 0; i < count; i++) assets[i] = scenario_assets_build(&levels[i]);
    timings cave_times = {0};
    baseline scale = {.stopwatch_ns = stopwatch_cost_ns()};
    for (int round = 0; round < SINGLE_ROUNDS; round++) {
        time_rays(levels, count, &scale.ray_ns);
        for (size_t kind = 0; kind < kinds; kind++) {
            scenario played = scenario_at(kind);
            times[kind].next = 0;
            for (size_t i = 0; i < count; i++)
                scenario_play(&played, &levels[i], &assets[i], &times[kind]);
        }
        cave_times.next = 0;
        time_cutaway_singly(&cave_times);
    }

    printf("\n%-40s %9s %7s %9s %7s\n", "single updates", "median ns", "rays", "p99 ns", "rays");
    for (size_t kind = 0; kind < kinds; kind++) {
        scenario played = scenario_at(kind);
        timings_report(json, &times[kind], played.key, played.label, scale);
    }
    timings_report(json, &cave_times, "cave", "the cave's cutaway, with perception", scale);
    report(json, (figure){"single_ray_ns", "Embree's ray", "ns", scale.ray_ns, NO_TARGET, 0});
    report(json, (figure){"single_stopwatch_ns", "the stopwatch, taken off each time", "ns",
                          scale.stopwatch_ns, NO_TARGET, 0});
    for (size_t i = 0; i < count; i++) scenario_assets_free(&assets[i]);
    free(assets);
    free(times);
}
