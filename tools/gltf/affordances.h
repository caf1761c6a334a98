// Cells, portals and regions from the extras of a glTF file's nodes.
#ifndef TOOLS_GLTF_AFFORDANCES_H
#define TOOLS_GLTF_AFFORDANCES_H

#include "io/failure.h"

#include <dollygrip/affordances.h>

/// Publishes them all, or none, in a store of the default space. A file with none is a failure.
/// `scale` is the metres in one of the file's units.
bool gltf_load_affordances(dg_affordances *store, const char *path, double scale, bool is_z_up,
                           failure *why);

#endif
