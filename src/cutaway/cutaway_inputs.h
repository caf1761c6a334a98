// All that the cutaway takes from a frame's affordances and perception, as a plain value in the
// core's space. A trace keeps this, and so replays with neither.
#ifndef DG_CUTAWAY_CUTAWAY_INPUTS_H
#define DG_CUTAWAY_CUTAWAY_INPUTS_H

#include "cutaway/undiscovered_bodies.h"
#include "cutaway/unexplored_portal.h"

typedef struct dg_ball {
    vec3 centre;
    double radius;
} dg_ball;

/// What is wrong with the frame's affordances or perception.
typedef int32_t dg_survey_fault;
enum {
    DG_SURVEY_SOUND,
    DG_SURVEY_OTHER_SPACE,
    DG_SURVEY_OUT_OF_RANGE,
    DG_SURVEY_NO_PERCEPTS,
    DG_SURVEY_BAD_PERCEPT,
    DG_SURVEY_TOO_MANY_BODIES,
    DG_SURVEY_OTHER_PERCEPTION_SPACE,
    DG_SURVEY_FAULT_COUNT,
};

/// Zero is a level with neither.
typedef struct dg_cutaway_inputs {
    dg_survey_fault fault;
    /// The frame has affordances, but no region for the subject.
    bool is_uncharted;
    /// The subject's region, or the one just ahead of it, has protected walls or is missing.
    bool forbids_cutting;
    /// An event has left the last update's region stale.
    bool was_invalidated;
    /// With a region of 0, its other members are all zero. The limits are those of both regions.
    uint64_t region, epoch;
    dg_passage passage;
    dg_shoulder_side shoulder;
    vec3 tangent;
    double distance_min, distance_max, pitch_min, pitch_max, yaw_min, yaw_max;
    double transition_time;
    uint32_t cap_material, shot;
    bool always;
    /// How far a tunnel's bends will have taken the subject off a straight line by `cutaway.lead`.
    vec3 drift;

    bool has_perception;
    /// The opponents whose bodies may be drawn, and a sphere round those parts of them.
    uint32_t threat_count;
    dg_ball threats;
    /// A bit for each source of those, and the nearest that is in sight.
    uint32_t threat_sources;
    bool sees_threat;
    dg_ball nearest_threat;
    dg_unexplored_portals unexplored_portals;
    dg_undiscovered_bodies undiscovered_bodies;
} dg_cutaway_inputs;

/// The smallest sphere that holds two.
dg_ball dg_ball_round(dg_ball a, dg_ball b);

/// Adds the regions at the subject and at where it soon will be. `current` is the last region, and
/// `perceived` may be NULL.
dg_survey_fault dg_survey_regions(const dg_affordances *store, const dg_perceived *perceived,
                                  const dg_converter *space, vec3 subject, vec3 ahead,
                                  uint64_t current, dg_cutaway_inputs *out);

/// Adds the opponents that reach into `range`.
dg_survey_fault dg_survey_threats(const dg_perceived *perceived, const dg_converter *space,
                                  dg_ball range, dg_cutaway_inputs *out);

#endif
