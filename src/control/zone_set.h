#ifndef DG_CONTROL_ZONE_SET_H
#define DG_CONTROL_ZONE_SET_H

#include <dollygrip/zones.h>

/// Checks all of a set but the values of its overlays, whose ranges depend on a rig's space.
dg_status dg_zones_check(const dg_zone_set *set);

/// The first overlay of a zone for a row of the field table, or NULL.
const dg_overlay *dg_zone_overlay_for(const dg_zone *zone, uint32_t field);

#endif
