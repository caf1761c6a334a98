// The renderer's internals: its resources, what it keeps for each view, and the passes in the order
// that renderer.c runs them.
#ifndef TOOLS_RENDER_PASSES_H
#define TOOLS_RENDER_PASSES_H

#include "io/failure.h"
#include "render/gl.h"
#include "render/renderer.h"

#include <dollygrip/history.h>
#include <dollygrip/view.h>

/// The subtraction comes before the narrowing, which is what keeps a far place steady.
static inline dg_vec3 relative_to(dg_dvec3 origin, dg_dvec3 point) {
    return (dg_vec3){(float)(point.x - origin.x), (float)(point.y - origin.y),
                     (float)(point.z - origin.z)};
}

/// Scales, rotates and then moves. A rotation that is not valid is taken for none.
static inline dg_mat4 matrix_placing(dg_vec3 position, dg_quat rotation, dg_vec3 scale) {
    dg_vec3 axes[3] = {{scale.x, 0, 0}, {0, scale.y, 0}, {0, 0, scale.z}};
    for (int i = 0; i < 3; i++) (void)dg_quat_rotate(&rotation, &axes[i], &axes[i]);
    return (dg_mat4){{axes[0].x, axes[0].y, axes[0].z, 0, axes[1].x, axes[1].y, axes[1].z, 0,
                      axes[2].x, axes[2].y, axes[2].z, 0, position.x, position.y, position.z, 1}};
}

static inline dg_mat4 matrix_product(const dg_mat4 *a, const dg_mat4 *b) {
    dg_mat4 product = {0};
    for (int column = 0; column < 4; column++)
        for (int row = 0; row < 4; row++)
            for (int k = 0; k < 4; k++)
                product.m[4 * column + row] += a->m[4 * k + row] * b->m[4 * column + k];
    return product;
}

typedef enum program_name {
    PROGRAM_SKY,
    PROGRAM_LEVEL,
    PROGRAM_CONTOUR,
    PROGRAM_THING,
    PROGRAM_RESOLVE,
    PROGRAM_LINE,
    PROGRAM_OVERLAY,
    // From here on they are for a view with an aperture or cells, and are built at its first draw.
    PROGRAM_EYE_MAP,
    PROGRAM_VEIL,
    PROGRAM_SEARCH,
    PROGRAM_EDGES,
    PROGRAM_START,
    PROGRAM_SUBJECT_START,
    PROGRAM_CAP,
    PROGRAM_CELL,
    PROGRAM_CUT_LEVEL,
    /// The same, for what is protected or veiled.
    PROGRAM_GUARDED_LEVEL,
    PROGRAM_CUT_THING,
    PROGRAM_CUT_RESOLVE,
    PROGRAM_COUNT,
} program_name;

/// Where the Cut block of shaders/cut_common.glsl is bound.
#define CUT_BINDING 1

/// Builds those that are still 0: the cutaway's too, if `with_cut`. The caller deletes them.
bool programs_create(GLuint out[PROGRAM_COUNT], bool with_cut, failure *why);

/// There is one for each render_shape, and then the character's limbs, which hang from the origin.
enum { SHAPE_ARM = RENDER_SHAPE_COUNT, SHAPE_LEG, SHAPE_COUNT };

/// False if memory ran out. The caller frees the meshes either way.
bool shapes_create(mesh out[SHAPE_COUNT]);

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

/// A chunk's triangles are sorted by place, and each run of this many vertices has its own box.
enum { BATCH_VERTICES = 48 };

typedef struct level_batch {
    dg_dvec3 low, high;
} level_batch;

/// Concealed cells are neither drawn nor in the way of sight or light.
static inline bool chunk_is_wall(const level_chunk *chunk) {
    return chunk->surface.kind != DG_SURFACE_CONCEALED;
}

/// A level on the graphics card, in chunks that are culled whole. Zero is an empty level.
typedef struct level_mesh {
    mesh mesh;
    level_chunk *chunks;
    size_t chunk_count;
    /// Vertex i is in batch i / BATCH_VERTICES, which may straddle chunks.
    level_batch *batches;
    bool has_cells;
} level_mesh;

/// `surfaces` is NULL for a level with no cells. False if memory ran out.
bool level_mesh_create(level_mesh *out, const level *from, const render_surface *surfaces);
void level_mesh_free(level_mesh *unwanted);

/// From the frame's top left.
typedef struct pixel_box {
    int x, y, width, height;
} pixel_box;

typedef struct known_cell {
    uint64_t id;
    /// It rises to 1 over the cell's first frames in a history.
    float share;
} known_cell;

/// What a frame leaves for the next.
typedef struct view_frame {
    image image;
    dg_view view;
    /// See dg_shader_cut_edges. It is of this frame only if `has_edges`.
    image edges;
    bool has_edges;
    /// Sorted by id.
    render_thing *things;
    size_t thing_count;
    /// Sorted by id. With no perception there are none, and every cell is known.
    known_cell *cells;
    size_t cell_count;
    bool has_perception;
    /// How many frames the image is a mix of.
    uint32_t age;
} view_frame;

/// What the renderer keeps for one view id: its render targets and its history. Zero is unused.
typedef struct view_state {
    uint64_t id;
    /// The number of the frame that it was last drawn in, counting from 1.
    uint64_t last_frame;
    pixel_box box;
    /// `motion` also holds the distance ahead, as does `geometry` after the level's normal.
    image level_color, geometry, picture, motion, depth;
    /// See dg_shader_cut_search and dg_shader_cut_start.
    image search, starts;
    dg_history history;
    view_frame drawn, accepted;
} view_state;

/// Perception decides whether a thing is drawn at all, and the eye map how much of it.
bool view_may_show(const render_view *view, const render_thing *thing);

/// Sizes the targets and notes the things. The history is untouched. False if memory ran out.
bool view_state_prepare(view_state *self, pixel_box box, const render_frame *frame,
                        const render_view *view);

/// Notes the known cells, once the frame's age is set. `perceived` may be NULL. False if memory ran
/// out.
bool view_state_note_cells(view_state *self, const dg_perceived *perceived);

/// From 0, for a cell that is not known, to 1.
float known_share_of(const view_frame *self, uint64_t cell);

/// The thing as it was in the accepted frame, or itself if it was not there.
const render_thing *view_state_thing_before(const view_state *self, const render_thing *thing);

void view_state_accept(view_state *self);
void view_state_free(view_state *unwanted);

/// What can be reached from one point, in every direction: see dg_shader_eye.
typedef struct eye_map {
    image texels, depth;
    dg_shader_eye eye;
    dg_dvec3 origin;
    /// It shows the present level from `eye`.
    bool is_drawn;
} eye_map;

/// What every view draws with.
typedef struct render_resources {
    GLuint programs[PROGRAM_COUNT];
    GLuint framebuffer, view_buffer, cut_buffer;
    /// `screen` has no vertices, since its shader makes them. `scratch` is for one pass at a time.
    mesh shapes[SHAPE_COUNT], screen, scratch;
    level_mesh level;
    eye_map sight, lamp;
} render_resources;

/// The same as View in shaders/common.glsl.
typedef struct view_block {
    dg_mat4 view_from_world, raster_from_view, clip_from_world, previous_clip_from_world;
    dg_vec2 view_size;
    float noise_phase, history_weight;
} view_block;

/// One view of one frame.
typedef struct view_pass {
    render_resources *shared;
    const render_frame *frame;
    const render_view *view;
    view_state *state;
    dg_dvec3 origin;
    /// What the level is culled by.
    dg_frustum frustum;
    /// There is something to cut or to gate, so the cutaway's programs draw it.
    bool is_cut;
} view_pass;

/// Works out the matrices and makes them and the depth convention current.
bool camera_pass(view_pass *pass, failure *why);

/// Draws the maps of the eye and the lamp, and finds where each pixel starts. Sets `is_cut`.
bool sight_pass(view_pass *pass, failure *why);

/// Draws the sky and the level, and then their contours. Returns how many triangles it drew.
size_t level_pass(const view_pass *pass);

void things_pass(const view_pass *pass);

/// Draws a thing's shape with the current program.
void draw_shape(const view_pass *pass, const render_thing *thing);

/// Mixes the picture with the history, and copies the result into the frame's image.
void resolve_pass(const view_pass *pass, const image *output);

/// These draw on the frame's image. False if memory ran out.
bool lines_pass(const view_pass *pass, const image *output);
bool overlay_pass(render_resources *shared, const render_frame *frame, const image *output);

static inline void cover_view(const render_resources *shared) {
    glBindVertexArray(shared->screen.array);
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

/// Whether things show only where the character's eye reaches.
static inline bool view_is_gated(const render_view *view) {
    return view->perceived || view->sample->cutaway.receipt.rung != DG_RUNG_NONE;
}

/// Whether a frame has a thing that the eye may see only part of.
bool shows_others(const view_frame *drawn, const render_view *view);

static inline bool chunk_in_view(const view_pass *pass, const level_chunk *chunk) {
    bool seen = true;
    (void)dg_frustum_test_box(&pass->frustum, &chunk->low, &chunk->high, &seen);
    return seen;
}

static inline void bind_chunk(const view_pass *pass, const level_chunk *chunk) {
    dg_mat4 placement =
        matrix_placing(relative_to(pass->origin, chunk->anchor), (dg_quat){0}, (dg_vec3){1, 1, 1});
    set_placement(&placement, &placement);
    glBindVertexArray(pass->shared->level.mesh.array);
}

/// Returns how many triangles it drew.
static inline size_t draw_chunk(const view_pass *pass, const level_chunk *chunk) {
    bind_chunk(pass, chunk);
    glDrawArrays(GL_TRIANGLES, chunk->first_vertex, chunk->vertex_count);
    return (size_t)chunk->vertex_count / 3;
}

#endif
