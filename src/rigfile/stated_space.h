// The `space` key of rig files and affordance files.
#ifndef DG_RIGFILE_STATED_SPACE_H
#define DG_RIGFILE_STATED_SPACE_H

#include "rigfile/document.h"
#include "rigfile/writer.h"

/// Checks a space, of which NULL is the default.
dg_status dg_check_stated_space(const dg_space *space);

/// The space that a document's values are in: the one that it states, or else the reader's.
dg_status dg_read_stated_space(const dg_document *document, const dg_space *readers, dg_space *out);

/// Writes the key's whole line.
void dg_put_stated_space(dg_writer *out, const dg_space *space);

#endif
