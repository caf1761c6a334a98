// Totals over a run, for programs and for people.
#ifndef TOOLS_CLI_STATS_H
#define TOOLS_CLI_STATS_H

#include "cli/playback.h"

/// Starts at zero. Queries and distances come from the updates that succeeded.
typedef struct run_stats {
    uint64_t updates, failed_updates, cuts;
    uint64_t nanoseconds, queries;
    uint32_t queries_max;
    double seconds, distance_sum, distance_min;
} run_stats;

void stats_add(run_stats *stats, const shot *taken);

/// Both need at least one update.
void stats_write_json(const run_stats *stats, FILE *stream);
void stats_write_summary(const run_stats *stats, FILE *stream);

#endif
