// Restates an item of an affordance file in another space, member by member as its table says.
#ifndef DG_RIGFILE_AFFORDANCE_RESTATE_H
#define DG_RIGFILE_AFFORDANCE_RESTATE_H

#include "rigfile/affordance_keys.h"
#include "rigfile/restate.h"

/// The item's sections are changed in place, so they must be its own.
void dg_item_restate(dg_space_change change, const dg_member_key *keys, void *item);

#endif
