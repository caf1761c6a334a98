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

static size_t draw_chunks(const view_pass *pass) {
    const level_mesh *drawn = &pass->kit->level;
    size_t triangles = 0;
    glBindVertexArray(drawn->mesh.array);
    for (size_t i = 0; i < drawn->chunk_count; i++) {
        const level_chunk *chunk = &drawn->chunks[i];
        bool seen = true;
        (void)dg_frustum_test_box(&pass->frustum, &chunk->low, &chunk->high, &seen);
        if (!seen) continue;
        dg_mat4 placement = matrix_placing(relative_to(pass->origin, chunk->anchor), (dg_quat){0},
                                           (dg_vec3){1, 1, 1});
        set_placement(&placement, &placement);
        glDrawArrays(GL_TRIANGLES, chunk->first_vertex, chunk->vertex_count);
        triangles += (size_t)chunk->vertex_count / 3;
    }
    return triangles;
}

static void draw_contours(const view_pass *pass) {
    const stream *to = pass->stream;
    draw_into((const image *[]){&to->picture}, 1, NULL);
    glUseProgram(pass->kit->programs[PROGRAM_CONTOUR]);
    bind_image("level_color", 0, &to->level_color);
    bind_image("level_geometry", 1, &to->geometry);
    cover_view(pass->kit);
}

size_t level_pass(const view_pass *pass) {
    const stream *to = pass->stream;
    draw_into((const image *[]){&to->level_color, &to->motion, &to->geometry}, 3, &to->depth);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glUseProgram(pass->kit->programs[PROGRAM_SKY]);
    cover_view(pass->kit);

    glUseProgram(pass->kit->programs[PROGRAM_LEVEL]);
    set_blobs(pass);
    glEnable(GL_DEPTH_TEST);
    size_t triangles = draw_chunks(pass);
    glDisable(GL_DEPTH_TEST);

    draw_contours(pass);
    return triangles;
}
