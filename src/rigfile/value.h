// A field's value as YAML. Each type of field has one row in value.c, which serves both ways.
#ifndef DG_RIGFILE_VALUE_H
#define DG_RIGFILE_VALUE_H

#include "rigfile/document.h"

#include <dollygrip/fields.h>

/// Sets a field from a node. A failure is blamed on the node, or the part of it at fault.
dg_status dg_value_read(const dg_document *document, const yaml_node_t *node, const dg_field *field,
                        dg_rig_def *rig);

/// Reads a number, flag or choice that has no length in it, and does not check its range. `field`
/// need not be in the core's table.
dg_status dg_value_read_scalar(const dg_document *document, const yaml_node_t *node,
                               const dg_field *field, double *out);

#endif
