// Growing text. After a failure it ignores what it is given, so only the end needs checking.
#ifndef DG_RIGFILE_WRITER_H
#define DG_RIGFILE_WRITER_H

#include <dollygrip/rigfile.h>

typedef struct dg_writer {
    char *text;
    size_t length, capacity;
    dg_status status;
    dg_error *error;
} dg_writer;

void dg_put(dg_writer *out, const char *text);
void dg_put_quoted(dg_writer *out, const char *name);

/// The file's paths and sequences.
void dg_put_tracks(dg_writer *out, const dg_rigfile *file);

#endif
