// A sphere against one two-sided triangle, in doubles. Every hit on a mesh comes from here.
#ifndef DG_WORLD_TRIANGLE_H
#define DG_WORLD_TRIANGLE_H

#include "world/probe.h"

typedef struct dg_triangle {
    vec3 corners[3];
} dg_triangle;

/// The unit normal of the side that winds anticlockwise, or zero for a triangle with no area.
vec3 dg_triangle_normal(const dg_triangle *triangle);

/// These two return whether there is a contact within the probe's limit.
bool dg_triangle_sweep(const dg_triangle *triangle, const dg_probe *probe, dg_touch *out);
bool dg_triangle_overlap(const dg_triangle *triangle, const dg_probe *probe, dg_touch *out);

#endif
