// The bundled cave, as the renderer takes it.
#ifndef TOOLS_RENDER_CAVE_CELLS_H
#define TOOLS_RENDER_CAVE_CELLS_H

#include "cave/cave.h"
#include "render/renderer.h"

/// renderer_set_cells, with the cave's triangles. Call it again when the cave changes.
bool renderer_set_cave(renderer *self, const cave *from, failure *why);

#endif
