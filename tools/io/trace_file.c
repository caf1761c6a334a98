#include "io/trace_file.h"

#include "io/whole_file.h"

#include <inttypes.h>
#include <stdio.h>

bool trace_file_open(trace_file *out, const char *path, failure *why) {
    *out = (trace_file){.path = path};
    GBytes *file = NULL;
    failure cause;
    if (!whole_file_read(&file, path, &cause)) return fail(why, "%s: %s", path, cause.message);
    out->bytes = file;
    size_t size = 0;
    const void *bytes = g_bytes_get_data(file, &size);
    dg_error error;
    return dg_trace_reader_create(&out->reader, bytes, size, NULL, &error) == DG_OK ||
           fail(why, "%s: %s", path, error.message);
}

void trace_file_close(trace_file *unwanted) {
    dg_trace_reader_destroy(unwanted->reader);
    g_bytes_unref(unwanted->bytes);
}

void trace_file_warn(const trace_file *opened) {
    const dg_trace_info *info = dg_trace_reader_info(opened->reader);
    if (info->truncated)
        fprintf(stderr, "%s: the trace is truncated; its %" PRIu64 " whole frames were read\n",
                opened->path, info->frame_count);
}
