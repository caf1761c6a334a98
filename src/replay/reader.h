// An open trace: an index of its frames, and room for the one that was last read.
#ifndef DG_REPLAY_READER_H
#define DG_REPLAY_READER_H

#include "cutaway/cutaway_inputs.h"
#include "replay/assets.h"
#include "replay/frames.h"

typedef struct dg_frame_place {
    uint64_t number;
    /// Where the chunks since the frame before begin, and where the frame's own ends.
    const uint8_t *start, *end;
    /// The last checkpoint before it, or NULL if its inputs were not recorded.
    const uint8_t *checkpoint;
    /// How many assets the frames before it define.
    size_t earlier_assets;
} dg_frame_place;

/// An asset that the last frame used. It is kept for as long as the next ones do.
typedef struct dg_loaded_asset {
    size_t ordinal;
    bool is_used;
    dg_asset asset;
} dg_loaded_asset;

typedef dg_status dg_director_maker(dg_director **out, const dg_rig_def *rig,
                                    const dg_director_config *config, dg_error *error);

struct dg_trace_reader {
    /// A trace may need any feature.
    dg_director_maker *create_director;
    dg_allocator allocator;
    dg_trace_info info;
    const uint8_t *bytes;
    dg_reading reading;
    /// Of dg_frame_place, of each definition's dg_entry, and of dg_loaded_asset.
    dg_array places, definitions, loaded;

    dg_frame_head head;
    dg_frame_parts parts;
    dg_cutaway_inputs cutaway_inputs;
    dg_array calls, targets, ignored, paths, sequences, queries, contenders;
    char error[DG_ERROR_MESSAGE_SIZE];

    /// For dg_trace_reader_read_rig. NULL until it is needed.
    struct dg_replay_director *replay_director;
};

static inline const dg_frame_place *dg_place_of_frame(const dg_trace_reader *reader,
                                                      uint64_t index) {
    return (const dg_frame_place *)reader->places.items + index;
}

/// reader.c: dg_trace_reader_create.
dg_status dg_open_trace(dg_trace_reader **out, const void *bytes, size_t size,
                        const dg_allocator *allocator, dg_director_maker *create_director);

/// reader.c: clears the last fault, and reads from one place in the file to another.
dg_reader dg_trace_span(dg_trace_reader *reader, const uint8_t *from, const uint8_t *to);

/// reader.c: DG_OK, or the reading's fault as an error about the chunks from `at`.
dg_status dg_trace_fault(const dg_trace_reader *reader, const uint8_t *at);

/// reader.c: all of dg_trace_reader_destroy but the replay director.
void dg_release_reader(dg_trace_reader *reader);

/// frame_read.c: reads a frame with the calls before it, and notes the assets that it defines.
bool dg_take_frame(dg_trace_reader *reader, const dg_frame_place *place, dg_trace_frame *out);

#endif
