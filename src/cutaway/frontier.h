// The way into a cell that the character does not know. A renderer draws such a cell as rock, so
// the aperture treats its portal as a wall, whatever the scene has beyond it.
#ifndef DG_CUTAWAY_FRONTIER_H
#define DG_CUTAWAY_FRONTIER_H

#include "base/space.h"

#include <dollygrip/perception.h>

enum { DG_MOST_FRONTIERS = 4 };

/// A disc with a unit normal, in the core's space.
typedef struct dg_frontier {
    vec3 centre, normal;
    double radius;
} dg_frontier;

typedef struct dg_frontiers {
    uint32_t count;
    dg_frontier nearest[DG_MOST_FRONTIERS];
} dg_frontiers;

/// Of the open portals from a known cell to one that is not, the nearest to a line of sight. `out`
/// starts empty.
void dg_find_frontiers(const dg_affordances *store, const dg_perceived *perceived,
                       const dg_converter *space, vec3 from, vec3 to, dg_frontiers *out);

bool dg_beam_meets_frontiers(const dg_frontiers *frontiers, vec3 from, vec3 to, double radius);

#endif
