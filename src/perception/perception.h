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

/// What the eye has to do with a cell, a bit each.
enum { DG_CELL_HOLDS_EYE = 1, DG_CELL_IN_VIEW = 2 };

/// The shortest way from the eye to a portal's centre, through the centres of others.
typedef struct dg_sound_way {
    /// Infinite when there is none.
    double length;
    /// The portal on it that is nearest to the eye.
    uint32_t first;
    bool is_final;
} dg_sound_way;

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
    dg_sound_way *sound_ways;
    uint32_t *queue, *cells_in_view;
    uint64_t ignored[DG_MAX_SIGHT_IGNORES];
};

/// One update's view of the world.
typedef struct dg_gaze {
    dg_perception *perception;
    const dg_perception_frame *frame;
    vec3 eye;
    dg_cone field;
    double range;
    /// NULL with no affordances.
    const dg_affordance_snapshot *affordance_snapshot;
    /// Whether the eye is in a cell, and so whether portals can rule anything out.
    bool is_in_cell;
    uint32_t cell, cells_in_view;
    /// The crossings out of the eye's own cells, which stay at the head of the queue.
    uint32_t first_crossings;
    /// NULL when nothing blocks a line.
    dg_query_fn segment;
    dg_filter filter;
} dg_gaze;

static inline dg_cone dg_cone_round_sphere(vec3 offset, double radius) {
    double distance = vec3_length(offset);
    if (distance <= radius) return (dg_cone){VEC3_FORWARD, -1, 0};
    double sine = radius / distance;
    return (dg_cone){vec3_scale(offset, 1 / distance), sqrt(1 - sine * sine), sine};
}

/// Errs towards yes.
static inline bool dg_cones_meet(const dg_cone *a, const dg_cone *b) {
    // Half-angles that add up to half a turn leave no direction out.
    if (a->cos + b->cos <= 0) return true;
    return vec3_dot(a->axis, b->axis) >= a->cos * b->cos - a->sin * b->sin - 1e-9;
}

static inline uint32_t dg_entity_part_count(const dg_entity *entity) {
    return entity->part_count > 0 ? entity->part_count : 1;
}

static inline dg_entity_part dg_entity_part_at(const dg_entity *entity, uint32_t index) {
    return entity->part_count > 0 ? entity->parts[index]
                                  : (dg_entity_part){.radius = entity->radius};
}

static inline uint32_t dg_all_parts(const dg_entity *entity) {
    return UINT32_MAX >> (32 - dg_entity_part_count(entity));
}

/// Also leaves the entities and the evidence sorted in the scratch lists.
dg_status dg_check_perception_frame(dg_perception *perception, const dg_perception_frame *frame);

/// Marks the cells that sight may reach, and finds the ways that sound takes.
void dg_gaze_flood(dg_gaze *gaze);

/// sound.c: for an eye that is in a cell. The second is the way to a point in another cell.
void dg_flood_sound(const dg_gaze *gaze);
dg_sound_way dg_sound_way_to(const dg_gaze *gaze, uint32_t cell, vec3 point);

/// False only when no line from the eye to a sphere, whose cone this is, can be clear.
bool dg_cells_admit(const dg_gaze *gaze, vec3 center, double radius, const dg_cone *cone);

/// Whether a point is in a concealed cell and no other.
bool dg_is_in_secret(const dg_gaze *gaze, vec3 point);

/// Brings the known cells up to date.
void dg_learn_cells(dg_gaze *gaze);

/// Until the next call, lines pass through these bodies as well as the frame's.
void dg_gaze_ignore(dg_gaze *gaze, const uint64_t *bodies, uint32_t count);

bool dg_line_is_clear(const dg_gaze *gaze, vec3 point);

/// Whether the centre of a disc, or one of four points this far from it, is in sight.
bool dg_sees_disc(const dg_gaze *gaze, vec3 center, vec3 unit_normal, double radius);

/// False when the range, the field of view or the cells rule a sphere out. It casts no ray.
bool dg_may_see_sphere(const dg_gaze *gaze, vec3 center, double radius);

bool dg_sees_sphere(const dg_gaze *gaze, vec3 center, double radius);

/// What sight and the senses now give of an entity; its source is DG_PERCEIVED_NOT for nothing.
dg_percept dg_perceive_entity(dg_gaze *gaze, const dg_entity *entity);

/// A percept that has a position, as a memory of the same age.
static inline dg_percept dg_as_memory(dg_percept percept) {
    percept.source = DG_PERCEIVED_BY_MEMORY;
    percept.grant = DG_GRANT_POSITION;
    percept.parts = percept.senses = 0;
    percept.is_whole = percept.is_threat = false;
    return percept;
}

#endif
