// The shapes that debug drawing is made of, in the host's space.
#ifndef DG_VIEW_PEN_H
#define DG_VIEW_PEN_H

#include "view/view.h"

#include <dollygrip/debug_draw.h>

enum {
    PEN_WHITE = 0xFFFFFF,
    PEN_GREY = 0x909090,
    PEN_RED = 0xFF4040,
    PEN_ORANGE = 0xFF9020,
    PEN_YELLOW = 0xFFE040,
    PEN_GREEN = 0x40E060,
    PEN_CYAN = 0x40E0FF,
    PEN_BLUE = 0x5080FF,
    PEN_PURPLE = 0xD060FF,
};

typedef struct dg_pen {
    const dg_debug_drawer *drawer;
    uint32_t kind, color;
} dg_pen;

void dg_pen_line(dg_pen pen, vec3 from, vec3 to);
void dg_pen_loop(dg_pen pen, const vec3 *corners, uint32_t count);
void dg_pen_cross(dg_pen pen, vec3 center, double reach);
/// `normal` has length 1.
void dg_pen_circle(dg_pen pen, vec3 center, vec3 normal, double radius);
void dg_pen_sphere(dg_pen pen, vec3 center, double radius);

/// Bit 0, 1 and 2 of a corner's index say which side it is on along each axis.
void dg_pen_box(dg_pen pen, const vec3 corners[8]);

/// The sides of a cone between two circles.
void dg_pen_cone(dg_pen pen, vec3 from, double from_radius, vec3 to, double to_radius);

#endif
