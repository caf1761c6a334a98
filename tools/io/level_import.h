// Reading a level through assimp, in this process.
#ifndef TOOLS_IO_LEVEL_IMPORT_H
#define TOOLS_IO_LEVEL_IMPORT_H

#include "io/level.h"

/// What level_load runs in its child. `options` is not NULL. Assimp allocates and recurses as far
/// as the file tells it to, so nothing else should call this.
bool level_import(level *out, const char *path, const level_options *options, failure *why);

#endif
