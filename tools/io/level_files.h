// The files that assimp reads a level from.
//
// Left to itself, it does not find a glTF buffer whose name is percent-encoded, refuses JSON that
// has a byte-order mark, and does not tell which files it opened.
#ifndef TOOLS_IO_LEVEL_FILES_H
#define TOOLS_IO_LEVEL_FILES_H

#include <assimp/cfileio.h>
#include <stdio.h>

typedef struct level_files {
    /// The level's own file.
    const char *path;
    /// Gets the path of each other file that is opened, with a zero after it.
    FILE *companions;
} level_files;

/// For aiImportFileEx. `files` must outlive the import.
struct aiFileIO level_files_io(level_files *files);

#endif
