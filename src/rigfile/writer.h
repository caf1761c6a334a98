// Growing text. After a failure it ignores what it is given, so only the end needs checking.
#ifndef DG_RIGFILE_WRITER_H
#define DG_RIGFILE_WRITER_H

#include "rigfile/report.h"

#include <dollygrip/rigfile.h>

typedef struct dg_writer {
    char *text;
    size_t length, capacity;
    dg_status status;
} dg_writer;

void dg_put(dg_writer *out, const char *text);
/// For words and numbers: the result is cut off at 255 bytes.
DG_PRINTF(2) void dg_put_format(dg_writer *out, const char *format, ...);
void dg_put_quoted(dg_writer *out, const char *name);

/// These end a writer as dg_rigfile_write and dg_rigfile_save describe, and free its text.
dg_status dg_writer_hand_over(dg_writer written, char *out, size_t size, size_t *length);
dg_status dg_writer_save(dg_writer written, const char *path);

/// The file's paths and sequences.
void dg_put_tracks(dg_writer *out, const dg_rigfile *file);

/// disk.c: replaces a file whole or not at all, which standard C cannot do. It writes a draft
/// beside the file that `path` leads to, gives it that file's permissions, and renames it once it
/// is on the disk. Returns NULL, or why it has failed.
const char *dg_replace_file(const char *path, const char *bytes, size_t size);

#endif
