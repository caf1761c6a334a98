// A level on the graphics card, in chunks that are culled whole.
#ifndef TOOLS_RENDER_LEVEL_MESH_H
#define TOOLS_RENDER_LEVEL_MESH_H

#include "render/gl.h"
#include "render/renderer.h"

typedef struct level_chunk {
    /// Its vertices are relative to this.
    dg_dvec3 anchor;
    /// The corners of its box, in the world.
    dg_dvec3 low, high;
    GLint first_vertex;
    GLsizei vertex_count;
    /// What its triangles share: all but the colour.
    render_surface surface;
} level_chunk;

/// Lids and concealed cells are neither drawn nor in the way of sight or light.
static inline bool chunk_is_wall(const level_chunk *chunk) {
    return !chunk->surface.is_lid && chunk->surface.kind != DG_SURFACE_CONCEALED;
}

/// Zero is an empty level.
typedef struct level_mesh {
    mesh mesh;
    level_chunk *chunks;
    size_t chunk_count;
    bool has_cells;
} level_mesh;

/// `surfaces` is NULL for a level with no cells. False if memory ran out.
bool level_mesh_create(level_mesh *out, const level *from, const render_surface *surfaces);
void level_mesh_free(level_mesh *unwanted);

#endif
