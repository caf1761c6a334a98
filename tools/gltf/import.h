// The cameras of a glTF file as rigs that play sequences.
#ifndef TOOLS_GLTF_IMPORT_H
#define TOOLS_GLTF_IMPORT_H

#include "io/failure.h"

#include <dollygrip/rigfile.h>
#include <stdio.h>

typedef struct gltf_choice {
    /// The name of the one camera or animation to take, or NULL for all.
    const char *camera, *animation;
} gltf_choice;

/// Adds to a file in the default space. What a rig cannot keep is told to `warnings`.
bool gltf_import(const char *path, const gltf_choice *choice, dg_rigfile *into, FILE *warnings,
                 failure *why);

#endif
