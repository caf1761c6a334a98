// A trace, read from a file or a pipe.
#ifndef TOOLS_IO_TRACE_FILE_H
#define TOOLS_IO_TRACE_FILE_H

#include "io/failure.h"

#include <dollygrip/trace.h>

DG_BEGIN_DECLS

typedef struct trace_file {
    const char *path;
    /// A GBytes.
    void *bytes;
    dg_trace_reader *reader;
} trace_file;

/// `path` must outlive the file, which is to be closed whether or not this succeeds.
bool trace_file_open(trace_file *out, const char *path, failure *why);
void trace_file_close(trace_file *unwanted);

/// Tells the user, on standard error, if the file was cut short.
void trace_file_warn(const trace_file *opened);

DG_END_DECLS

#endif
