#include "render/stream.h"

#include <stdlib.h>

static int compare_ids(const void *first, const void *second) {
    const render_thing *a = first, *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

bool view_may_show(const render_view *view, const render_thing *thing) {
    if (!view->perceived || thing->carried || thing->id == view->subject) return true;
    const dg_percept *percept = dg_perceived_find(view->perceived, thing->id);
    return percept && percept->grant == DG_GRANT_BODY;
}

/// Only those shown, or the motion of one that comes into sight would tell where it had been.
static bool note_things(snapshot *to, const render_frame *frame, const render_view *view) {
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

bool stream_prepare(stream *self, pixel_box box, const render_frame *frame, const render_view *view) {
    self->box = box;
    image_fit(&self->level_color, GL_RGBA8, box.width, box.height);
    image_fit(&self->geometry, GL_RGBA32F, box.width, box.height);
    image_fit(&self->picture, GL_RGBA8, box.width, box.height);
    image_fit(&self->motion, GL_RGBA32F, box.width, box.height);
    image_fit(&self->depth, GL_DEPTH32F_STENCIL8, box.width, box.height);
    // Eight bits would stop a slow mix short of its end.
    image_fit(&self->drawn.image, GL_RGBA16, box.width, box.height);
    return note_things(&self->drawn, frame, view);
}

const render_thing *stream_thing_before(const stream *self, const render_thing *thing) {
    const snapshot *last = &self->accepted;
    if (last->thing_count == 0) return thing;
    const render_thing *found =
        bsearch(thing, last->things, last->thing_count, sizeof *thing, compare_ids);
    return found ? found : thing;
}

void stream_accept(stream *self) {
    (void)dg_history_commit(&self->history, &self->drawn.view);
    snapshot spare = self->accepted;
    self->accepted = self->drawn;
    self->drawn = spare;
}

static void snapshot_free(snapshot *unwanted) {
    image_free(&unwanted->image);
    free(unwanted->things);
}

void stream_free(stream *unwanted) {
    image_free(&unwanted->level_color);
    image_free(&unwanted->geometry);
    image_free(&unwanted->picture);
    image_free(&unwanted->motion);
    image_free(&unwanted->depth);
    snapshot_free(&unwanted->drawn);
    snapshot_free(&unwanted->accepted);
    *unwanted = (stream){0};
}
