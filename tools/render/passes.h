// What the passes share, in the order that renderer.c runs them.
#ifndef TOOLS_RENDER_PASSES_H
#define TOOLS_RENDER_PASSES_H

#include "render/level_mesh.h"
#include "render/matrix.h"
#include "render/programs.h"
#include "render/shapes.h"
#include "render/stream.h"

/// What can be reached from one point, in every direction: see dg_shader_eye.
typedef struct eye_map {
    image texels, depth;
    dg_shader_eye eye;
    dg_dvec3 origin;
    /// It shows the present level from `eye`.
    bool is_drawn;
} eye_map;

/// What every view draws with.
typedef struct render_kit {
    GLuint programs[PROGRAM_COUNT];
    GLuint framebuffer, view_buffer, cut_buffer;
    /// `screen` has no vertices, since its shader makes them. `scratch` is for one pass at a time.
    mesh shapes[SHAPE_COUNT], screen, scratch;
    level_mesh level;
    eye_map sight, lamp;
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
    /// The view has an aperture or the level has cells, so the cutaway's programs draw it.
    bool is_cut;
} view_pass;

/// Works out the matrices and makes them and the depth convention current.
bool camera_pass(view_pass *pass, failure *why);

/// Makes the aperture, the eye and the lamp current, and draws their maps. Sets `is_cut`.
bool sight_pass(view_pass *pass, failure *why);

/// Draws the veil, the caps and the cells, in place of the sky and the level. Returns how many
/// triangles it drew.
size_t cells_pass(const view_pass *pass);

/// Draws the sky and the level, and then their contours. Returns how many triangles it drew.
size_t level_pass(const view_pass *pass);

void things_pass(const view_pass *pass);

/// Draws a thing's shape with the current program.
void draw_shape(const view_pass *pass, const render_thing *thing);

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

/// Makes a program current, or in a cut view its counterpart, with the maps that it reads.
void use_program(const view_pass *pass, program_name plain, program_name cut);

static inline bool aperture_is_open(const view_pass *pass) {
    return pass->view->sample->cutaway.aperture.openness != 0;
}

static inline bool chunk_in_view(const view_pass *pass, const level_chunk *chunk) {
    bool seen = true;
    (void)dg_frustum_test_box(&pass->frustum, &chunk->low, &chunk->high, &seen);
    return seen;
}

/// Returns how many triangles it drew.
static inline size_t draw_chunk(const view_pass *pass, const level_chunk *chunk) {
    dg_mat4 placement =
        matrix_placing(relative_to(pass->origin, chunk->anchor), (dg_quat){0}, (dg_vec3){1, 1, 1});
    set_placement(&placement, &placement);
    glBindVertexArray(pass->kit->level.mesh.array);
    glDrawArrays(GL_TRIANGLES, chunk->first_vertex, chunk->vertex_count);
    return (size_t)chunk->vertex_count / 3;
}

#endif
