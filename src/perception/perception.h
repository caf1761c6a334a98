// A perception's state, and the steps of its update.
#ifndef DG_PERCEPTION_PERCEPTION_H
#define DG_PERCEPTION_PERCEPTION_H

#include "perception/store.h"

#include <dollygrip/perception.h>

/// The directions from the eye within an angle of an axis.
typedef struct dg_cone {
    vec3 axis;
    double cos, sin;
} dg_cone;

/// The bits of `cell_marks`.
enum { DG_CELL_HOLDS_EYE = 1, DG_CELL_IN_VIEW = 2 };

/// The shortest path from the eye to a portal's centre, through the centres of others.
typedef struct dg_sound_path {
    /// Infinite when there is none.
    double length;
    /// The portal on it that is nearest to the eye.
    uint32_t first;
    bool is_final;
} dg_sound_path;

struct dg_perception {
    dg_perception_config config;
    dg_converter converter;
    size_t size;
    dg_perceived result;
    dg_perception_stats stats;
    /// The result's lists. An update fills `next_percepts` and swaps the two.
    dg_percept *percepts, *next_percepts;
    dg_evidence *evidence;
    uint64_t *known_cells, *candidates;

    // The rest is scratch for one update.
    dg_id_ref *entity_order, *evidence_order;
    uint8_t *cell_marks;
    /// For each crossing, whether sight may pass that way; and each such portal's cone.
    bool *is_crossed;
    dg_cone *portal_cones;
    dg_sound_path *sound_paths;
    uint32_t *queue, *cells_in_view;
    uint64_t ignored[DG_MAX_SIGHT_IGNORES];
};

/// The character's eye during one update.
typedef struct dg_observer {
    dg_perception *perception;
    const dg_perception_frame *frame;
    vec3 eye;
    dg_cone field;
    double range;
    /// NULL with no affordances.
    const dg_affordance_snapshot *snapshot;
    /// Whether the eye is in a cell, and so whether portals can rule anything out.
    bool is_in_cell;
    uint32_t cell, cells_in_view;
    /// The crossings out of the eye's own cells, which stay at the head of the queue.
    uint32_t first_crossings;
    /// NULL when nothing blocks a line.
    dg_query_fn segment;
    dg_filter filter;
} dg_observer;

static inline dg_cone dg_cone_round_sphere(vec3 offset, double radius) {
    double distance = vec3_length(offset);
    if (distance <= radius) return (dg_cone){VEC3_FORWARD, -1, 0};
    double sine = radius / distance;
    return (dg_cone){vec3_scale(offset, 1 / distance), sqrt(1 - sine * sine), sine};
}

/// Whether two cones overlap. In doubt, true.
static inline bool dg_cones_meet(const dg_cone *a, const dg_cone *b) {
    // Half-angles that add up to half a turn leave no direction out.
    if (a->cos + b->cos <= 0) return true;
    return vec3_dot(a->axis, b->axis) >= a->cos * b->cos - a->sin * b->sin - 1e-9;
}

/// Marks the cells that sight may reach, and finds the paths that sound takes.
void dg_flood_portals(dg_observer *observer);

/// Sound's path to a point in another cell, for an eye that is in a cell.
dg_sound_path dg_sound_path_to(const dg_observer *observer, uint32_t cell, vec3 point);

/// False only when no line from the eye to a sphere, whose cone this is, can be clear.
bool dg_cells_admit(const dg_observer *observer, vec3 center, double radius, const dg_cone *cone);

/// Whether a point is in a concealed cell and no other.
bool dg_is_in_secret(const dg_observer *observer, vec3 point);

/// Whether the centre of a disc, or one of four points this far from it, is in sight.
bool dg_sees_disc(const dg_observer *observer, vec3 center, vec3 unit_normal, double radius);

bool dg_sees_sphere(const dg_observer *observer, vec3 center, double radius);

/// What sight and the senses tell of an entity now. If nothing, its source is DG_PERCEIVED_NOT.
dg_percept dg_perceive_entity(dg_observer *observer, const dg_entity *entity);

/// A percept that has a position, as a memory of the same age.
static inline dg_percept dg_as_memory(dg_percept percept) {
    percept.source = DG_PERCEIVED_BY_MEMORY;
    percept.grant = DG_GRANT_POSITION;
    percept.parts = percept.senses = 0;
    percept.is_whole = percept.is_threat = false;
    return percept;
}

#endif
