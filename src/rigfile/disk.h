// The file operations that standard C lacks, or that Windows does differently. They set errno.
#ifndef DG_RIGFILE_DISK_H
#define DG_RIGFILE_DISK_H

#include <stdbool.h>
#include <stdio.h>

/// Whether a folder, a pipe or a device has this path.
bool dg_is_special_file(const char *path);

/// Opens a file for writing, unless it exists.
FILE *dg_create_new_file(const char *path);

/// Renames a file, in place of any that has the new name.
bool dg_move_over(const char *from, const char *to);

#endif
