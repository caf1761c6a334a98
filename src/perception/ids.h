// Items with ids: sorting, searching, and checking them against rules. The C library's qsort may
// allocate, so the core cannot use it.
#ifndef DG_PERCEPTION_IDS_H
#define DG_PERCEPTION_IDS_H

#include "math/vec3.h"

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
size_t dg_index_of_id(const void *items, size_t count, size_t item_size, uint64_t id);

/// Reports "KIND ID: FIELD PROBLEM", and returns `status`. `field` may be "".
dg_status dg_fail_item(dg_status status, const char *kind, uint64_t id, const char *field,
                       const char *problem);

#define DG_RULE_POINT "must be finite and within 1e12"
#define DG_RULE_LENGTH "must lie between 0 and 1e12"
#define DG_RULE_ROTATION "must be all zeros, or have a length within 1% of 1"
#define DG_RULE_LIST "is NULL, but its count is not 0"

typedef struct dg_item_rule {
    bool holds;
    const char *field, *problem;
} dg_item_rule;

static inline bool dg_is_extent(double length) { return dg_within(length, 0, DG_MAX_COORDINATE); }

/// Reports the first rule that an item breaks.
static inline dg_status dg_check_rules(const char *kind, uint64_t id, const dg_item_rule *rules,
                                       size_t count) {
    for (const dg_item_rule *rule = rules; rule < rules + count; rule++) {
        if (rule->holds) continue;
        (void)dg_fail_item(DG_ERROR_ARGUMENT, kind, id, rule->field, rule->problem);
        return DG_ERROR_ARGUMENT;
    }
    return DG_OK;
}

#define DG_CHECK_RULES(kind, id, rules)                                                            \
    dg_check_rules(kind, id, rules, sizeof(rules) / sizeof *(rules))

#endif
