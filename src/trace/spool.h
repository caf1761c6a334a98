// A trace's ring: equal parts that are filled in turn. A part holds whole chunks and needs no
// other, so the oldest can be dropped whole.
#ifndef DG_TRACE_SPOOL_H
#define DG_TRACE_SPOOL_H

#include "trace/codec.h"

#include <dollygrip/trace.h>

typedef struct dg_spool_part {
    size_t size, drained_size;
    uint64_t frames, drained_frames;
} dg_spool_part;

typedef struct dg_spool {
    uint8_t *bytes;
    dg_spool_part *parts;
    size_t part_size;
    uint32_t part_count, current;
    uint64_t lost_frames;
    /// What every file starts with.
    uint8_t opening[256];
    size_t opening_size;
    bool opening_is_drained;
} dg_spool;

/// The spool is to be released whether or not this succeeds.
bool dg_spool_init(dg_spool *spool, size_t part_size, uint32_t part_count,
                   const dg_allocator *allocator);
void dg_spool_release(dg_spool *spool, const dg_allocator *allocator);

/// A writer on the rest of the current part. Nothing counts until it is committed.
dg_writer dg_spool_writer(const dg_spool *spool);
void dg_spool_commit(dg_spool *spool, const dg_writer *writer, uint32_t frames);

/// Moves on to an empty part, in place of the oldest.
void dg_spool_turn(dg_spool *spool);

void dg_spool_count(const dg_spool *spool, dg_trace_stats *out);
bool dg_spool_save(const dg_spool *spool, dg_write_fn write, void *user);
bool dg_spool_drain(dg_spool *spool, dg_write_fn write, void *user);

#endif
