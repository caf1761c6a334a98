// The last few records of a director, in storage that is allocated once.
#ifndef DG_RECORD_RING_H
#define DG_RECORD_RING_H

#include <dollygrip/allocator.h>
#include <dollygrip/record.h>

typedef struct dg_record_ring {
    dg_record *records;
    /// `queries_each` for every record.
    dg_query_record *queries;
    /// `contenders_each` for every record.
    dg_contender *contenders;
    /// Room for each record's error.
    char (*errors)[DG_ERROR_MESSAGE_SIZE];
    uint32_t capacity, queries_each, contenders_each;
    uint32_t count, newest;
} dg_record_ring;

/// A capacity of 0 allocates nothing and records nothing.
dg_status dg_ring_init(dg_record_ring *ring, uint32_t capacity, uint32_t queries_each,
                       uint32_t contenders_each, const dg_allocator *allocator);
void dg_ring_release(dg_record_ring *ring, const dg_allocator *allocator);

/// Starts an empty record in place of the oldest. NULL when the ring keeps none.
dg_record *dg_ring_begin(dg_record_ring *ring);

/// Appends to the newest record, which must have room.
void dg_ring_add_query(dg_record_ring *ring, const dg_query_record *query);

/// The same, for the caller to fill in.
dg_contender *dg_ring_add_contender(dg_record_ring *ring);

/// Gives the newest record a copy of the last error's message.
void dg_ring_keep_error(dg_record_ring *ring);

const dg_record *dg_ring_at(const dg_record_ring *ring, uint32_t age);

#endif
