// The level from above, as an architect would draw it: cut at the height of the pivot. Each
// triangle is cut for the point of the routes nearest to it, so the plan follows them upstairs.
#ifndef TOOLS_AUDIT_PLAN_H
#define TOOLS_AUDIT_PLAN_H

#include "audit/audit.h"
#include "figure/svg.h"

/// Draws the floors and walls around the routes.
void plan_draw(const audit *done, const svg_window *window, FILE *stream);

/// Where a point of the level is drawn: X is to the right, and Z down.
svg_point plan_place(const svg_window *window, dg_dvec3 point);

#endif
