// The one description of the cave, and where it puts things. Angles are yaws in degrees.
#ifndef TOOLS_CAVE_PLAN_H
#define TOOLS_CAVE_PLAN_H

#include "cave/cave.h"
#include "figure/dvec3.h"

#define PLAN_MAX_LEGS 5
/// From a room's wall to the portals in it.
#define PLAN_COLLAR 0.45
/// Rock is rough by up to this much, always outwards from the planned shape.
#define PLAN_ROUGHNESS 0.16
#define PLAN_PILLAR_RADIUS 0.7
/// The points of a cross-section, and so the triangles of the wall that is destroyed.
#define RING_POINTS 22
#define PLAN_RADIANS (DG_PI / 180)

/// An arc of a passage. Its floor and its size ease to what they are at its end.
typedef struct plan_leg {
    double length, turn, rise;
    double width, height;
} plan_leg;

/// A round room if it has a radius, and otherwise a passage. Each starts where `from` ends.
typedef struct plan_cell {
    const char *name;
    cave_cell from;
    /// Where in the wall of `from` it starts, if that is a room: which way, and how high.
    double bearing, lift;
    /// A room that starts from a room has this much rock before it, and no portal.
    double rock;
    /// A room has an upright wall, whose height is a multiple of 0.5 m, and then a dome.
    double radius, wall, dome;
    plan_leg legs[PLAN_MAX_LEGS];
    dg_vec3 color;
} plan_cell;

extern const plan_cell CAVE_PLAN[CAVE_CELL_END];

/// A cross-section of a passage.
typedef struct plan_section {
    /// The middle of the floor.
    dg_dvec3 floor;
    double heading, width, height;
} plan_section;

static inline bool plan_is_room(cave_cell cell) { return CAVE_PLAN[cell].radius > 0; }

static inline dg_dvec3 plan_step(dg_dvec3 from, double heading, double distance) {
    return (dg_dvec3){from.x - distance * sin(heading * PLAN_RADIANS), from.y,
                      from.z - distance * cos(heading * PLAN_RADIANS)};
}

static inline dg_dvec3 plan_raise(dg_dvec3 from, double by) {
    return (dg_dvec3){from.x, from.y + by, from.z};
}

static inline double plan_ease(double share) { return share * share * (3 - 2 * share); }

/// The middle of a room's floor.
dg_dvec3 plan_centre(cave_cell room);
dg_dvec3 plan_changed_centre(cave_cell room, const cave_options *options);

double plan_length(cave_cell passage);

/// `along` is measured on the level, from 0 to the passage's length.
plan_section plan_section_at(cave_cell passage, double along);

/// Whether a portal leads into the cell from its `from`, and if so the cross-section there.
bool plan_entry(cave_cell cell, plan_section *out);

bool plan_is_concealed(cave_cell cell, bool wall_is_destroyed);

/// Fills in the cave's triangles and `wall_first`.
bool plan_build_mesh(cave *self, failure *why);

/// Updates the affordances that depend on the wall, in one change.
bool plan_publish_destruction(const cave *self, failure *why);

#endif
