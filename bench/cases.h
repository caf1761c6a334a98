// What is timed. To add a case, define it in a file of its own, declare it here, and list it in
// race.c: it is then interleaved with the rest, and reported in nanoseconds and in Embree rays.
#ifndef BENCH_CASES_H
#define BENCH_CASES_H

#include "spread.h"
#include "support.h"
#include "venue.h"

typedef struct bench_case {
    /// Its time's name in the JSON.
    const char *key;
    const char *label;
    /// Does one operation for each of the venue's rows, and returns how many were `counted`.
    size_t (*run)(const venue *v);
    const char *counted;
    /// The target, in Embree rays. 0 for none.
    double most_rays;
} bench_case;

extern const bench_case embree_ray_case, bullet_sweep_case, sweep_case, overlap_case;
extern const bench_case update_case, update_without_scene_case, busy_update_case,
    traced_update_case;

/// What the game does to the director before each update, given the last sample.
typedef void before_update(dg_director *director, const dg_sample *last);

/// Keeps 16 impulses running, and turns back as soon as each blend ends.
before_update keep_busy;

/// Follows the routes with a rig, and returns how many updates failed. `scene` and `before` may be
/// NULL.
size_t follow_routes(const venue *v, const dg_rig_def *rig, const dg_scene *scene,
                     before_update *before);

/// The same, with the caller's director.
size_t drive_routes(const venue *v, dg_director *director, const dg_rig_def *rig,
                    const dg_scene *scene, before_update *before);

/// Plays the cave once with the cutaway, and adds each frame's time, perception included.
void time_cutaway_singly(spread *times);

/// The sections of the report.
void race_cases(FILE *json, const venue *venues, size_t count);
void measure_singles(FILE *json, const venue *venues, size_t count);
void measure_scale(FILE *json, const venue *venues, size_t count);
void measure_traces(FILE *json, const venue *venues, size_t count);
void measure_crowd(FILE *json, const venue *v);
void measure_sequences(FILE *json);
void measure_checkpoints(FILE *json);
void measure_cutaway(FILE *json);

#endif
