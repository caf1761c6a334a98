// Totals over a run, for programs and for people.
#ifndef TOOLS_CLI_STATS_H
#define TOOLS_CLI_STATS_H

#include "cli/playback.h"

/// Times are counted in bins, so that a route of any length fits. Each is 1.1% wider than the last.
enum { BINS_A_DOUBLING = 64, TIME_BINS = 40 * BINS_A_DOUBLING };

/// Starts at zero. Queries and distances come from the updates that succeeded.
typedef struct run_stats {
    uint64_t updates, failed_updates, cuts;
    uint64_t nanoseconds, nanoseconds_max, queries;
    uint32_t queries_max;
    double seconds, distance_sum, distance_min;
    uint64_t updates_by_time[TIME_BINS];
} run_stats;

void stats_add(run_stats *stats, const shot *taken);

/// Both need at least one update.
void stats_write_json(const run_stats *stats, FILE *stream);
void stats_write_summary(const run_stats *stats, FILE *stream);

#endif
