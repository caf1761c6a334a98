#include "io/file_name.h"

#include <string.h>
#include <strings.h>

bool file_name_ends_in(const char *path, const char *ending) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ending) == 0;
}

bool file_name_is_gltf(const char *path) {
    return file_name_ends_in(path, ".gltf") || file_name_ends_in(path, ".glb");
}
