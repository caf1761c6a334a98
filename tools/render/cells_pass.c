// A level with cells: the veil, then caps where the aperture ends in rock, then the walls.
#include "render/passes.h"

/// Where the count of crossings starts, since a stencil has no sign.
#define NO_CROSSINGS 128
#define BLOB_RADIUS 0.6f

/// Sandstone, slate and masonry, and so on round.
static const dg_vec3 CAP_COLORS[] = {
    {0.52f, 0.44f, 0.38f}, {0.40f, 0.41f, 0.45f}, {0.55f, 0.50f, 0.42f}};

/// Tells the current program how far the chunk's cell is known. False if not at all.
static bool set_known_share(const view_pass *pass, const level_chunk *chunk) {
    float share = snapshot_known_share(&pass->stream->drawn, chunk->surface.cell);
    glUniform1f(uniform("known_share"), share);
    return share > 0;
}

static void set_cap_color(const view_pass *pass) {
    const dg_aperture *aperture = &pass->view->sample->cutaway.aperture;
    size_t count = sizeof CAP_COLORS / sizeof *CAP_COLORS;
    dg_vec3 to = CAP_COLORS[aperture->cap_material % count];
    dg_vec3 from = CAP_COLORS[aperture->previous_cap_material % count];
    float share = aperture->previous_cap_share;
    glUniform3f(uniform("cap_color"), to.x + share * (from.x - to.x),
                to.y + share * (from.y - to.y), to.z + share * (from.z - to.z));
}

/// A ray that leaves the aperture in a known cell's air then meets one more wall from the front
/// than from behind. Any other cell counts as rock. The far plane must cull nothing here.
static void count_crossings(const view_pass *pass) {
    view_pass endless = *pass;
    endless.frustum.plane_count = 4;
    use_program(pass, PROGRAM_CROSSINGS, PROGRAM_CROSSINGS);
    glClearBufferiv(GL_STENCIL, 0, (GLint[]){NO_CROSSINGS});
    glColorMask(false, false, false, false);
    glStencilFunc(GL_ALWAYS, 0, 0xFF);
    glStencilOpSeparate(GL_FRONT, GL_KEEP, GL_KEEP, GL_INCR_WRAP);
    glStencilOpSeparate(GL_BACK, GL_KEEP, GL_KEEP, GL_DECR_WRAP);
    const level_mesh *drawn = &pass->kit->level;
    for (const level_chunk *each = drawn->chunks; each < drawn->chunks + drawn->chunk_count; each++)
        if (each->surface.kind != DG_SURFACE_CONCEALED && chunk_in_view(&endless, each) &&
            set_known_share(pass, each))
            draw_chunk(pass, each);
    glColorMask(true, true, true, true);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
}

static void draw_caps(const view_pass *pass) {
    glEnable(GL_STENCIL_TEST);
    count_crossings(pass);
    use_program(pass, PROGRAM_CAP, PROGRAM_CAP);
    set_cap_color(pass);
    glUniform1i(uniform("symmetric_depth"), pass->view->depth == RENDER_DEPTH_SYMMETRIC);
    glStencilFunc(GL_GEQUAL, NO_CROSSINGS, 0xFF);
    glEnable(GL_DEPTH_TEST);
    cover_view(pass->kit);
    glDisable(GL_STENCIL_TEST);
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
    set_cap_color(pass);
    set_blob(pass);
    glEnable(GL_DEPTH_TEST);
    const level_mesh *drawn = &pass->kit->level;
    size_t triangles = 0;
    for (size_t i = 0; i < drawn->chunk_count; i++) {
        const level_chunk *chunk = &drawn->chunks[i];
        if (!chunk_is_wall(chunk) || !chunk_in_view(pass, chunk)) continue;
        set_known_share(pass, chunk);
        glUniform1i(uniform("is_protected"), chunk->surface.kind == DG_SURFACE_PROTECTED);
        triangles += draw_chunk(pass, chunk);
    }
    glDisable(GL_DEPTH_TEST);
    return triangles;
}

size_t cells_pass(const view_pass *pass) {
    glUseProgram(pass->kit->programs[PROGRAM_VEIL]);
    cover_view(pass->kit);
    if (aperture_is_open(pass)) draw_caps(pass);
    return draw_walls(pass);
}
