// A trace file is a signature and a run of chunks, each a kind, a size, entries and a checksum.
// docs/formats.md describes them.
#ifndef DG_REPLAY_FRAMING_H
#define DG_REPLAY_FRAMING_H

#include "replay/codec.h"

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

#endif
