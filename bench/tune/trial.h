// A trial: routes through levels, played with one rig under one condition.
#ifndef BENCH_TUNE_TRIAL_H
#define BENCH_TUNE_TRIAL_H

#include "io/level.h"
#include "io/route.h"

#include <glib.h>

/// A route_row array, and the level that it goes through.
typedef struct lap {
    char *name;
    GArray *rows;
    dg_world *world;
    /// The spring arm's length at each row, once that has been played.
    double *arm;
} lap;

/// What is done to a route to make another of it.
typedef struct variation {
    /// The route's time passes this many times as fast. 0 ends a list of variations.
    double haste;
    /// Degrees.
    double yaw_offset;
    /// It is run from its end to its start, facing that way.
    bool is_reversed;
    /// A tremor, and abrupt turns of 400 to 900 degrees a second, are added to the look.
    bool flicks;
    /// Frames last from 1 to 6 rows.
    bool is_uneven;
} variation;

/// What a camera did. Nothing is counted across a teleport.
typedef struct marks {
    double frames, seconds, cuts, lost_frames, close_frames, queries, most_queries;
    /// The eye's distance to the pivot: its sum, and its largest change in a frame.
    double distance, largest_step;
    /// It changes faster than 30 m/s; falls by 2 m in 0.1 s; turns round by 5 cm.
    double pops, lunges, reversals;
    /// Sums that rise smoothly towards and beyond a pop and a lunge, which a search can follow.
    double near_pops, near_lunges;
    /// Metres that it changes beyond 10 m/s.
    double rush;
    /// Frames in which it is under 1.5 m while a spring arm's is over 3 m.
    double dives;
    /// The pivot's angle from the middle of the screen: its sum, and that of its acceleration
    /// squared. In degrees.
    double slide, wobble;
    /// The sum of the eye's acceleration squared.
    double jolt;
} marks;

/// Adds every second level of a folder, from the `half`th, with each NAME.*.csv in each variation.
bool laps_load(GArray *laps, const char *folder, int half, const variation *variations,
               failure *why);

/// `rig` may be NULL for a spring arm of 4 m. Each pop, lunge and cut goes to `log`, if given.
void lap_play(const lap *played, const dg_rig_def *rig, marks *sum, FILE *log);

#endif
