#include "perception/ids.h"

#include "base/check.h"

#include <string.h>

static bool ref_precedes(const dg_id_ref *a, const dg_id_ref *b) {
    return a->id != b->id ? a->id < b->id : a->rank < b->rank;
}

static void sift_ref_down(dg_id_ref *heap, size_t count, size_t at) {
    dg_id_ref moved = heap[at];
    for (size_t child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
        if (child + 1 < count && ref_precedes(&heap[child], &heap[child + 1])) child++;
        if (!ref_precedes(&moved, &heap[child])) break;
        heap[at] = heap[child];
    }
    heap[at] = moved;
}

void dg_sort_refs(dg_id_ref *refs, size_t count) {
    size_t ordered = 1;
    while (ordered < count && !ref_precedes(&refs[ordered], &refs[ordered - 1])) ordered++;
    if (ordered >= count) return;
    for (size_t i = count / 2; i-- > 0;) sift_ref_down(refs, count, i);
    for (size_t end = count - 1; end > 0; end--) {
        dg_id_ref last = refs[0];
        refs[0] = refs[end];
        refs[end] = last;
        sift_ref_down(refs, end, 0);
    }
}

size_t dg_index_of_id(const void *items, size_t count, size_t item_size, uint64_t id) {
    for (size_t low = 0, high = count; low < high;) {
        size_t middle = low + (high - low) / 2;
        uint64_t found;
        memcpy(&found, (const char *)items + middle * item_size, sizeof found);
        if (found == id) return middle;
        if (found < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return count;
}

dg_status dg_fail_item(dg_status status, const char *kind, uint64_t id, const char *field,
                       const char *problem) {
    dg_fail(status, kind);
    dg_name_field(*field ? field : "id");
    dg_explain(" ");
    dg_explain_id(id);
    const char *words[] = {*field ? ": " : "", field, " ", problem};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) dg_explain(words[i]);
    return status;
}
