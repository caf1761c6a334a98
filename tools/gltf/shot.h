// One take as a rig and its sequence.
#ifndef TOOLS_GLTF_SHOT_H
#define TOOLS_GLTF_SHOT_H

#include "gltf/take.h"

#include <dollygrip/rigfile.h>
#include <stdio.h>

/// Both are called `name`, made to fit and to differ from those that the file has.
bool gltf_add_shot(const gltf_take *take, const char *name, dg_rigfile *into, FILE *warnings,
                   failure *why);

#endif
