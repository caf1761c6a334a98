// The meshes that things are made of.
#ifndef TOOLS_RENDER_SHAPES_H
#define TOOLS_RENDER_SHAPES_H

#include "render/gl.h"
#include "render/renderer.h"

/// There is one for each render_shape, and then the character's limbs, which hang from the origin.
enum { SHAPE_ARM = RENDER_SHAPE_COUNT, SHAPE_LEG, SHAPE_COUNT };

/// False if memory ran out. The caller frees the meshes either way.
bool shapes_create(mesh out[SHAPE_COUNT]);

#endif
