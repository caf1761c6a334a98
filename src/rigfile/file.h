// What a file holds, and its sections. To add a section, give it a member here, a reader in
// read.c's table and a writer in write.c.
#ifndef DG_RIGFILE_FILE_H
#define DG_RIGFILE_FILE_H

#include "rigfile/document.h"

#include <dollygrip/rigfile.h>

struct dg_rigfile {
    dg_space space;
    dg_rig_def *rigs;
    uint32_t rig_count, rig_capacity;
};

/// Checks a name that a file is to hold. It need not be terminated within DG_NAME_SIZE.
dg_status dg_rigfile_check_name(const char *name, dg_error *error);

dg_status dg_rigfile_check_rig_count(size_t count, dg_error *error);

/// Reads the `rigs` section.
dg_status dg_rigfile_read_rigs(const dg_document *document, const yaml_node_t *node,
                               dg_rigfile *file);

#endif
