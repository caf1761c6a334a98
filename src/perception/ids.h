// Sorting and searching by id. The C library's qsort may allocate, so the core cannot use it.
#ifndef DG_PERCEPTION_IDS_H
#define DG_PERCEPTION_IDS_H

#include <dollygrip/status.h>

/// Stands for an item while a list is sorted.
typedef struct dg_id_ref {
    uint64_t id;
    /// Orders equal ids.
    uint64_t rank;
    const void *item;
} dg_id_ref;

void dg_sort_refs(dg_id_ref *refs, size_t count);

/// Searches items that start with their id and are in its order. `count` when none has the id.
uint32_t dg_index_of_id(const void *items, uint32_t count, size_t item_size, uint64_t id);

/// Reports "KIND ID: FIELD PROBLEM", and returns `status`. `field` may be "".
dg_status dg_fail_item(dg_status status, const char *kind, uint64_t id, const char *field,
                       const char *problem);

#endif
