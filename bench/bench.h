// What the benchmarks share. To add a case, define it, declare it here, and list it in cases.c: it
// is then interleaved with the rest, and reported in nanoseconds and in Embree rays.
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "io/failure.h"
#include "io/level.h"
#include "io/route.h"
#include "world/bullet.h"

#include <dollygrip/scene.h>
#include <embree3/rtcore.h>
#include <stdio.h>

/// Prints the failure and exits with status 2.
_Noreturn void give_up(const failure *why);

static inline void require(bool ok, const failure *why) {
    if (!ok) give_up(why);
}

/// Zeroed memory, or the end of the program.
void *require_memory(size_t count, size_t size);

/// The nanoseconds of processor time that the program has used.
double clock_ns(void);

/// Lowers `*best`, which starts at 0, to the time since `start` for each of `count` operations.
void keep_best(double *best, double start, size_t count);

typedef enum bound { NO_TARGET, AT_MOST, AT_LEAST, UNDER } bound;

/// One measured number.
typedef struct figure {
    /// Its name in the JSON, or NULL to leave it out.
    const char *key;
    const char *label, *unit;
    double value;
    bound bound;
    double target;
} figure;

/// Prints a figure beside its target, and adds it to the JSON object being written.
void report(FILE *json, figure measured);

/// A run is played several times, and each of its updates keeps its best time. What is left is the
/// spread of the camera's work, without the operating system's interruptions. Start it zeroed.
typedef struct timings {
    double *best_ns;
    size_t count, capacity;
    /// The update that is timed next. Set it to 0 to play the run again.
    size_t next;
} timings;

/// Wall-clock nanoseconds. Unlike clock_ns it makes no system call, so it can time one update.
double stopwatch_ns(void);

/// The median time of doing nothing, which every other time includes.
double stopwatch_cost_ns(void);

/// Ends the time of one update.
void timings_add(timings *self, double start);

/// What times are reported against.
typedef struct baseline {
    double stopwatch_ns, ray_ns;
} baseline;

/// Prints a row and adds it to the JSON, under keys that start with `single_KEY`. Frees the times.
void timings_report(FILE *json, timings *self, const char *key, const char *label, baseline scale);

/// An Embree scene, at the default quality and on one thread, that is ready for rtcCommitScene to
/// build. Three vertices for each triangle.
RTCScene embree_prepare(const dg_vec3 *vertices, size_t triangle_count);

/// Finds the first hit along each query's path, and returns how many there were.
size_t embree_cast(RTCScene scene, const dg_query *queries, size_t count);

/// A level in all three libraries, with the routes through it.
typedef struct bench_level {
    char name[64];
    /// Three for each triangle.
    dg_vec3 *vertices;
    size_t triangle_count;
    dg_world *world;
    RTCScene embree;
    bullet_world *bullet;
    /// The routes end to end. Each starts with a cut.
    route_row *rows;
    size_t row_count;
    /// For each row: the boom from the pivot, and the place along it where the eye stops.
    dg_query *booms, *eyes;
} bench_level;

/// Every NAME.obj in a folder with its NAME.*.csv, or for NULL the bundled course.
bench_level *bench_levels_load(const char *folder, size_t *count);
void bench_levels_free(bench_level *levels, size_t count);

/// A world of one mesh.
dg_world *world_of_vertices(const dg_vec3 *vertices, size_t triangle_count);

typedef dg_query_result world_query(const dg_world *, const dg_query *, dg_hit *);

/// Asks every query, and returns how many were not clear.
size_t count_blocked(world_query *ask, const dg_world *world, const dg_query *queries,
                     size_t count);

typedef struct bench_case {
    /// Its time's name in the JSON.
    const char *key;
    const char *label;
    /// Does one operation for each of the level's rows, and returns how many were `counted`.
    size_t (*run)(const bench_level *v);
    const char *counted;
    /// The target, in Embree rays. 0 for none.
    double most_rays;
} bench_case;

extern const bench_case update_case, update_without_scene_case, busy_update_case,
    traced_update_case;

/// What the game does to the director before each update, given the last sample.
typedef void before_update(dg_director *director, const dg_sample *last);

/// Keeps 16 impulses running, and turns back as soon as each blend ends.
before_update keep_busy;

/// Follows the routes with a rig, and returns how many updates failed. `scene` and `before` may be
/// NULL.
size_t follow_routes(const bench_level *v, const dg_rig_def *rig, const dg_scene *scene,
                     before_update *before);

/// The same, with the caller's director.
size_t drive_routes(const bench_level *v, dg_director *director, const dg_rig_def *rig,
                    const dg_scene *scene, before_update *before);

/// Plays the cave once with the cutaway, and adds each frame's time, perception included.
void time_cutaway_singly(timings *times);

/// The sections of the report.
void measure_cases(FILE *json, const bench_level *levels, size_t count);
void measure_singles(FILE *json, const bench_level *levels, size_t count);
void measure_scale(FILE *json, const bench_level *levels, size_t count);
void measure_traces(FILE *json, const bench_level *levels, size_t count);
void measure_crowd(FILE *json, const bench_level *v);
void measure_sequences(FILE *json);
void measure_checkpoints(FILE *json);
void measure_cutaway(FILE *json);
void measure_drawing(FILE *json, const bench_level *levels, size_t count);

#endif
