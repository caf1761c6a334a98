// A volume prepared for asking how deep a point lies in it. Like the rest of this folder it works
// in the host's space, since nothing here depends on units and the store must read back as given.
#ifndef DG_PERCEPTION_VOLUME_H
#define DG_PERCEPTION_VOLUME_H

#include "base/space.h"

#include <dollygrip/affordances.h>

/// A section of a tunnel, and the straight stretch from it to the next.
typedef struct dg_rib {
    vec3 center;
    /// The normal of the mitre between the stretches on either side.
    vec3 tangent;
    /// The stretch's unit axes. The last rib repeats those before it.
    vec3 along, across, up;
    double half_width, half_height;
    /// The distance along the centreline from its start.
    double arc;
} dg_rib;

typedef struct dg_hollow {
    vec3 low, high;
    /// A box has no ribs.
    const dg_rib *ribs;
    uint32_t rib_count;
    vec3 center, half_size;
    quat rotation;
} dg_hollow;

/// The rib of section `index` of a valid tunnel. `before` is the rib before it, or NULL.
dg_rib dg_rib_at(const dg_volume *volume, uint32_t index, const dg_rib *before,
                 const dg_converter *space);

/// `ribs` has room for the sections of the valid `volume`.
dg_hollow dg_hollow_prepare(const dg_volume *volume, const dg_converter *space, dg_rib *ribs);

/// The distance from a point to the nearest face, negative outside. Beyond `margin` outside, it is
/// only some value below -`margin`. Outside it never overstates the distance.
double dg_hollow_depth(const dg_hollow *hollow, vec3 point, double margin);

/// The cross-section through a point that is at most `margin` outside.
void dg_hollow_section(const dg_hollow *hollow, const dg_converter *space, vec3 point,
                       double margin, dg_cross_section *section, dg_vec3 *tangent);

#endif
