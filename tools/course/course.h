// The bundled course, and a lap of it.
#ifndef TOOLS_COURSE_COURSE_H
#define TOOLS_COURSE_COURSE_H

#include "io/level.h"
#include "io/route.h"

DG_BEGIN_DECLS

/// Pillars, a doorway, two rooms with ceilings, a corridor, stairs and a thin wall.
bool course_level(level *out, failure *why);

/// A lap at 4.5 m/s and 60 rows a second, looking around. The point 1.5 m above the feet stays at
/// least 0.3 m from the level. The caller frees the rows.
bool course_route(route_row **rows, size_t *count, failure *why);

DG_END_DECLS

#endif
