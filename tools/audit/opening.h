// What the aperture of one frame takes out of a level, as a renderer would.
#ifndef TOOLS_AUDIT_OPENING_H
#define TOOLS_AUDIT_OPENING_H

#include "io/level.h"

#include <dollygrip/shaders.h>

/// Zero is shut.
typedef struct opening {
    /// NULL while it is shut.
    const level *within;
    dg_dvec3 origin;
    dg_shader_aperture shape;
} opening;

opening opening_of(const level *within, const dg_sample *sample);

/// Whether a triangle of the level may be cut at all, and whether a point on it is.
bool opening_may_cut(const opening *self, const level_triangle *triangle);
bool opening_removes(const opening *self, const level_triangle *triangle, dg_dvec3 point);

#endif
