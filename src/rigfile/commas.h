// Decimal commas, which YAML takes for the end of a value between brackets or braces.
#ifndef DG_RIGFILE_COMMAS_H
#define DG_RIGFILE_COMMAS_H

#include "rigfile/document.h"

/// Refuses a mapping's pair, other than its first, that is the fraction of the value before it.
dg_status dg_check_comma_in_map(dg_document *document, const yaml_node_pair_t *pair);

/// Adds to the refusal of a number, if its text has a comma. Returns `status`.
dg_status dg_advise_on_comma(const yaml_node_t *node, dg_status status);

/// How many commas of a list could be decimal: those with digits on both sides, as in "1,5". It is
/// 0 if any other lacks a space after it, as in [0,0,0] or [1.5,2], since the author then separates
/// items that way.
size_t dg_count_decimal_commas(const dg_document *document, const yaml_node_t *list);

/// Refuses a list that has decimal commas, and would have `count` items if they were points.
dg_status dg_check_commas_in_list(const dg_document *document, const yaml_node_t *list,
                                  size_t count);

#endif
