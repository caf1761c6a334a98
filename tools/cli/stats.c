#include "cli/stats.h"

#include "io/number.h"

#include <inttypes.h>

#define STATS_VERSION 1

static uint64_t good_updates(const run_stats *stats) {
    return stats->updates - stats->failed_updates;
}

static double mean(double sum, uint64_t count) { return count ? sum / (double)count : 0; }

void stats_add(run_stats *stats, const shot *taken) {
    stats->updates++;
    stats->failed_updates += taken->failed;
    stats->cuts += taken->cut;
    stats->nanoseconds += taken->nanoseconds;
    stats->seconds += taken->row.dt;
    if (taken->failed) return;

    const dg_sample *sample = &taken->sample;
    stats->queries += sample->queries;
    if (sample->queries > stats->queries_max) stats->queries_max = sample->queries;
    stats->distance_sum += sample->distance;
    if (good_updates(stats) == 1 || sample->distance < stats->distance_min)
        stats->distance_min = sample->distance;
}

void stats_write_json(const run_stats *stats, FILE *stream) {
    const struct {
        const char *key;
        double value;
    } members[] = {
        {"updates", (double)stats->updates},
        {"failed_updates", (double)stats->failed_updates},
        {"cuts", (double)stats->cuts},
        {"ns_per_update", mean((double)stats->nanoseconds, stats->updates)},
        {"queries_mean", mean((double)stats->queries, good_updates(stats))},
        {"queries_max", stats->queries_max},
        {"distance_mean", mean(stats->distance_sum, good_updates(stats))},
        {"distance_min", stats->distance_min},
    };
    fprintf(stream, "{\n  \"version\": %d", STATS_VERSION);
    for (size_t i = 0; i < sizeof members / sizeof *members; i++)
        fprintf(stream, ",\n  \"%s\": %s", members[i].key,
                number_from_double(members[i].value).text);
    fputs("\n}\n", stream);
}

void stats_write_summary(const run_stats *stats, FILE *stream) {
    uint64_t good = good_updates(stats);
    fprintf(stream, "Frames:    %" PRIu64 " in %.1f s; cuts: %" PRIu64 ", failed: %" PRIu64 "\n",
            stats->updates, stats->seconds, stats->cuts, stats->failed_updates);
    fprintf(stream, "Distance:  %.2f m from the pivot on average, and %.2f m at the least\n",
            mean(stats->distance_sum, good), stats->distance_min);
    fprintf(stream, "An update: %.0f ns and %.1f scene queries on average\n",
            mean((double)stats->nanoseconds, stats->updates), mean((double)stats->queries, good));
}
