#include "render/passes.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

/// A view that is not drawn in a frame keeps its history, until this many others have been drawn.
enum { MAX_VIEW_STATES = 2 * RENDER_MAX_VIEWS };

static const char NO_MEMORY[] = "there is not enough memory to draw";

struct renderer {
    render_resources shared;
    view_state states[MAX_VIEW_STATES];
    image output;
    uint64_t frame_number;
    /// The last frame was drawn whole, and has not been accepted yet.
    bool pending;
    size_t triangles_drawn;
};

bool renderer_create(renderer **out, failure *why) {
    if (epoxy_gl_version() < 10 * RENDER_GL_MAJOR + RENDER_GL_MINOR)
        return fail(why, "%s", RENDER_INSTALL_HINT);
    renderer *made = calloc(1, sizeof *made);
    if (!made) return fail(why, NO_MEMORY);
    glCreateFramebuffers(1, &made->shared.framebuffer);
    glCreateBuffers(1, &made->shared.view_buffer);
    glCreateBuffers(1, &made->shared.cut_buffer);
    glCreateVertexArrays(1, &made->shared.screen.array);
    bool ok = programs_create(made->shared.programs, false, why) &&
              (shapes_create(made->shared.shapes) || fail(why, NO_MEMORY));
    if (ok)
        *out = made;
    else
        renderer_destroy(made);
    return ok;
}

static void drop_view_states(renderer *self) {
    for (int i = 0; i < MAX_VIEW_STATES; i++) view_state_free(&self->states[i]);
}

void renderer_destroy(renderer *unwanted) {
    if (!unwanted) return;
    render_resources *shared = &unwanted->shared;
    drop_view_states(unwanted);
    image_free(&unwanted->output);
    level_mesh_free(&shared->level);
    image_free(&shared->sight.texels);
    image_free(&shared->sight.depth);
    image_free(&shared->lamp.texels);
    image_free(&shared->lamp.depth);
    glDeleteBuffers(1, &shared->cut_buffer);
    for (int i = 0; i < SHAPE_COUNT; i++) mesh_free(&shared->shapes[i]);
    mesh_free(&shared->screen);
    mesh_free(&shared->scratch);
    for (int i = 0; i < PROGRAM_COUNT; i++) glDeleteProgram(shared->programs[i]);
    glDeleteBuffers(1, &shared->view_buffer);
    glDeleteFramebuffers(1, &shared->framebuffer);
    free(unwanted);
}

bool renderer_set_cells(renderer *self, const level *from, const render_surface *surfaces,
                        failure *why) {
    level_mesh made;
    if (!level_mesh_create(&made, from, surfaces)) return fail(why, NO_MEMORY);
    level_mesh_free(&self->shared.level);
    self->shared.level = made;
    self->shared.sight.is_drawn = false;
    return true;
}

bool renderer_set_level(renderer *self, const level *from, failure *why) {
    if (!renderer_set_cells(self, from, NULL, why)) return false;
    drop_view_states(self);
    return true;
}

static bool is_in_frame(const renderer *self, const view_state *kept) {
    return kept->last_frame != 0 && kept->last_frame == self->frame_number;
}

/// The view's own state, or else the least recently used one, emptied.
static view_state *view_state_for(renderer *self, uint64_t id) {
    view_state *oldest = self->states;
    for (view_state *each = self->states; each < self->states + MAX_VIEW_STATES; each++) {
        if (each->last_frame != 0 && each->id == id) return each;
        if (each->last_frame < oldest->last_frame) oldest = each;
    }
    view_state_free(oldest);
    oldest->id = id;
    return oldest;
}

static bool box_in_frame(dg_viewport viewport, const render_frame *frame, pixel_box *out) {
    float left = roundf(viewport.x), right = roundf(viewport.x + viewport.width);
    float top = roundf(viewport.y), bottom = roundf(viewport.y + viewport.height);
    bool fits = left >= 0 && left < right && right <= (float)frame->width && top >= 0 &&
                top < bottom && bottom <= (float)frame->height;
    if (fits) *out = (pixel_box){(int)left, (int)top, (int)(right - left), (int)(bottom - top)};
    return fits;
}

static bool draw_view(renderer *self, const render_frame *frame, const render_view *view,
                      failure *why) {
    pixel_box box;
    if (!box_in_frame(view->viewport, frame, &box))
        return fail(why, "view %" PRIu64 " is empty, or reaches out of the frame", view->id);
    view_pass pass = {&self->shared, frame, view, .state = view_state_for(self, view->id)};
    if (is_in_frame(self, pass.state)) return fail(why, "two views have the id %" PRIu64, view->id);
    pass.state->last_frame = self->frame_number;
    if (!view_state_prepare(pass.state, box, frame, view)) return fail(why, NO_MEMORY);

    if (!camera_pass(&pass, why) || !sight_pass(&pass, why)) return false;
    if (!view_state_note_cells(pass.state, view->perceived)) return fail(why, NO_MEMORY);
    self->triangles_drawn += level_pass(&pass);
    things_pass(&pass);
    resolve_pass(&pass, &self->output);
    return lines_pass(&pass, &self->output) || fail(why, NO_MEMORY);
}

bool renderer_draw(renderer *self, const render_frame *frame, failure *why) {
    self->pending = false;
    if (frame->width < 1 || frame->width > RENDER_MAX_SIDE || frame->height < 1 ||
        frame->height > RENDER_MAX_SIDE)
        return fail(why, "a frame's sides must be from 1 to %d pixels", RENDER_MAX_SIDE);
    if (frame->view_count > RENDER_MAX_VIEWS)
        return fail(why, "a frame has at most %d views", RENDER_MAX_VIEWS);
    self->frame_number++;
    self->triangles_drawn = 0;

    glBindFramebuffer(GL_FRAMEBUFFER, self->shared.framebuffer);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    image_fit(&self->output, GL_RGBA8, frame->width, frame->height);
    glClearTexImage(self->output.texture, 0, GL_RGBA, GL_FLOAT, (float[]){0, 0, 0, 1});
    for (size_t i = 0; i < frame->view_count; i++)
        if (!draw_view(self, frame, &frame->views[i], why)) return false;
    if (!overlay_pass(&self->shared, frame, &self->output)) return fail(why, NO_MEMORY);

    GLenum error = glGetError();
    if (error == GL_OUT_OF_MEMORY) return fail(why, NO_MEMORY);
    if (error != GL_NO_ERROR) return fail(why, "OpenGL reported error 0x%X", error);
    self->pending = true;
    return true;
}

void renderer_accept(renderer *self) {
    for (int i = 0; self->pending && i < MAX_VIEW_STATES; i++)
        if (is_in_frame(self, &self->states[i])) view_state_accept(&self->states[i]);
    self->pending = false;
}

void renderer_show(const renderer *self, int width, int height) {
    const image *from = &self->output;
    if (!from->texture) return;
    glBindFramebuffer(GL_FRAMEBUFFER, self->shared.framebuffer);
    draw_into(&from, 1, NULL);
    glBlitNamedFramebuffer(self->shared.framebuffer, 0, 0, 0, from->width, from->height, 0, 0,
                           width, height, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void renderer_read_color(const renderer *self, uint8_t *out) {
    image_read(&self->output, GL_RGB, GL_UNSIGNED_BYTE, 3, out);
}

static const view_state *drawn_view_state(const renderer *self, uint64_t id) {
    for (const view_state *each = self->states; each < self->states + MAX_VIEW_STATES; each++)
        if (is_in_frame(self, each) && each->id == id) return each;
    return NULL;
}

bool renderer_read_depth(const renderer *self, uint64_t view_id, float *out) {
    const view_state *from = drawn_view_state(self, view_id);
    if (from) image_read(&from->depth, GL_DEPTH_COMPONENT, GL_FLOAT, sizeof *out, out);
    return from;
}

bool renderer_read_motion(const renderer *self, uint64_t view_id, dg_vec2 *out) {
    const view_state *from = drawn_view_state(self, view_id);
    if (from) image_read(&from->motion, GL_RG, GL_FLOAT, sizeof *out, out);
    return from;
}

bool renderer_read_shown(const renderer *self, uint64_t view_id, uint8_t *out) {
    const view_state *from = drawn_view_state(self, view_id);
    if (!from) return false;
    size_t count = (size_t)from->motion.width * (size_t)from->motion.height;
    float(*texels)[4] = malloc(count * sizeof *texels);
    if (!texels) return false;
    image_read(&from->motion, GL_RGBA, GL_FLOAT, sizeof *texels, texels);
    for (size_t i = 0; i < count; i++) out[i] = (uint8_t)texels[i][3];
    free(texels);
    return true;
}

bool renderer_read_eye_map(const renderer *self, dg_shader_eye *eye, dg_eye_texel *texels) {
    const eye_map *from = &self->shared.sight;
    if (!from->is_drawn) return false;
    *eye = from->eye;
    glGetTextureImage(from->texels.texture, 0, GL_RG_INTEGER, GL_UNSIGNED_INT,
                      from->texels.width * from->texels.height * (GLsizei)sizeof *texels, texels);
    return true;
}

size_t renderer_triangles_drawn(const renderer *self) { return self->triangles_drawn; }
