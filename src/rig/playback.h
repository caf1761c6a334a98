// Where a rail or a sequence has its camera. It is worked out while the frame's paths and sequences
// are at hand, so that a rig keeps no pointer and an outgoing one can hold its last pose.
#ifndef DG_RIG_PLAYBACK_H
#define DG_RIG_PLAYBACK_H

#include "math/damping.h"
#include "path/sequence.h"

#include <dollygrip/rig.h>

typedef struct dg_playback {
    bool is_bound;
    /// Hashes of the names that were asked for, and of what they named.
    uint64_t names, revision;

    /// Seconds since the start, through every loop, and how fast they pass.
    double time, rate;
    /// Which end it is making for, even while it is paused.
    bool runs_backward;
    bool has_playhead;
    uint32_t discontinuity;
    double lap;
    /// The nearest drive's distance. It is not wrapped round a closed path.
    dg_damped along;

    /// With its position in the world.
    dg_track_sample sample;
    /// A bit for each track that has keys.
    uint32_t keyed;
    /// With its distance in metres.
    dg_playback_report report;
    /// Why this update does not continue from the last.
    dg_cut cut;

    /// The rig's origin, as warps have carried it since the last update.
    vec3 origin;
    bool is_warped, is_turned;
} dg_playback;

/// What a playback reads. Either pointer may be NULL if the rig has no need of it.
typedef struct dg_playback_sources {
    const dg_path *path;
    const dg_sequence *sequence;
    /// For the nearest drive: the target, the time step, and whether to search the whole path.
    vec3 target;
    double dt;
    bool is_fresh;
} dg_playback_sources;

static inline bool dg_has_playback(const dg_rig_def *def) {
    return def->recipe == DG_RECIPE_RAIL || def->recipe == DG_RECIPE_SEQUENCE;
}

static inline vec3 dg_playback_origin(const dg_rig_def *def) {
    return def->recipe == DG_RECIPE_RAIL ? def->rail.origin : def->sequence.origin;
}

/// playback.c: moves a playback to a time. Returns whether it passed a cut on the way.
bool dg_move_playback(dg_playback *playback, const dg_rig_def *def,
                      const dg_playback_sources *sources, double time);

#endif
