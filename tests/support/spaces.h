// Every way that a host can name its axes.
#ifndef TESTS_SUPPORT_SPACES_H
#define TESTS_SUPPORT_SPACES_H

#include "math/vec3.h"

#include <dollygrip/space.h>

enum { AXIS_CHOICES = 48 };

/// One of the six orders of the axes with one of their eight sets of signs.
static inline dg_space nth_space(int index, float units_per_meter) {
    static const dg_axis ORDERS[6][3] = {{1, 2, 3}, {1, 3, 2}, {2, 1, 3},
                                         {2, 3, 1}, {3, 1, 2}, {3, 2, 1}};
    const dg_axis *order = ORDERS[index / 8 % 6];
    return (dg_space){index & 1 ? -order[0] : order[0], index & 2 ? -order[1] : order[1],
                      index & 4 ? -order[2] : order[2], units_per_meter};
}

/// A vector of the default space along the host's axes, with its length unchanged.
static inline vec3 along_host_axes(const dg_space *space, vec3 v) {
    const dg_axis axes[3] = {space->right, space->up, space->forward};
    const double amounts[3] = {v.x, v.y, -v.z};
    double host[4] = {0};
    for (int i = 0; i < 3; i++) {
        if (axes[i] > 0) host[axes[i]] = amounts[i];
        if (axes[i] < 0) host[-axes[i]] = -amounts[i];
    }
    return (vec3){host[1], host[2], host[3]};
}

/// A point of the default space in the host's axes and units.
static inline vec3 in_host_space(const dg_space *space, vec3 point) {
    return vec3_scale(along_host_axes(space, point), space->units_per_meter);
}

#endif
