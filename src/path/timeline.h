// Rising times, with a table of equal buckets that finds any time among them in a step or two.
// Where times crowd into one bucket, that bucket is bisected.
#ifndef DG_PATH_TIMELINE_H
#define DG_PATH_TIMELINE_H

#include <stdint.h>

typedef struct dg_timeline {
    double *times;
    /// For each bucket and one more, how many times lie in earlier buckets.
    uint32_t *earlier;
    /// Of times, and of buckets.
    uint32_t count;
    double buckets_a_second;
} dg_timeline;

/// Fills in the buckets, once the times are written.
void dg_timeline_index(dg_timeline *line);

/// As many as are passed at `time`, or a few fewer. It reads only the buckets.
uint32_t dg_timeline_guess(const dg_timeline *line, double time);

/// How many of the times are at or before `time`.
uint32_t dg_timeline_passed(const dg_timeline *line, double time);

#endif
