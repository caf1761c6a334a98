// Checks an item against a list of rules, and words the first that it breaks.
#ifndef DG_PERCEPTION_RULES_H
#define DG_PERCEPTION_RULES_H

#include "math/vec3.h"
#include "perception/ids.h"

#define DG_RULE_POINT "must be finite and within 1e12"
#define DG_RULE_LENGTH "must lie between 0 and 1e12"
#define DG_RULE_ROTATION "must be all zeros, or have a length within 1% of 1"
#define DG_RULE_LIST "is NULL, but its count is not 0"

typedef struct dg_item_rule {
    bool holds;
    const char *field, *problem;
} dg_item_rule;

static inline bool dg_is_extent(double length) { return dg_within(length, 0, DG_MAX_COORDINATE); }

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
