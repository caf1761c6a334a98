// Tests of a camera against a level's triangles, in doubles. They share no code with the world that
// the camera collides with, so a bug there cannot hide from an audit.
#ifndef TOOLS_AUDIT_SURFACES_H
#define TOOLS_AUDIT_SURFACES_H

#include "io/level.h"
#include "io/route.h"

#include <dollygrip/shaders.h>

/// What one frame's aperture removes from a level, as a renderer would. Zero is shut.
typedef struct aperture_cut {
    /// NULL while it is shut.
    const level *within;
    dg_dvec3 origin;
    dg_shader_aperture shape;
} aperture_cut;

aperture_cut aperture_cut_of(const level *within, const dg_sample *sample);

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

/// Whether a segment reaches what the aperture leaves of a triangle, from either side. Leaving one
/// does not count.
bool surfaces_cross_uncut(const surfaces *all, dg_dvec3 from, dg_dvec3 to, const aperture_cut *cut);

/// The same for the triangles that the aperture could never cut.
bool surfaces_cross_uncuttable(const surfaces *all, dg_dvec3 from, dg_dvec3 to,
                               const aperture_cut *cut);

/// Turns a vector by the `rotation` of a pose.
dg_dvec3 pose_rotate(const double *q, dg_dvec3 v);

/// Whether a triangle touches the pyramid from the eye to the near rectangle, or for an
/// orthographic lens, the box. `aspect` is the picture's width over its height.
bool pose_clips(const surfaces *all, const pose_row *pose, double aspect, const aperture_cut *cut);

#endif
