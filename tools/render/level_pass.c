// Draws the level and its contours. A plain level has a sky. One with cells has the veil, then caps
// where the aperture ends in rock, then the walls.
#include "render/passes.h"

/// Where the count of crossings starts, since a stencil has no sign.
#define NO_CROSSINGS 128
#define BLOB_RADIUS 0.6f

/// As in shaders/level.frag.
#define MAX_BLOBS 8

/// Sandstone, slate and masonry, and so on round.
static const dg_vec3 CAP_COLORS[] = {
    {0.52f, 0.44f, 0.38f}, {0.40f, 0.41f, 0.45f}, {0.55f, 0.50f, 0.42f}};

/// Tells the current program how far the chunk's cell is known. False if not at all.
static bool set_known_share(const view_pass *pass, const level_chunk *chunk) {
    float share = known_share_of(&pass->state->drawn, chunk->surface.cell);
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
    const level_mesh *drawn = &pass->shared->level;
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
    cover_view(pass->shared);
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
    const level_mesh *drawn = &pass->shared->level;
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

/// Draws the veil, the caps and the cells, in place of the sky and the level. Returns how many
/// triangles it drew.
static size_t draw_cells(const view_pass *pass) {
    glUseProgram(pass->shared->programs[PROGRAM_VEIL]);
    cover_view(pass->shared);
    if (aperture_is_open(pass)) draw_caps(pass);
    return draw_walls(pass);
}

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
    glUseProgram(pass->shared->programs[PROGRAM_SKY]);
    cover_view(pass->shared);

    const level_mesh *drawn = &pass->shared->level;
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
    const view_state *to = pass->state;
    draw_into((const image *[]){&to->picture}, 1, NULL);
    use_program(pass, PROGRAM_CONTOUR, PROGRAM_CUT_CONTOUR);
    bind_image("motions", 2, &to->motion);
    bind_image("level_color", 0, &to->level_color);
    bind_image("level_geometry", 1, &to->geometry);
    cover_view(pass->shared);
}

size_t level_pass(const view_pass *pass) {
    const view_state *to = pass->state;
    draw_into((const image *[]){&to->level_color, &to->motion, &to->geometry}, 3, &to->depth);
    glClear(GL_DEPTH_BUFFER_BIT);
    size_t triangles = pass->shared->level.has_cells ? draw_cells(pass) : draw_plain_level(pass);
    draw_contours(pass);
    return triangles;
}
