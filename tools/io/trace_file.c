#include "io/trace_file.h"

#include <glib.h>
#include <inttypes.h>
#include <stdio.h>

bool trace_file_open(trace_file *out, const char *path, failure *why) {
    *out = (trace_file){.path = path};
    gsize size = 0;
    g_autoptr(GError) cause = NULL;
    if (!g_file_get_contents(path, &out->bytes, &size, &cause))
        return fail(why, "%s", cause->message);
    dg_error error;
    return dg_trace_reader_create(&out->reader, out->bytes, size, NULL, &error) == DG_OK ||
           fail(why, "%s: %s", path, error.message);
}

void trace_file_close(trace_file *unwanted) {
    dg_trace_reader_destroy(unwanted->reader);
    g_free(unwanted->bytes);
}

void trace_file_warn(const trace_file *opened) {
    const dg_trace_info *info = dg_trace_reader_info(opened->reader);
    if (info->truncated)
        fprintf(stderr, "%s: the trace is truncated; its %" PRIu64 " whole frames were read\n",
                opened->path, info->frame_count);
}
