#ifndef DG_CONTROL_ZONE_SET_H
#define DG_CONTROL_ZONE_SET_H

#include <dollygrip/zones.h>

/// Checks all of a set but the values of its overlays, whose ranges depend on a rig's space.
bool dg_need_zones(const dg_zone_set *set);

#endif
