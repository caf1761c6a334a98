// A prepared sequence, in the core's space.
#ifndef DG_PATH_SEQUENCE_H
#define DG_PATH_SEQUENCE_H

#include "path/path.h"

#include <dollygrip/sequence.h>
#include <stdint.h>

/// Rising times, with a table of equal buckets that finds any time among them in a step or two.
/// Where times crowd into one bucket, that bucket is bisected.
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

/// A track from one of its times to the next. A track of single numbers uses only x. For a rotation
/// the vectors are turns, made one after another, so the result is a rotation with a continuous
/// angular velocity and no singular case.
typedef struct dg_key_interval {
    /// 1 over its duration, or 0 if it holds still.
    double inverse_duration;
    /// How many times the track has stepped so far.
    uint32_t steps;
    bool is_curved, is_wound;
    /// A quaternion, or a vector in x, y and z.
    quat start;
    vec3 change;
    /// How far the rates at its ends exceed a straight line's; see dg_start_share.
    vec3 start_excess, end_excess;
    vec3 winding;
} dg_key_interval;

typedef struct dg_prepared_track {
    dg_timeline line;
    dg_key_interval *intervals;
} dg_prepared_track;

struct dg_sequence {
    dg_sequence_def def;
    dg_allocator allocator;
    dg_converter converter;
    /// Of the one block that holds this and all that it points to.
    size_t size;
    uint64_t revision;
    double duration;
    /// A bit for each track that has keys.
    uint32_t keyed;
    dg_timeline cuts;
    dg_prepared_track tracks[DG_TRACK_COUNT];
};

/// A sequence at one time.
typedef struct dg_track_sample {
    uint32_t segment;
    vec3 position;
    /// The rotation is without the roll.
    quat rotation;
    double roll;
    double values[DG_TRACK_COUNT];
} dg_track_sample;

static inline bool dg_has_track(uint32_t keyed, dg_track_id track) { return keyed >> track & 1; }

static inline bool dg_track_is_length(dg_track_id track) {
    return track == DG_TRACK_DISTANCE || track == DG_TRACK_HEIGHT ||
           track == DG_TRACK_FOCUS_DISTANCE;
}

static inline bool dg_sequence_loops(const dg_sequence *sequence) {
    return sequence->def.loop && sequence->duration > 0;
}

/// A checked key's value, in the form of dg_key_interval's `start`.
quat dg_key_value(const dg_converter *space, dg_track_id track, const dg_key *key);

/// Whether two such values are the same, within the precision of floats.
bool dg_same_value(dg_track_id track, quat a, quat b);

/// Fills a track, which has room for an interval for each key and each cut between keys.
void dg_prepare_track(dg_sequence *sequence, dg_track_id id);

/// Wraps or clamps a time.
double dg_sequence_confine(const dg_sequence *sequence, double time);

/// Samples the tracks at a confined time. With `path` NULL it reads the tracks alone.
void dg_sample_tracks(const dg_sequence *sequence, const dg_path *path, double time,
                      dg_track_sample *out);

#endif
