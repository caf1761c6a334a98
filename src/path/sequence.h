// A prepared sequence, in the core's space.
#ifndef DG_PATH_SEQUENCE_H
#define DG_PATH_SEQUENCE_H

#include "path/path.h"
#include "path/timeline.h"

#include <dollygrip/sequence.h>

/// A track from one of its times to the next. One number uses only each x. For a rotation the
/// vectors are turns, made one after another, so the result is a rotation with a continuous
/// angular velocity and no singular case.
typedef struct dg_stretch {
    /// 1 over its duration, or 0 if it holds still.
    double pace;
    /// How many times the track has stepped so far.
    uint32_t steps;
    bool is_curved, is_wound;
    /// A quaternion, or a vector in x, y and z.
    quat start;
    vec3 change;
    /// What dg_start_share and dg_end_share weigh.
    vec3 start_excess, end_excess;
    vec3 winding;
} dg_stretch;

typedef struct dg_prepared_track {
    dg_timeline line;
    dg_stretch *stretches;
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

/// sequence_check.c: everything but the space, which `sequence` has taken already.
dg_status dg_check_sequence(const dg_sequence *sequence);

/// stretches.c: a checked key's value, as a stretch starts with it.
quat dg_key_value(const dg_converter *space, dg_track_id track, const dg_key *key);

/// stretches.c: whether two such values are the same, as far as floats tell.
bool dg_same_value(dg_track_id track, quat a, quat b);

/// stretches.c: fills a track, which has room for a stretch for each key and each cut between keys.
void dg_prepare_track(dg_sequence *sequence, dg_track_id id);

/// moment.c: wraps or clamps a time.
double dg_sequence_confine(const dg_sequence *sequence, double time);

/// moment.c: at a confined time. With `path` NULL it reads the tracks alone.
void dg_sequence_moment(const dg_sequence *sequence, const dg_path *path, double time,
                        dg_track_sample *out);

#endif
