// The cave's entities, as the renderer draws them.
#ifndef TOOLS_CAVE_THINGS_H
#define TOOLS_CAVE_THINGS_H

#include "cave/cave.h"
#include "render/renderer.h"

/// No entity has this id.
#define CAVE_WEAPON_THING CAVE_ENTITY_END

render_thing cave_entity_thing(const cave_entity *entity);

/// For a moment that has a weapon.
render_thing cave_weapon_thing(const cave_moment *moment);

#endif
