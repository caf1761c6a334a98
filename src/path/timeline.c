#include "path/timeline.h"

#include "math/scalar.h"

static uint32_t bucket_of_time(const dg_timeline *line, double time) {
    return (uint32_t)dg_clamp((time - line->times[0]) * line->buckets_a_second, 0, line->count - 1);
}

void dg_timeline_index(dg_timeline *line) {
    if (line->count == 0) return;
    line->buckets_a_second =
        line->count / dg_max(line->times[line->count - 1] - line->times[0], 1e-9);
    uint32_t passed = 0;
    for (uint32_t bucket = 0; bucket <= line->count; bucket++) {
        while (passed < line->count && bucket_of_time(line, line->times[passed]) < bucket) passed++;
        line->earlier[bucket] = passed;
    }
}

uint32_t dg_timeline_guess(const dg_timeline *line, double time) {
    return line->count ? line->earlier[bucket_of_time(line, time)] : 0;
}

uint32_t dg_timeline_passed(const dg_timeline *line, double time) {
    if (line->count == 0) return 0;
    uint32_t bucket = bucket_of_time(line, time);
    uint32_t low = line->earlier[bucket];
    uint32_t high = line->earlier[bucket + 1];
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (line->times[middle] <= time) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}
