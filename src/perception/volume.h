// A volume prepared for asking how deep a point lies in it. Like the rest of this folder it works
// in the host's space, since nothing here depends on units and the store must read back as given.
#ifndef DG_PERCEPTION_VOLUME_H
#define DG_PERCEPTION_VOLUME_H

#include "base/space.h"

#include <dollygrip/affordances.h>

/// The cosine of half a bend, below which bounds and drawings cut a mitre's point short.
#define DG_SHARPEST_MITRE 0.25

/// A section of a tunnel, and the straight stretch from it to the next.
typedef struct dg_tunnel_node {
    vec3 center;
    /// The normal of the mitre between the stretches on either side.
    vec3 tangent;
    /// The stretch's unit axes. The last node repeats those before it.
    vec3 along, across, up;
    double half_width, half_height;
    /// The distance along the centreline from its start.
    double arc;
} dg_tunnel_node;

typedef struct dg_prepared_volume {
    vec3 low, high;
    /// A box has no nodes.
    const dg_tunnel_node *nodes;
    uint32_t node_count;
    vec3 center, half_size;
    quat rotation;
} dg_prepared_volume;

/// The node of section `index` of a valid tunnel. `before` is the node before it, or NULL.
dg_tunnel_node dg_tunnel_node_at(const dg_volume *volume, uint32_t index,
                                 const dg_tunnel_node *before, const dg_converter *space);

/// `nodes` has room for the sections of the valid `volume`.
dg_prepared_volume dg_prepare_volume(const dg_volume *volume, const dg_converter *space,
                                     dg_tunnel_node *nodes);

/// The distance from a point to the nearest face, negative outside. Beyond `margin` outside, it is
/// only some value below -`margin`. Outside it never overstates the distance.
double dg_volume_depth(const dg_prepared_volume *prepared, vec3 point, double margin);

/// The cross-section through a point that is at most `margin` outside.
void dg_volume_section_at(const dg_prepared_volume *prepared, const dg_converter *space, vec3 point,
                          double margin, dg_cross_section *section, dg_vec3 *tangent);

#endif
