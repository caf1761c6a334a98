// The times of single updates, and their median and 99th percentile.
#ifndef BENCH_SPREAD_H
#define BENCH_SPREAD_H

#include <stdio.h>

/// A run is played several times, and each of its updates keeps its best time. What is left is the
/// spread of the camera's work, without the operating system's interruptions. Start it zeroed.
typedef struct spread {
    double *best_ns;
    size_t count, capacity;
    /// The update that is timed next. Set it to 0 to play the run again.
    size_t next;
} spread;

/// Wall-clock nanoseconds. Unlike clock_ns it makes no system call, so it can time one update.
double stopwatch_ns(void);

/// The median time of doing nothing, which every other time includes.
double stopwatch_cost_ns(void);

/// Ends the time of one update.
void spread_add(spread *self, double start);

/// What times are reported against.
typedef struct yardstick {
    double stopwatch_ns, ray_ns;
} yardstick;

/// Prints a row and adds it to the JSON, under keys that start with `single_KEY`. Frees the times.
void spread_report(FILE *json, spread *self, const char *key, const char *label, yardstick scale);

#endif
