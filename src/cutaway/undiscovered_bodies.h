// The bodies that the camera must not yet heed, since they stand in cells that the character does
// not know, or has only just come to know.
#ifndef DG_CUTAWAY_UNDISCOVERED_BODIES_H
#define DG_CUTAWAY_UNDISCOVERED_BODIES_H

#include "base/space.h"

#include <dollygrip/cutaway.h>
#include <dollygrip/perception.h>

typedef struct dg_undiscovered_body {
    uint64_t body;
    /// Its cell has just become known. The ladder moves away from it before safety is shown it.
    bool is_new;
} dg_undiscovered_body;

typedef struct dg_undiscovered_bodies {
    /// The known cells within reach that have bodies, as a bit for each. Two may share a bit.
    uint64_t known_cells;
    uint32_t count;
    dg_undiscovered_body list[DG_MAX_UNKNOWN_BODIES];
} dg_undiscovered_bodies;

/// Lists the undiscovered bodies of the cells within `reach` of a point, both in the store's space.
/// `heeded` has the bits of the cells that are not new. With no perception, only concealed cells
/// are unknown. `out` starts empty. False if there are too many.
bool dg_find_undiscovered_bodies(const dg_affordances *store, const dg_perceived *perceived,
                                 vec3 point, double reach, uint64_t heeded,
                                 dg_undiscovered_bodies *out);

#endif
