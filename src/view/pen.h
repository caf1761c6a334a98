// The shapes that debug drawing is made of, in the host's space.
#ifndef DG_VIEW_PEN_H
#define DG_VIEW_PEN_H

#include "view/view.h"

#include <dollygrip/debug_draw.h>

typedef struct dg_pen {
    const dg_debug_drawer *drawer;
    uint32_t kind, color;
} dg_pen;

void dg_pen_line(dg_pen pen, vec3 from, vec3 to);
void dg_pen_loop(dg_pen pen, const vec3 *corners, uint32_t count);
void dg_pen_cross(dg_pen pen, vec3 center, double reach);
void dg_pen_sphere(dg_pen pen, vec3 center, double radius);

/// Bit 0, 1 and 2 of a corner's index say which side it is on along each axis.
void dg_pen_box(dg_pen pen, const vec3 corners[8]);

#endif
