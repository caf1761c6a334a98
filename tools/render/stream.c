#include "render/stream.h"

#include <stdlib.h>
#include <string.h>

static int compare_ids(const void *first, const void *second) {
    const render_thing *a = first, *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

static bool note_things(snapshot *to, const render_frame *frame) {
    to->thing_count = 0;
    if (frame->thing_count == 0) return true;
    render_thing *things = realloc(to->things, frame->thing_count * sizeof *things);
    if (!things) return false;
    memcpy(things, frame->things, frame->thing_count * sizeof *things);
    qsort(things, frame->thing_count, sizeof *things, compare_ids);
    to->things = things;
    to->thing_count = frame->thing_count;
    return true;
}

bool stream_prepare(stream *self, pixel_box box, const render_frame *frame) {
    self->box = box;
    image_fit(&self->level_color, GL_RGBA8, box.width, box.height);
    image_fit(&self->geometry, GL_RGBA32F, box.width, box.height);
    image_fit(&self->picture, GL_RGBA8, box.width, box.height);
    image_fit(&self->motion, GL_RGBA32F, box.width, box.height);
    image_fit(&self->depth, GL_DEPTH32F_STENCIL8, box.width, box.height);
    // Eight bits would stop a slow mix short of its end.
    image_fit(&self->drawn.image, GL_RGBA16, box.width, box.height);
    return note_things(&self->drawn, frame);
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
