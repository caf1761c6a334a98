// A level's triangles, searched in doubles. It shares no geometry with the world that the camera
// collides with, so a fault in that cannot hide itself from an audit.
#ifndef TOOLS_AUDIT_SURFACES_H
#define TOOLS_AUDIT_SURFACES_H

#include "audit/opening.h"

typedef struct surfaces surfaces;

/// A box that moves in a line.
typedef struct swept_box {
    dg_dvec3 from, to, half_size;
} swept_box;

/// True stops the search.
typedef bool surface_visitor(const level_triangle *triangle, void *context);

/// `from` must outlive the result.
surfaces *surfaces_create(const level *from);
void surfaces_free(surfaces *unwanted);

/// Visits every triangle that the box touches, and some near it. True if a visit stopped it.
bool surfaces_search(const surfaces *all, const swept_box *box, surface_visitor *visit,
                     void *context);

/// The diagonal of the box around all triangles that have an area, or 0.
double surfaces_width(const surfaces *all);

/// Whether the plane of such a triangle, and the box around it, are both within reach of a point.
bool surfaces_come_within(const surfaces *all, dg_dvec3 point, double reach);

/// Whether a segment reaches what an opening leaves of a triangle, from either side. Leaving one
/// does not count.
bool surfaces_cross_uncut(const surfaces *all, dg_dvec3 from, dg_dvec3 to, const opening *cut);

/// The same for the triangles that the opening could never cut.
bool surfaces_cross_uncuttable(const surfaces *all, dg_dvec3 from, dg_dvec3 to, const opening *cut);

#endif
