// Input files: their formats by name, and reading one whole, as glTF files and traces are read.
#ifndef TOOLS_IO_FILE_H
#define TOOLS_IO_FILE_H

#include "io/failure.h"

#include <dollygrip/trace.h>
#include <glib.h>
#include <stdbool.h>

DG_BEGIN_DECLS

/// `ending` has its dot, and matches in any letter case.
bool file_name_ends_in(const char *path, const char *ending);

/// Whether it ends in .gltf or .glb.
bool file_name_is_gltf(const char *path);

/// A file is mapped, so only what is read of it takes memory. A pipe or a device has to be copied,
/// and so has a lower limit. The failure does not name the file.
bool whole_file_read(GBytes **out, const char *path, failure *why);

/// A trace, read from a file or a pipe.
typedef struct trace_file {
    const char *path;
    GBytes *bytes;
    dg_trace_reader *reader;
} trace_file;

/// `path` must outlive the file, which is to be closed whether or not this succeeds.
bool trace_file_open(trace_file *out, const char *path, failure *why);
void trace_file_close(trace_file *unwanted);

/// Tells the user, on standard error, if the file was cut short.
void trace_file_warn(const trace_file *opened);

DG_END_DECLS

#endif
