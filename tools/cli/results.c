// What a run writes: poses as CSV, and totals as JSON or text.
#include "cli/playback.h"
#include "io/number.h"

#include <inttypes.h>
#include <math.h>

const char POSE_HEADER[] = "t,x,y,z,qx,qy,qz,qw,fov_y,near,cut,distance,quality,failed,height\n";

void write_pose(const played_row *played, FILE *stream) {
    const dg_sample *sample = &played->sample;
    bool is_flat = sample->lens.projection == DG_PROJECTION_ORTHOGRAPHIC;
    const number_text cells[] = {
        number_from_double(played->row.t),      number_from_double(sample->position.x),
        number_from_double(sample->position.y), number_from_double(sample->position.z),
        number_from_float(sample->rotation.x),  number_from_float(sample->rotation.y),
        number_from_float(sample->rotation.z),  number_from_float(sample->rotation.w),
        number_in_degrees(sample->lens.fov_y),  number_from_float(sample->lens.near_clip),
    };
    for (size_t i = 0; i < sizeof cells / sizeof *cells; i++) fprintf(stream, "%s,", cells[i].text);
    fprintf(stream, "%d,%s,%" PRIu32 ",%d,%s\n", played->cut,
            number_from_float(sample->distance).text, sample->quality, played->failed,
            number_from_float(is_flat ? sample->lens.height : 0).text);
}

#define STATS_VERSION 1

static uint64_t good_updates(const run_stats *stats) {
    return stats->updates - stats->failed_updates;
}

static double mean(double sum, uint64_t count) { return count ? sum / (double)count : 0; }

static void add_time(run_stats *stats, uint64_t nanoseconds) {
    stats->nanoseconds += nanoseconds;
    if (nanoseconds > stats->nanoseconds_max) stats->nanoseconds_max = nanoseconds;
    double bin = ceil(BINS_A_DOUBLING * log2(fmax((double)nanoseconds, 1)));
    stats->updates_by_time[(size_t)fmin(bin, TIME_BINS - 1)]++;
}

/// The time that this percentage of the updates kept within, rounded up to the end of its bin.
static double time_percentile(const run_stats *stats, uint64_t percent) {
    size_t bin = 0;
    uint64_t within = stats->updates_by_time[0];
    while (100 * within < percent * stats->updates) within += stats->updates_by_time[++bin];
    return fmin(floor(exp2((double)bin / BINS_A_DOUBLING)), (double)stats->nanoseconds_max);
}

void stats_add(run_stats *stats, const played_row *played) {
    stats->updates++;
    stats->failed_updates += played->failed;
    stats->cuts += played->cut;
    add_time(stats, played->nanoseconds);
    stats->seconds += played->row.dt;
    if (played->failed) return;

    const dg_sample *sample = &played->sample;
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
        {"ns_p50", time_percentile(stats, 50)},
        {"ns_p99", time_percentile(stats, 99)},
        {"ns_max", (double)stats->nanoseconds_max},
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
    fprintf(stream,
            "Its time:  %.0f ns at the median, %.0f at the 99th percentile and %" PRIu64
            " at most\n",
            time_percentile(stats, 50), time_percentile(stats, 99), stats->nanoseconds_max);
}
