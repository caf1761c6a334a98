// Draws the level, its caps and its contours. A plain level has a sky, and one with cells the veil.
#include "render/passes.h"

#define BLOB_RADIUS 0.6f

/// Pixels: twice the most that a rasteriser moves a corner, in both axes together.
#define SNAP (1.0f / 128)

/// As in shaders/level.frag.
#define MAX_BLOBS 8

/// Covers the pixels whose depth is clear, or all the others.
static void cover_by_depth(const view_pass *pass, GLenum test) {
    GLint view_test = 0;
    glGetIntegerv(GL_DEPTH_FUNC, &view_test);
    double clear = pass->state->drawn.view.clear_depth;
    glDepthRange(clear, clear);
    glDepthFunc(test);
    cover_view(pass->shared);
    glDepthFunc((GLenum)view_test);
    glDepthRange(0, 1);
}

static void draw_backdrop(const view_pass *pass) {
    bool is_veiled = pass->shared->level.has_cells || pass->view->veiled;
    glDepthMask(false);
    glUseProgram(pass->shared->programs[is_veiled ? PROGRAM_VEIL : PROGRAM_SKY]);
    cover_by_depth(pass, GL_EQUAL);
    if (aperture_is_open(pass)) {
        use_program(pass, PROGRAM_CAP, PROGRAM_CAP);
        cover_by_depth(pass, GL_NOTEQUAL);
    }
    glDepthMask(true);
}

/// Only the subject has one, since a patch of shade would give away where anyone else stands.
static void set_blob(const view_pass *pass) {
    glUniform4f(uniform("blob"), 0, 0, 0, 0);
    for (size_t i = 0; i < pass->frame->thing_count; i++) {
        const render_thing *each = &pass->frame->things[i];
        dg_vec3 at = relative_to(pass->origin, each->pose.position);
        if (each->id == pass->view->subject)
            glUniform4f(uniform("blob"), at.x, at.y, at.z, BLOB_RADIUS);
    }
}

static size_t draw_walls(const view_pass *pass) {
    use_program(pass, PROGRAM_CELL, PROGRAM_CELL);
    set_blob(pass);
    const level_mesh *drawn = &pass->shared->level;
    size_t triangles = 0;
    for (size_t i = 0; i < drawn->chunk_count; i++) {
        const level_chunk *chunk = &drawn->chunks[i];
        if (!chunk_is_wall(chunk) || !chunk_in_view(pass, chunk)) continue;
        glUniform1f(uniform("known_share"),
                    known_share_of(&pass->state->drawn, chunk->surface.cell));
        glUniform1i(uniform("is_protected"), chunk->surface.kind == DG_SURFACE_PROTECTED);
        triangles += draw_chunk(pass, chunk);
    }
    return triangles;
}

static const float BLOB_RADII[RENDER_SHAPE_COUNT] = {
    [RENDER_CHARACTER] = 0.6f, [RENDER_VEHICLE] = 2};

/// A patch of shade under a figure shows where it stands, and how high it has jumped.
static void set_blobs(const view_pass *pass) {
    float blobs[MAX_BLOBS][4] = {0};
    int count = 0;
    for (size_t i = 0; i < pass->frame->thing_count && count < MAX_BLOBS; i++) {
        const render_thing *each = &pass->frame->things[i];
        bool is_secret = view_is_gated(pass->view) && each->id != pass->view->subject;
        if (BLOB_RADII[each->shape] == 0 || is_secret) continue;
        dg_vec3 at = relative_to(pass->origin, each->pose.position);
        float *blob = blobs[count++];
        blob[0] = at.x;
        blob[1] = at.y;
        blob[2] = at.z;
        blob[3] = BLOB_RADII[each->shape] * (each->size.x > 0 ? each->size.x : 1);
    }
    glUniform4fv(uniform("blobs"), MAX_BLOBS, blobs[0]);
    glUniform1i(uniform("blob_count"), count);
}

static size_t draw_plain_level(const view_pass *pass, dg_surface_class kind) {
    const level_mesh *drawn = &pass->shared->level;
    size_t triangles = 0;
    bool is_guarded = kind == DG_SURFACE_PROTECTED || pass->view->veiled;
    use_program(pass, PROGRAM_LEVEL, is_guarded ? PROGRAM_GUARDED_LEVEL : PROGRAM_CUT_LEVEL);
    set_blobs(pass);
    glUniform1i(uniform("is_protected"), kind == DG_SURFACE_PROTECTED);
    for (size_t i = 0; i < drawn->chunk_count; i++) {
        const level_chunk *chunk = &drawn->chunks[i];
        if (chunk->surface.kind == kind && chunk_in_view(pass, chunk))
            triangles += draw_chunk(pass, chunk);
    }
    return triangles;
}

static void draw_contours(const view_pass *pass) {
    const view_state *to = pass->state;
    draw_into((const image *[]){&to->picture}, 1, NULL);
    glUseProgram(pass->shared->programs[PROGRAM_CONTOUR]);
    bind_image("level_color", 0, &to->level_color);
    bind_image("level_geometry", 1, &to->geometry);
    bind_image("starts", 2, aperture_is_open(pass) ? &to->starts : &to->geometry);
    glUniform1i(uniform("is_open"), aperture_is_open(pass));
    cover_view(pass->shared);
}

size_t level_pass(const view_pass *pass) {
    const view_state *to = pass->state;
    draw_into((const image *[]){&to->level_color, &to->motion, &to->geometry}, 3, &to->depth);
    // An open aperture has left the depth of its caps.
    if (!aperture_is_open(pass)) glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    draw_backdrop(pass);
    // A face that is seen edge on has its depth extrapolated, and could show through a wall.
    glPolygonOffset(pass->view->depth == RENDER_DEPTH_REVERSED ? -SNAP : SNAP, 0);
    glEnable(GL_POLYGON_OFFSET_FILL);
    size_t triangles = pass->shared->level.has_cells
                           ? draw_walls(pass)
                           : draw_plain_level(pass, DG_SURFACE_CUTTABLE) +
                                 draw_plain_level(pass, DG_SURFACE_PROTECTED);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_DEPTH_TEST);
    draw_contours(pass);
    return triangles;
}
