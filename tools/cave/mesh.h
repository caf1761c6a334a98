// The cave's triangles: loops of points, stitched into closed shells.
#ifndef TOOLS_CAVE_MESH_H
#define TOOLS_CAVE_MESH_H

#include "cave/plan.h"

#define RING_FLOOR 4
#define RING_POINTS 22

/// A cross-section, counter-clockwise to one who looks along its heading. It is flat. Its points
/// from 0 to RING_FLOOR cross the floor, and the rest arch back over it.
typedef struct ring {
    dg_dvec3 points[RING_POINTS];
    dg_dvec3 middle;
} ring;

typedef struct mesh_builder {
    cave_triangle *triangles;
    size_t count, capacity;
    bool is_out_of_memory;
    /// What the next triangles are, apart from their corners.
    cave_triangle brush;
} mesh_builder;

/// Leaves out a triangle with two corners the same.
void mesh_add(mesh_builder *mesh, dg_dvec3 a, dg_dvec3 b, dg_dvec3 c);

/// Joins two runs of points, which go from left to right, with `upper` above or beyond `lower`.
void mesh_stitch(mesh_builder *mesh, const dg_dvec3 *lower, int lower_count, const dg_dvec3 *upper,
                 int upper_count);

/// Closes a ring for the air that is behind it. `layer` is 0 for a lid.
void mesh_close(mesh_builder *mesh, const ring *opening, uint32_t layer);

/// How far the rock at a point stands back, from 0 to PLAN_ROUGHNESS.
double mesh_roughness(dg_dvec3 point);

ring ring_at(const plan_station *station);
/// The same points, for one who looks the other way.
ring ring_reversed(const ring *from);

void mesh_add_passage(mesh_builder *mesh, cave_cell passage);
void mesh_add_room(mesh_builder *mesh, cave_cell cell, dg_dvec3 centre);
void mesh_add_pillar(mesh_builder *mesh, cave_cell room);

#endif
