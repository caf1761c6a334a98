// What the passes share, in the order that renderer.c runs them.
#ifndef TOOLS_RENDER_PASSES_H
#define TOOLS_RENDER_PASSES_H

#include "render/level_mesh.h"
#include "render/matrix.h"
#include "render/programs.h"
#include "render/shapes.h"
#include "render/stream.h"

/// What every view draws with.
typedef struct render_kit {
    GLuint programs[PROGRAM_COUNT];
    GLuint framebuffer, view_buffer;
    /// `screen` has no vertices, since its shader makes them. `scratch` is for one pass at a time.
    mesh shapes[SHAPE_COUNT], screen, scratch;
    level_mesh level;
} render_kit;

/// The same as View in shaders/common.glsl.
typedef struct view_block {
    dg_mat4 view_from_world, raster_from_view, clip_from_world, previous_clip_from_world;
    dg_vec2 view_size;
    float noise_phase, history_weight;
} view_block;

/// One view of one frame.
typedef struct view_pass {
    render_kit *kit;
    const render_frame *frame;
    const render_view *view;
    stream *stream;
    dg_dvec3 origin;
    /// What the level is culled by.
    dg_frustum frustum;
} view_pass;

/// Works out the matrices and makes them and the depth convention current.
bool camera_pass(view_pass *pass, failure *why);

/// Draws the sky and the level, and then their contours. Returns how many triangles it drew.
size_t level_pass(const view_pass *pass);

void things_pass(const view_pass *pass);

/// Mixes the picture with the history, and copies the result into the frame's image.
void resolve_pass(const view_pass *pass, const image *output);

/// These draw on the frame's image. False if memory ran out.
bool lines_pass(const view_pass *pass, const image *output);
bool overlay_pass(render_kit *kit, const render_frame *frame, const image *output);

static inline void cover_view(const render_kit *kit) {
    glBindVertexArray(kit->screen.array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static inline void set_placement(const dg_mat4 *now, const dg_mat4 *before) {
    glUniformMatrix4fv(uniform("world_from_model"), 1, GL_FALSE, now->m);
    glUniformMatrix4fv(uniform("previous_world_from_model"), 1, GL_FALSE, before->m);
}

#endif
