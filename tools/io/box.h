// Boxes along the world's axes: what the bundled levels are built of, and what holds a level.
#ifndef TOOLS_IO_BOX_H
#define TOOLS_IO_BOX_H

#include "io/level.h"

/// The two ends of a box along each axis.
typedef struct box {
    double x[2], y[2], z[2];
} box;

bool level_add_box(level *to, box shape, failure *why);

/// The least box around a level. An empty level's holds nothing, until a point is included.
box level_box(const level *from);

void box_include(box *bounds, dg_dvec3 point);

static inline dg_dvec3 box_centre(const box *of) {
    return (dg_dvec3){(of->x[0] + of->x[1]) / 2, (of->y[0] + of->y[1]) / 2,
                      (of->z[0] + of->z[1]) / 2};
}

static inline dg_dvec3 box_size(const box *of) {
    return (dg_dvec3){of->x[1] - of->x[0], of->y[1] - of->y[0], of->z[1] - of->z[0]};
}

#endif
