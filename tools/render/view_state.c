// A view's render targets and history, and the pass that mixes the history in.
#include "render/passes.h"

#include <math.h>
#include <stdlib.h>

/// A cell that becomes known takes this many frames to appear.
#define SPREADING_FRAMES 32

static int compare_ids(const void *first, const void *second) {
    const render_thing *a = first, *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

bool view_may_show(const render_view *view, const render_thing *thing) {
    if (!view->perceived || thing->carried || thing->id == view->subject) return true;
    if (thing->is_evidence) {
        for (uint32_t i = 0; i < view->perceived->evidence_count; i++)
            if (view->perceived->evidence[i].id == thing->id) return true;
        return false;
    }
    const dg_percept *percept = dg_perceived_find(view->perceived, thing->id);
    return percept && percept->grant == DG_GRANT_BODY;
}

/// Keeps only the things shown. Otherwise the motion vectors of one that comes into sight would
/// reveal where it had been.
static bool note_things(view_frame *to, const render_frame *frame, const render_view *view) {
    to->thing_count = 0;
    if (frame->thing_count == 0) return true;
    render_thing *things = realloc(to->things, frame->thing_count * sizeof *things);
    if (!things) return false;
    to->things = things;
    for (size_t i = 0; i < frame->thing_count; i++)
        if (view_may_show(view, &frame->things[i])) things[to->thing_count++] = frame->things[i];
    qsort(things, to->thing_count, sizeof *things, compare_ids);
    return true;
}

bool shows_others(const view_frame *drawn, const render_view *view) {
    for (size_t i = 0; i < drawn->thing_count; i++)
        if (drawn->things[i].id != view->subject && !drawn->things[i].carried) return true;
    return false;
}

bool view_state_prepare(view_state *self, pixel_box box, const render_frame *frame,
                        const render_view *view) {
    self->box = box;
    image_fit(&self->level_color, GL_RGBA8, box.width, box.height);
    image_fit(&self->geometry, GL_RGBA32F, box.width, box.height);
    image_fit(&self->picture, GL_RGBA8, box.width, box.height);
    image_fit(&self->motion, GL_RGBA32F, box.width, box.height);
    image_fit(&self->depth, GL_DEPTH_COMPONENT32F, box.width, box.height);
    // Eight bits would stop a slow mix short of its end.
    image_fit(&self->drawn.image, GL_RGBA16, box.width, box.height);
    return note_things(&self->drawn, frame, view);
}

static int compare_cells(const void *first, const void *second) {
    const known_cell *a = first, *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

float known_share_of(const view_frame *self, uint64_t cell) {
    if (!self->has_perception) return 1;
    if (self->cell_count == 0) return 0;
    const known_cell *found = bsearch(&(known_cell){.id = cell}, self->cells, self->cell_count,
                                      sizeof *found, compare_cells);
    return found ? found->share : 0;
}

bool view_state_note_cells(view_state *self, const dg_perceived *perceived) {
    view_frame *to = &self->drawn;
    to->has_perception = perceived;
    to->cell_count = 0;
    if (!perceived || perceived->known_cell_count == 0) return true;
    known_cell *cells = realloc(to->cells, perceived->known_cell_count * sizeof *cells);
    if (!cells) return false;
    to->cells = cells;
    to->cell_count = perceived->known_cell_count;
    for (size_t i = 0; i < to->cell_count; i++) {
        uint64_t id = perceived->known_cells[i];
        float before = to->age > 1 ? known_share_of(&self->accepted, id) : 1;
        cells[i] = (known_cell){id, fminf(before + 1.0f / SPREADING_FRAMES, 1)};
    }
    return true;
}

const render_thing *view_state_thing_before(const view_state *self, const render_thing *thing) {
    const view_frame *last = &self->accepted;
    if (last->thing_count == 0) return thing;
    const render_thing *found =
        bsearch(thing, last->things, last->thing_count, sizeof *thing, compare_ids);
    return found ? found : thing;
}

void view_state_accept(view_state *self) {
    (void)dg_history_commit(&self->history, &self->drawn.view);
    view_frame spare = self->accepted;
    self->accepted = self->drawn;
    self->drawn = spare;
}

static void view_frame_free(view_frame *unwanted) {
    image_free(&unwanted->image);
    image_free(&unwanted->edges);
    free(unwanted->things);
    free(unwanted->cells);
}

void view_state_free(view_state *unwanted) {
    image_free(&unwanted->level_color);
    image_free(&unwanted->geometry);
    image_free(&unwanted->picture);
    image_free(&unwanted->motion);
    image_free(&unwanted->depth);
    image_free(&unwanted->search);
    image_free(&unwanted->starts);
    view_frame_free(&unwanted->drawn);
    view_frame_free(&unwanted->accepted);
    *unwanted = (view_state){0};
}

void resolve_pass(const view_pass *pass, const image *output) {
    const view_state *from = pass->state;
    const image *resolved = &from->drawn.image;
    draw_into(&resolved, 1, NULL);
    // Only what may go out of sight needs keeping out of the history.
    const render_view *view = pass->view;
    int kinds = pass->shared->level.has_cells || view->veiled ? RENDER_SHOWS_SEEN : 0;
    if (kinds || shows_others(&from->drawn, view) || shows_others(&from->accepted, view))
        kinds |= RENDER_SHOWS_THING;
    use_program(pass, PROGRAM_RESOLVE, kinds ? PROGRAM_CUT_RESOLVE : PROGRAM_RESOLVE);
    glUniform1i(uniform("private_kinds"), kinds);
    bind_image("picture", 0, &from->picture);
    bind_image("motions", 1, &from->motion);
    bind_image("history", 2, &from->accepted.image);
    glUniform1i(uniform("aliased"), pass->view->aliased);
    cover_view(pass->shared);

    pixel_box box = from->box;
    glCopyTextureSubImage2D(output->texture, 0, box.x, output->height - box.y - box.height, 0, 0,
                            box.width, box.height);
}
