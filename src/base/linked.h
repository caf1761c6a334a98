// Each of the npm package's slim modules says which of these parts it has, so that optimising it
// whole drops the code that the others keep for them. Any other build has them all.
#ifndef DG_BASE_LINKED_H
#define DG_BASE_LINKED_H

#include <stdbool.h>

#ifdef DG_SLIM_MODULE
extern const bool dg_links_boom, dg_links_sequence, dg_links_plugins, dg_links_records,
    dg_links_solids;
#define DG_LINKS(part) dg_links_##part
#else
#define DG_LINKS(part) true
#endif

#endif
