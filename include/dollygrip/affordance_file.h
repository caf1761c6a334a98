/// @file
/// Affordances as YAML or JSON. These are part of the library `dollygrip-rigfile`, and keep to the
/// limits on bytes, depth, values and anchors in rigfile.h.
#ifndef DOLLYGRIP_AFFORDANCE_FILE_H
#define DOLLYGRIP_AFFORDANCE_FILE_H

#include "affordances.h"

DG_BEGIN_DECLS

/// The `version` that is written, and the newest that is read.
#define DG_AFFORDANCE_FILE_VERSION 1

/// Publishes all that a file holds as one change, converted to the store's space if it states
/// another `space`. A failure leaves the store as it was, and a fault in the text is worded
/// "path:line:column: cause".
DG_API dg_status dg_affordances_load(dg_affordances *store, const char *path, dg_error *error);

/// The same from `size` bytes of memory, which need no terminator. `label` stands for the path in
/// messages, and may be NULL.
DG_API dg_status dg_affordances_parse(dg_affordances *store, const char *text, size_t size,
                                      const char *label, dg_error *error);

/// Writes a store as terminated YAML that states its space, and reads back with the same revision
/// in that space. `*length` is the text's length without its terminator. A NULL `out` only
/// measures; a `size` that does not exceed the length is DG_ERROR_CAPACITY.
DG_API dg_status dg_affordances_write(const dg_affordances *store, char *out, size_t size,
                                      size_t *length, dg_error *error);

/// Saves that text as dg_rigfile_save does: whole or not at all.
DG_API dg_status dg_affordances_save(const dg_affordances *store, const char *path,
                                     dg_error *error);

DG_END_DECLS

#endif
