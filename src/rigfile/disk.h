// Replacing a file whole or not at all, which standard C cannot do.
#ifndef DG_RIGFILE_DISK_H
#define DG_RIGFILE_DISK_H

#include <stddef.h>

/// Writes a draft beside the file that `path` leads to, gives it that file's permissions, and
/// renames it once it is on the disk. Returns NULL, or why it has failed.
const char *dg_replace_file(const char *path, const char *bytes, size_t size);

#endif
