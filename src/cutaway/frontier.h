// The way into a cell that the character does not know. A renderer draws such a cell as rock, so
// the aperture treats its portal as a wall, whatever the scene has beyond it.
#ifndef DG_CUTAWAY_FRONTIER_H
#define DG_CUTAWAY_FRONTIER_H

#include "base/space.h"

#include <dollygrip/perception.h>

/// A disc with a unit normal, in the core's space. With a radius of 0 there is none.
typedef struct dg_frontier {
    vec3 centre, normal;
    double radius;
} dg_frontier;

/// Of the open portals from a known cell to one that is not, the nearest to a line of sight.
dg_frontier dg_nearest_frontier(const dg_affordances *store, const dg_perceived *perceived,
                                const dg_converter *space, vec3 from, vec3 to);

bool dg_beam_meets_frontier(const dg_frontier *frontier, vec3 from, vec3 to, double radius);

#endif
