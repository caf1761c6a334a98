// Debug drawing of what the camera knows about the level.
#ifndef DG_VIEW_DEBUG_LEVEL_H
#define DG_VIEW_DEBUG_LEVEL_H

#include "view/pen.h"

/// Whether the strategy control, the affordances and the perception may be drawn in a space.
bool dg_accept_debug_level(const dg_debug_camera *camera, const dg_space *space);

/// The ground, the aperture, cells, portals and regions. `mark` is the size of a marker.
void dg_draw_debug_level(const dg_debug_camera *camera, const dg_debug_drawer *drawer,
                         const dg_converter *host, double mark);

#endif
