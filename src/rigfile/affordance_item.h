// Reads one item of an affordance file.
#ifndef DG_RIGFILE_AFFORDANCE_ITEM_H
#define DG_RIGFILE_AFFORDANCE_ITEM_H

#include "rigfile/affordance_keys.h"
#include "rigfile/keys.h"

/// Checks that a node is a mapping with none but these keys, and with all that are required.
dg_status dg_item_check_keys(const dg_key_reader *reader, const yaml_node_t *node,
                             const dg_member_key *keys);

/// `item` comes with its defaults in the space of the text, and ends in the target space. Whether
/// or not this succeeds, the caller frees its sections and lists of ids.
dg_status dg_item_read(const dg_key_reader *reader, const yaml_node_t *node,
                       const dg_member_key *keys, void *item);

#endif
