#include "system/files.h"

#include <glib.h>

FILE *file_open_scratch(void) {
    char path[PATH_SIZE];
    FILE *stream = file_create_in(g_get_tmp_dir(), path);
    if (stream) remove(path);
    return stream;
}
