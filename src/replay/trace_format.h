// A trace file is a signature and a run of chunks, each a kind, a size, entries and a checksum. A
// frame's chunk holds an update's input and outcome. docs/compatibility.md describes them.
#ifndef DG_REPLAY_TRACE_FORMAT_H
#define DG_REPLAY_TRACE_FORMAT_H

#include "replay/table.h"

#include <dollygrip/sequence.h>
#include <dollygrip/trace.h>

#define DG_TRACE_MAGIC "DGTRACE\x1A"
enum { DG_TRACE_MAGIC_SIZE = 8, DG_TRACE_SIGNATURE_SIZE = 12, DG_TRACE_FORMAT = 1 };

enum { DG_CHUNK_HEADER = 1, DG_CHUNK_CHECKPOINT = 2, DG_CHUNK_CALL = 3, DG_CHUNK_FRAME = 4 };

/// The tags of each kind of chunk.
enum { DG_CHECKPOINT_TAG_SERIAL = 1, DG_CHECKPOINT_TAG_BYTES = 2 };
enum { DG_CALL_TAG_CALL = 1, DG_CALL_TAG_RIG = 2, DG_CALL_TAG_RULE = 3 };
enum {
    DG_FRAME_TAG_HEAD = 1,
    DG_FRAME_TAG_INPUT = 2,
    DG_FRAME_TAG_TARGET = 3,
    /// Of the target before it.
    DG_FRAME_TAG_IGNORE = 4,
    /// An asset is defined once in a part of the ring. Later frames count definitions back to it.
    DG_FRAME_TAG_ROOMS = 5,
    DG_FRAME_TAG_PATH = 6,
    DG_FRAME_TAG_SEQUENCE = 7,
    DG_FRAME_TAG_EARLIER_ASSET = 8,
    DG_FRAME_TAG_RECORD = 9,
    DG_FRAME_TAG_ERROR = 10,
    DG_FRAME_TAG_STAGE_QUERIES = 11,
    DG_FRAME_TAG_STAGE_TIMES = 12,
    /// One for each finished stage; empty when it left the pose as it was.
    DG_FRAME_TAG_STAGE = 13,
    DG_FRAME_TAG_QUERY = 14,
    DG_FRAME_TAG_CONTENDER = 15,
    DG_FRAME_TAG_SAMPLE = 16,
    DG_FRAME_TAG_CUTAWAY_INPUTS = 17,
    DG_FRAME_TAG_INTEREST = 18,
    // Tags from 32 on are those of dg_frame_part_list.
};

void dg_put_trace_signature(dg_writer *writer);

/// All that is written between these two is one chunk. The second takes the first's result.
size_t dg_begin_chunk(dg_writer *writer);
void dg_end_chunk(dg_writer *writer, size_t start, uint32_t kind);

typedef struct dg_chunk {
    uint32_t kind;
    dg_reader inside;
} dg_chunk;

/// False at the end, before a chunk that is cut short, and with a fault before one whose kind or
/// size is damaged.
bool dg_next_chunk(dg_reader *reader, dg_chunk *out);

bool dg_chunk_is_intact(const dg_chunk *chunk);

typedef struct dg_frame_head {
    uint64_t number;
    double time;
    uint32_t channels;
    bool has_geometry, has_policy;
    /// It came through dg_2d_update.
    bool is_2d;
    /// A list or the scene was incomplete, so the frame was refused. Its lists are left out.
    bool is_malformed;
} dg_frame_head;

/// What a frame's optional pointers lead to, when it is read back.
typedef struct dg_frame_parts {
    dg_aim aim;
    dg_camera external;
    dg_flight flight;
    dg_strategy strategy;
    dg_viewer viewer;
    dg_playhead playhead;
    dg_dvec3 external_pivot;
    dg_shot_edit edit;
} dg_frame_parts;

/// One of them: where its pointer lies in dg_frame, and its value in dg_frame_parts.
typedef struct dg_frame_part {
    uint32_t tag;
    const dg_table *table;
    size_t pointer, value;
} dg_frame_part;

static inline bool dg_same_bits(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}

/// Neither of its members has padding.
static inline bool dg_same_camera_bits(const dg_camera *a, const dg_camera *b) {
    return dg_same_bits(&a->pose, &b->pose, sizeof a->pose) &&
           dg_same_bits(&a->lens, &b->lens, sizeof a->lens);
}

/// tables_trace.c. The list of parts ends with a tag of 0.
extern const dg_frame_part dg_frame_part_list[];
extern const dg_table dg_trace_header_table, dg_frame_head_table, dg_frame_table, dg_target_table;
extern const dg_table dg_interest_table, dg_call_table;
extern const dg_table dg_record_table, dg_query_record_table, dg_contender_table, dg_stage_table;
extern const dg_table dg_room_table, dg_path_def_table, dg_path_point_table;
extern const dg_table dg_sequence_def_table, dg_key_table;

/// Whether every list of a frame can be read.
bool dg_frame_lists_are_whole(const dg_frame *frame);

/// All of a frame but its scene and its assets.
void dg_put_frame_input(dg_writer *writer, const dg_frame *frame, bool with_lists);

/// `sample` is NULL after a failure.
void dg_put_frame_outcome(dg_writer *writer, const dg_record *record, const dg_sample *sample,
                          uint32_t channels);

/// The most bytes that an outcome and the end of its chunk can take.
size_t dg_largest_outcome(uint32_t queries, uint32_t contenders);

/// An asset is something large that a frame points to and that seldom changes: rooms, a path or a
/// sequence. These are the tags inside its definition. A room's corners follow it, and keys follow
/// their track's id.
enum {
    DG_ASSET_TAG_HEAD = 1,
    DG_ASSET_TAG_ITEM = 2,
    DG_ASSET_TAG_NUMBERS = 3,
    DG_ASSET_TAG_TRACK = 4
};

enum { DG_KNOWN_ASSETS = 64 };

/// The hashes of the last definitions that were written, each at its ordinal modulo the size.
typedef struct dg_asset_memory {
    uint64_t hashes[DG_KNOWN_ASSETS];
    /// Set it to 0 to forget them.
    uint64_t count;
} dg_asset_memory;

/// Each writes a frame's entry, which is a definition only if `known` lacks it.
void dg_put_rooms(dg_writer *writer, dg_asset_memory *known, const dg_planar_room *rooms,
                  uint32_t count);
void dg_put_path(dg_writer *writer, dg_asset_memory *known, const dg_path *path);
void dg_put_sequence(dg_writer *writer, dg_asset_memory *known, const dg_sequence *sequence);

// trace_ring.c: a trace's ring is equal parts that are filled in turn. A part holds whole chunks
// and needs no other, so the oldest can be dropped whole.

typedef struct dg_trace_ring_part {
    size_t size, drained_size;
    uint64_t frames, drained_frames;
} dg_trace_ring_part;

typedef struct dg_trace_ring {
    uint8_t *bytes;
    dg_trace_ring_part *parts;
    size_t part_size;
    uint32_t part_count, current;
    uint64_t lost_frames;
    /// What every file starts with.
    uint8_t header[256];
    size_t header_size;
    bool header_is_drained;
} dg_trace_ring;

/// Release the ring even if this fails.
bool dg_trace_ring_init(dg_trace_ring *ring, size_t part_size, uint32_t part_count,
                        const dg_allocator *allocator);
void dg_trace_ring_release(dg_trace_ring *ring, const dg_allocator *allocator);

/// A writer on the rest of the current part. Nothing counts until it is committed.
dg_writer dg_trace_ring_writer(const dg_trace_ring *ring);
void dg_trace_ring_commit(dg_trace_ring *ring, const dg_writer *writer, uint32_t frames);

/// Moves on to the next part, and drops what it held.
void dg_trace_ring_advance(dg_trace_ring *ring);

void dg_trace_ring_count(const dg_trace_ring *ring, dg_trace_stats *out);
bool dg_trace_ring_save(const dg_trace_ring *ring, dg_write_fn write, void *user);
bool dg_trace_ring_drain(dg_trace_ring *ring, dg_write_fn write, void *user);

#endif
