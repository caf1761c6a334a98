// The two file operations that Windows's C library does differently. Both set errno on failure.
#ifndef DG_RIGFILE_DISK_H
#define DG_RIGFILE_DISK_H

#include <stdbool.h>
#include <stdio.h>

/// Opens a file for writing, unless it exists.
FILE *dg_create_new_file(const char *path);

/// Renames a file, in place of any that has the new name.
bool dg_move_over(const char *from, const char *to);

#endif
