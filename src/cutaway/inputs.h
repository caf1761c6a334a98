// All that the cutaway takes from a frame's affordances and perception, as a plain value in the
// core's space. A trace stores this value, and so replays without either.
#ifndef DG_CUTAWAY_INPUTS_H
#define DG_CUTAWAY_INPUTS_H

#include "base/space.h"

#include <dollygrip/affordances.h>
#include <dollygrip/cutaway.h>
#include <dollygrip/perception.h>

/// A body in a cell that the character does not know, or has just discovered. Collision ignores it,
/// so that the camera's motion does not give it away.
typedef struct dg_undiscovered_body {
    uint64_t body;
    /// Its cell has just become known. The ladder moves away from it before it starts to collide.
    bool is_new;
} dg_undiscovered_body;

typedef struct dg_undiscovered_bodies {
    /// The known cells within reach that have bodies, as a bit for each. Two may share a bit.
    uint64_t known_cells;
    uint32_t count;
    dg_undiscovered_body list[DG_MAX_UNKNOWN_BODIES];
} dg_undiscovered_bodies;

enum { DG_MOST_UNEXPLORED_PORTALS = 4 };

/// A portal into a cell that the character does not know: a disc with a unit normal. A renderer
/// draws such a cell as rock, so the aperture treats the portal as a wall.
typedef struct dg_unexplored_portal {
    vec3 centre, normal;
    double radius;
} dg_unexplored_portal;

typedef struct dg_unexplored_portals {
    uint32_t count;
    dg_unexplored_portal nearest[DG_MOST_UNEXPLORED_PORTALS];
} dg_unexplored_portals;

typedef struct dg_ball {
    vec3 centre;
    double radius;
} dg_ball;

/// What is wrong with the frame's affordances or perception.
typedef int32_t dg_inputs_fault;
enum {
    DG_INPUTS_OK,
    DG_INPUTS_OTHER_SPACE,
    DG_INPUTS_OUT_OF_RANGE,
    DG_INPUTS_NO_PERCEPTS,
    DG_INPUTS_BAD_PERCEPT,
    DG_INPUTS_TOO_MANY_BODIES,
    DG_INPUTS_OTHER_PERCEPTION_SPACE,
    DG_INPUTS_FAULT_COUNT,
};

/// All zero for a frame with no affordances and no perception.
typedef struct dg_cutaway_inputs {
    dg_inputs_fault fault;
    /// The frame has affordances, but no region for the subject.
    bool has_no_region;
    /// The subject's region, or the one just ahead of it, has protected walls or is missing.
    bool forbids_cutting;
    /// An event has left the last update's region stale.
    bool was_invalidated;
    /// If `region` is 0, so are the members down to `drift`. The limits include those of the region
    /// ahead.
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
    /// The opponents whose bodies may be drawn, and a sphere round them.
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
dg_ball dg_enclosing_ball(dg_ball a, dg_ball b);

/// Adds the regions at the subject and at where it soon will be. `current` is the last region, and
/// `perceived` may be NULL.
dg_inputs_fault dg_gather_regions(const dg_affordances *store, const dg_perceived *perceived,
                                  const dg_converter *space, vec3 subject, vec3 ahead,
                                  uint64_t current, dg_cutaway_inputs *out);

/// Adds the opponents that reach into `range`.
dg_inputs_fault dg_gather_threats(const dg_perceived *perceived, const dg_converter *space,
                                  dg_ball range, dg_cutaway_inputs *out);

/// Lists the undiscovered bodies of the cells within `reach` of a point, both in the store's space.
/// `collidable` has the bits of the cells that are not new. With no perception, only concealed
/// cells are unknown. `out` starts empty. False if there are too many.
bool dg_find_undiscovered_bodies(const dg_affordances *store, const dg_perceived *perceived,
                                 vec3 point, double reach, uint64_t collidable,
                                 dg_undiscovered_bodies *out);

/// Finds the open portals from a known cell to an unknown one that are nearest to a line of sight.
/// `out` starts empty.
void dg_find_unexplored_portals(const dg_affordances *store, const dg_perceived *perceived,
                                const dg_converter *space, vec3 from, vec3 to,
                                dg_unexplored_portals *out);

bool dg_beam_meets_unexplored_portals(const dg_unexplored_portals *portals, vec3 from, vec3 to,
                                      double radius);

/// How far following a tunnel's centreline from `place` ends from the straight `travel`; zero in a
/// box. All are in the host's space.
vec3 dg_tunnel_drift(const dg_volume *volume, const dg_affordance_place *place, vec3 travel);

#endif
