#include "render/passes.h"

/// As in shaders/level.frag.
#define MAX_BLOBS 8

static const float BLOB_RADII[RENDER_SHAPE_COUNT] = {
    [RENDER_CHARACTER] = 0.6f, [RENDER_VEHICLE] = 2};

/// A patch of shade under a figure shows where it stands, and how high it has jumped.
static void set_blobs(const view_pass *pass) {
    float blobs[MAX_BLOBS][4] = {0};
    int count = 0;
    for (size_t i = 0; i < pass->frame->thing_count && count < MAX_BLOBS; i++) {
        const render_thing *each = &pass->frame->things[i];
        if (BLOB_RADII[each->shape] == 0) continue;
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

static size_t draw_plain_level(const view_pass *pass) {
    glUseProgram(pass->kit->programs[PROGRAM_SKY]);
    cover_view(pass->kit);

    const level_mesh *drawn = &pass->kit->level;
    size_t triangles = 0;
    use_program(pass, PROGRAM_LEVEL, PROGRAM_CUT_LEVEL);
    set_blobs(pass);
    GLint is_protected = uniform("is_protected");
    glEnable(GL_DEPTH_TEST);
    for (size_t i = 0; i < drawn->chunk_count; i++) {
        const level_chunk *chunk = &drawn->chunks[i];
        if (!chunk_in_view(pass, chunk)) continue;
        glUniform1i(is_protected, chunk->surface.kind == DG_SURFACE_PROTECTED);
        triangles += draw_chunk(pass, chunk);
    }
    glDisable(GL_DEPTH_TEST);
    return triangles;
}

static void draw_contours(const view_pass *pass) {
    const stream *to = pass->stream;
    draw_into((const image *[]){&to->picture}, 1, NULL);
    use_program(pass, PROGRAM_CONTOUR, PROGRAM_CUT_CONTOUR);
    bind_image("motions", 2, &to->motion);
    bind_image("level_color", 0, &to->level_color);
    bind_image("level_geometry", 1, &to->geometry);
    cover_view(pass->kit);
}

size_t level_pass(const view_pass *pass) {
    const stream *to = pass->stream;
    draw_into((const image *[]){&to->level_color, &to->motion, &to->geometry}, 3, &to->depth);
    glClear(GL_DEPTH_BUFFER_BIT);
    size_t triangles = pass->kit->level.has_cells ? cells_pass(pass) : draw_plain_level(pass);
    draw_contours(pass);
    return triangles;
}
