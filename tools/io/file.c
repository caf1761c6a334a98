// Input files that are read whole.
#include "io/file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#define MAX_FILE_GIB 4
#define MAX_PIPED_MIB 256

bool file_name_ends_in(const char *path, const char *ending) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ending) == 0;
}

bool file_name_is_gltf(const char *path) {
    return file_name_ends_in(path, ".gltf") || file_name_ends_in(path, ".glb");
}

static bool fail_to_read(failure *why) { return fail(why, "cannot read: %s", strerror(errno)); }

static bool map_file(GBytes **out, FILE *file, off_t size, failure *why) {
    if (size > (int64_t)MAX_FILE_GIB << 30)
        return fail(why, "the file is larger than %d GiB", MAX_FILE_GIB);
    g_autoptr(GError) error = NULL;
    g_autoptr(GMappedFile) mapped = g_mapped_file_new_from_fd(fileno(file), false, &error);
    if (!mapped) return fail(why, "%s", error->message);
    *out = g_mapped_file_get_bytes(mapped);
    return true;
}

static bool copy_stream(GBytes **out, FILE *stream, failure *why) {
    // Untouched pages cost nothing.
    size_t most = (size_t)MAX_PIPED_MIB << 20;
    g_autofree char *bytes = g_try_malloc(most + 1);
    size_t size = bytes ? fread(bytes, 1, most + 1, stream) : 0;
    if (!bytes || ferror(stream)) return fail_to_read(why);
    if (size > most)
        return fail(why, "a pipe or device may give %d MiB; save it to a file", MAX_PIPED_MIB);
    *out = g_bytes_new_take(g_steal_pointer(&bytes), size);
    return true;
}

bool whole_file_read(GBytes **out, const char *path, failure *why) {
    FILE *file = fopen(path, "rb");
    if (!file) return fail(why, "cannot open: %s", strerror(errno));
    struct stat status;
    bool can_map = fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) && status.st_size;
    bool ok = can_map ? map_file(out, file, status.st_size, why) : copy_stream(out, file, why);
    fclose(file);
    return ok;
}

bool trace_file_open(trace_file *out, const char *path, failure *why) {
    *out = (trace_file){.path = path};
    failure cause;
    if (!whole_file_read(&out->bytes, path, &cause))
        return fail(why, "%s: %s", path, cause.message);
    size_t size = 0;
    const void *bytes = g_bytes_get_data(out->bytes, &size);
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
