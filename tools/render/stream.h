// What the renderer keeps for one view identity: its targets, and its history.
#ifndef TOOLS_RENDER_STREAM_H
#define TOOLS_RENDER_STREAM_H

#include "render/gl.h"
#include "render/renderer.h"

#include <dollygrip/history.h>

/// From the frame's top left.
typedef struct pixel_box {
    int x, y, width, height;
} pixel_box;

/// What a frame leaves for the next.
typedef struct snapshot {
    image image;
    dg_view view;
    /// Sorted by id.
    render_thing *things;
    size_t thing_count;
    /// How many frames the image is a mix of.
    uint32_t age;
} snapshot;

/// Zero is unused.
typedef struct stream {
    uint64_t id;
    /// The number of the frame that it was last drawn in, counting from 1.
    uint64_t last_frame;
    pixel_box box;
    /// `motion` also holds the distance ahead, as does `geometry` after the level's normal.
    image level_color, geometry, picture, motion, depth;
    dg_history history;
    snapshot drawn, accepted;
} stream;

/// Perception decides whether a thing is drawn at all, and the eye map how much of it.
bool view_may_show(const render_view *view, const render_thing *thing);

/// Sizes the targets and notes the things. The history is untouched. False if memory ran out.
bool stream_prepare(stream *self, pixel_box box, const render_frame *frame, const render_view *view);

/// The thing as it was in the accepted frame, or itself if it was not there.
const render_thing *stream_thing_before(const stream *self, const render_thing *thing);

void stream_accept(stream *self);
void stream_free(stream *unwanted);

#endif
