// The bundled cave and its entities, as the renderer takes them.
#ifndef TOOLS_RENDER_CAVE_H
#define TOOLS_RENDER_CAVE_H

#include "cave/cave.h"
#include "render/renderer.h"

/// renderer_set_cells, with the cave's triangles. Call it again when the cave changes.
bool renderer_set_cave(renderer *self, const cave *from, failure *why);

/// No entity has this id.
#define CAVE_WEAPON_THING CAVE_ENTITY_END

render_thing cave_entity_thing(const cave_entity *entity);

/// For a tick that has a weapon.
render_thing cave_weapon_thing(const cave_tick *tick);

#endif
