// The way into a cell that the character does not know. A renderer draws such a cell as rock, so
// the aperture treats its portal as a wall, whatever the scene has beyond it.
#ifndef DG_CUTAWAY_UNEXPLORED_PORTAL_H
#define DG_CUTAWAY_UNEXPLORED_PORTAL_H

#include "base/space.h"

#include <dollygrip/perception.h>

enum { DG_MOST_UNEXPLORED_PORTALS = 4 };

/// A disc with a unit normal, in the core's space.
typedef struct dg_unexplored_portal {
    vec3 centre, normal;
    double radius;
} dg_unexplored_portal;

typedef struct dg_unexplored_portals {
    uint32_t count;
    dg_unexplored_portal nearest[DG_MOST_UNEXPLORED_PORTALS];
} dg_unexplored_portals;

/// Of the open portals from a known cell to one that is not, the nearest to a line of sight. `out`
/// starts empty.
void dg_find_unexplored_portals(const dg_affordances *store, const dg_perceived *perceived,
                                const dg_converter *space, vec3 from, vec3 to,
                                dg_unexplored_portals *out);

bool dg_beam_meets_unexplored_portals(const dg_unexplored_portals *unexplored_portals, vec3 from,
                                      vec3 to, double radius);

#endif
