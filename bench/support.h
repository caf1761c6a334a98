// Timing, reporting and giving up.
#ifndef BENCH_SUPPORT_H
#define BENCH_SUPPORT_H

#include "io/failure.h"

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

#endif
