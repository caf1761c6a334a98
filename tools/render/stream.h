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

typedef struct known_cell {
    uint64_t id;
    /// It rises to 1 over the cell's first frames in a history.
    float share;
} known_cell;

/// What a frame leaves for the next.
typedef struct snapshot {
    image image;
    dg_view view;
    /// Sorted by id.
    render_thing *things;
    size_t thing_count;
    /// Sorted by id. With no perception there are none, and every cell is known.
    known_cell *cells;
    size_t cell_count;
    bool has_perception;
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
bool stream_prepare(stream *self, pixel_box box, const render_frame *frame,
                    const render_view *view);

/// Notes the known cells, once the frame's age is set. `perceived` may be NULL. False if memory ran
/// out.
bool stream_note_cells(stream *self, const dg_perceived *perceived);

/// From 0, for a cell that is not known, to 1.
float snapshot_known_share(const snapshot *self, uint64_t cell);

/// The thing as it was in the accepted frame, or itself if it was not there.
const render_thing *stream_thing_before(const stream *self, const render_thing *thing);

void stream_accept(stream *self);
void stream_free(stream *unwanted);

#endif
