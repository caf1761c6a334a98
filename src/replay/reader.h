// Reading a trace: an index of its frames, storage for the one last read, and a director that is
// rebuilt from its checkpoints and calls.
#ifndef DG_REPLAY_READER_H
#define DG_REPLAY_READER_H

#include "cutaway/inputs.h"
#include "director/director.h"
#include "replay/trace_format.h"

#include <dollygrip/replay.h>

/// A growing array. Zero is empty. Nothing that runs in an update uses one.
typedef struct dg_array {
    void *items;
    size_t count;
    /// In bytes.
    size_t capacity;
} dg_array;

/// The fault that is noted when reading runs out of memory.
extern const char dg_no_memory_to_read[];

/// Makes room for `count` items in all, which may move them. If it cannot, that is a fault.
bool dg_array_reserve(dg_array *array, size_t count, size_t item_size,
                      const dg_allocator *allocator, dg_reading *reading);

/// Appends an item of zeros, or gives NULL.
void *dg_array_add(dg_array *array, size_t item_size, const dg_allocator *allocator,
                   dg_reading *reading);

/// Appends the struct that an entry holds.
void dg_take_listed(const dg_entry *entry, const dg_table *table, dg_array *array,
                    const dg_allocator *allocator);
void dg_array_release(dg_array *array, const dg_allocator *allocator);

/// A frame's rooms, path or sequence, as read from its definition. Zero is none.
typedef struct dg_asset {
    dg_path *path;
    dg_sequence *sequence;
    /// The rooms and their corners, or else scratch.
    dg_array items, numbers;
} dg_asset;

/// frame_read.c: needed even if reading the asset failed.
void dg_release_asset(dg_asset *asset, const dg_allocator *allocator);

typedef struct dg_frame_place {
    /// First, for dg_index_of_id.
    uint64_t number;
    /// Where the chunks since the frame before begin, and where the frame's own ends.
    const uint8_t *start, *end;
    /// The last checkpoint before it, or NULL if its inputs were not recorded.
    const uint8_t *checkpoint;
    /// How many assets the frames before it define.
    size_t earlier_assets;
} dg_frame_place;

/// An asset that the last frame used. It stays loaded while the following frames use it.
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
    dg_array calls, targets, interests, ignored, paths, sequences, queries, contenders;
    char error[DG_ERROR_MESSAGE_SIZE];

    /// For dg_trace_reader_read_rig. NULL until it is needed.
    struct dg_replay_director *replayer;
};

static inline const dg_frame_place *dg_frame_place_at(const dg_trace_reader *reader,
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

/// A director that is rebuilt from a trace. Set the first three members and zero the rest.
typedef struct dg_replay_director {
    dg_trace_reader *reader;
    dg_tune_fn tune;
    void *tune_user;

    /// NULL before the first checkpoint, and after a gap.
    dg_director *director;
    /// How many of the trace's calls and updates it has passed, and its position in the file.
    uint64_t serial;
    const uint8_t *position;
    /// Each dg_rig_def as the game had it, in the core's space, since edits are stored as changes.
    dg_array originals;
    dg_array rules;
} dg_replay_director;

/// replay_director.c: applies the checkpoints and calls between two places in the file. Frames are
/// only counted.
dg_status dg_catch_up(dg_replay_director *replayer, const uint8_t *from, const uint8_t *to);

/// replay_director.c: drops the director, so that the next checkpoint makes another.
void dg_drop_director(dg_replay_director *replayer);
void dg_release_replay_director(dg_replay_director *replayer);

#endif
