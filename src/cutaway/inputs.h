// All that the cutaway takes from a frame's affordances and perception, as a plain value in the
// core's space. A trace stores this value, and so replays without either.
#ifndef DG_CUTAWAY_INPUTS_H
#define DG_CUTAWAY_INPUTS_H

#include "base/space.h"

#include <dollygrip/affordances.h>
#include <dollygrip/cutaway.h>
#include <dollygrip/perception.h>

/// Whether the character knows the cell of a protected body that a query met.
typedef struct dg_judged_body {
    uint64_t body;
    bool is_known;
} dg_judged_body;

/// These bound only what a trace keeps. The solver asks the affordances themselves.
enum { DG_MOST_JUDGED_BODIES = 64, DG_MOST_UNEXPLORED_PORTALS = 16 };

typedef struct dg_judged_bodies {
    uint32_t count;
    dg_judged_body list[DG_MOST_JUDGED_BODIES];
} dg_judged_bodies;

/// A portal into a cell that the character does not know: a disc with a unit normal. A renderer
/// draws such a cell as rock, so the aperture treats the portal as a wall.
typedef struct dg_unexplored_portal {
    vec3 centre, normal;
    double radius;
} dg_unexplored_portal;

typedef struct dg_unexplored_portals {
    uint32_t count;
    dg_unexplored_portal list[DG_MOST_UNEXPLORED_PORTALS];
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
    // 5 is retired.
    DG_INPUTS_OTHER_PERCEPTION_SPACE = 6,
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
    /// These two fill up during the update, with whatever its queries meet.
    dg_unexplored_portals unexplored_portals;
    dg_judged_bodies judged_bodies;
} dg_cutaway_inputs;

/// What the character knows of the level's cells. Either pointer may be NULL. In a replay both are,
/// and the answers come from the inputs.
typedef struct dg_cell_knowledge {
    const dg_affordances *store;
    const dg_perceived *perceived;
    const dg_converter *space;
} dg_cell_knowledge;

/// Cells leave a contact undecided if it lies in none, or in both a known and an unknown one.
typedef enum dg_cell_verdict {
    DG_CELLS_UNDECIDED,
    DG_CELLS_KNOWN,
    DG_CELLS_UNKNOWN
} dg_cell_verdict;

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

/// Judges a hit, in the host's space, by the cells that list its body or else by those that hold
/// its point, and notes the verdict in `inputs`. With no perception, only concealed cells decide.
dg_cell_verdict dg_judge_by_cells(const dg_cell_knowledge *knowledge, const dg_hit *hit,
                                  dg_cutaway_inputs *inputs);

/// Whether a beam meets an open portal from a known cell to an unknown one. If `noted` is given, a
/// portal that `inputs` lacks is added to it.
bool dg_find_unexplored_portal(const dg_cell_knowledge *knowledge, const dg_cutaway_inputs *inputs,
                               vec3 from, vec3 to, double radius, dg_unexplored_portals *noted);

/// How far following a tunnel's centreline from `place` ends from the straight `travel`; zero in a
/// box. All are in the host's space.
vec3 dg_tunnel_drift(const dg_volume *volume, const dg_affordance_place *place, vec3 travel);

#endif
