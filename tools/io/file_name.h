// What a file's name says of its format.
#ifndef TOOLS_IO_FILE_NAME_H
#define TOOLS_IO_FILE_NAME_H

#include <stdbool.h>

/// `ending` has its dot, and matches in any letter case.
bool file_name_ends_in(const char *path, const char *ending);

/// Whether it ends in .gltf or .glb.
bool file_name_is_gltf(const char *path);

#endif
