// A level on the graphics card, in chunks that are culled whole.
#ifndef TOOLS_RENDER_LEVEL_MESH_H
#define TOOLS_RENDER_LEVEL_MESH_H

#include "io/level.h"
#include "render/gl.h"

typedef struct level_chunk {
    /// Its vertices are relative to this.
    dg_dvec3 anchor;
    /// The corners of its box, in the world.
    dg_dvec3 low, high;
    GLint first_vertex;
    GLsizei vertex_count;
} level_chunk;

/// Zero is an empty level.
typedef struct level_mesh {
    mesh mesh;
    level_chunk *chunks;
    size_t chunk_count;
} level_mesh;

/// False if memory ran out.
bool level_mesh_create(level_mesh *out, const level *from);
void level_mesh_free(level_mesh *unwanted);

#endif
