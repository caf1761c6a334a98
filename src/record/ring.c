#include "record/ring.h"

#include "base/memory.h"

#include <string.h>

dg_status dg_ring_init(dg_record_ring *ring, uint32_t capacity, uint32_t queries_each,
                       uint32_t contenders_each, const dg_allocator *allocator) {
    *ring = (dg_record_ring){
        .capacity = capacity, .queries_each = queries_each, .contenders_each = contenders_each};
    if (capacity == 0) return DG_OK;
    ring->records = dg_allocate(allocator, capacity, sizeof(dg_record));
    ring->queries = dg_allocate(allocator, capacity, ring->queries_each * sizeof(dg_query_record));
    ring->contenders =
        dg_allocate(allocator, capacity, ring->contenders_each * sizeof(dg_contender));
    ring->errors = dg_allocate(allocator, capacity, sizeof *ring->errors);
    if (ring->records && ring->queries && ring->contenders && ring->errors) return DG_OK;
    dg_ring_release(ring, allocator);
    return DG_ERROR_MEMORY;
}

void dg_ring_release(dg_record_ring *ring, const dg_allocator *allocator) {
    dg_release(allocator, ring->records, ring->capacity, sizeof(dg_record));
    dg_release(allocator, ring->queries, ring->capacity,
               ring->queries_each * sizeof(dg_query_record));
    dg_release(allocator, ring->contenders, ring->capacity,
               ring->contenders_each * sizeof(dg_contender));
    dg_release(allocator, ring->errors, ring->capacity, sizeof *ring->errors);
    *ring = (dg_record_ring){0};
}

static dg_query_record *newest_queries(const dg_record_ring *ring) {
    return ring->queries + (size_t)ring->newest * ring->queries_each;
}

static dg_contender *newest_contenders(const dg_record_ring *ring) {
    return ring->contenders + (size_t)ring->newest * ring->contenders_each;
}

dg_record *dg_ring_begin(dg_record_ring *ring) {
    if (ring->capacity == 0) return NULL;
    ring->newest = (ring->newest + 1) % ring->capacity;
    if (ring->count < ring->capacity) ring->count++;
    dg_record *record = &ring->records[ring->newest];
    *record = (dg_record){
        .error = "", .queries = newest_queries(ring), .contenders = newest_contenders(ring)};
    return record;
}

void dg_ring_add_query(dg_record_ring *ring, const dg_query_record *query) {
    newest_queries(ring)[ring->records[ring->newest].query_count++] = *query;
}

dg_contender *dg_ring_add_contender(dg_record_ring *ring) {
    return &newest_contenders(ring)[ring->records[ring->newest].contender_count++];
}

void dg_ring_keep_error(dg_record_ring *ring) {
    ring->records[ring->newest].error =
        memcpy(ring->errors[ring->newest], dg_last_error()->message, sizeof *ring->errors);
}

const dg_record *dg_ring_at(const dg_record_ring *ring, uint32_t age) {
    if (age >= ring->count) return NULL;
    return &ring->records[(ring->newest + ring->capacity - age) % ring->capacity];
}
