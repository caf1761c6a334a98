#include "io/level_files.h"

#include "io/file_name.h"
#include "io/number.h"

#include <glib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct open_file {
    /// First, so that assimp's pointer to it is also one to the whole.
    struct aiFile calls;
    FILE *stream;
    /// The bytes that assimp is not shown, and those that it is.
    size_t skipped, size;
} open_file;

static size_t read_items(struct aiFile *file, char *out, size_t size, size_t count) {
    return fread(out, size, count, ((open_file *)file)->stream);
}

static size_t tell(struct aiFile *file) {
    const open_file *self = (open_file *)file;
    return (size_t)ftell(self->stream) - self->skipped;
}

static size_t size_of(struct aiFile *file) { return ((open_file *)file)->size; }

static enum aiReturn seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    const open_file *self = (open_file *)file;
    size_t base = origin == aiOrigin_SET ? 0 : origin == aiOrigin_CUR ? tell(file) : self->size;
    return fseek(self->stream, (long)(self->skipped + base + offset), SEEK_SET) == 0
               ? aiReturn_SUCCESS
               : aiReturn_FAILURE;
}

static size_t skip_byte_order_mark(FILE *stream) {
    char start[sizeof BYTE_ORDER_MARK] = "";
    size_t size = fread(start, 1, sizeof start - 1, stream);
    if (strcmp(start, BYTE_ORDER_MARK) == 0) return size;
    rewind(stream);
    return 0;
}

/// Assimp puts the level's folder, which is no URI, before a buffer's name.
static char *decoded_path(const level_files *files, const char *path) {
    const char *slash = strrchr(files->path, '/');
    size_t folder = slash ? (size_t)(slash - files->path) + 1 : 0;
    if (strncmp(path, files->path, folder) != 0) folder = 0;
    g_autofree char *name = g_uri_unescape_string(path + folder, NULL);
    return name ? g_strdup_printf("%.*s%s", (int)folder, path, name) : g_strdup(path);
}

static struct aiFile *open_for_assimp(struct aiFileIO *io, const char *asked, const char *mode) {
    (void)mode;
    const level_files *files = (level_files *)io->UserData;
    bool is_level = strcmp(asked, files->path) == 0;
    // Some exporters do not encode names.
    struct stat facts;
    g_autofree char *path = stat(asked, &facts) == 0 ? g_strdup(asked) : decoded_path(files, asked);
    FILE *stream = stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? fopen(path, "rb") : NULL;
    if (!stream) return NULL;
    if (!is_level) fwrite(path, 1, strlen(path) + 1, files->companions);

    open_file *opened = g_new(open_file, 1);
    *opened = (open_file){
        .calls = {.ReadProc = read_items,
                  .TellProc = tell,
                  .FileSizeProc = size_of,
                  .SeekProc = seek},
        .stream = stream,
        .skipped = file_name_ends_in(path, ".gltf") ? skip_byte_order_mark(stream) : 0,
    };
    opened->size = (size_t)facts.st_size - opened->skipped;
    return &opened->calls;
}

static void close_for_assimp(struct aiFileIO *io, struct aiFile *file) {
    (void)io;
    fclose(((open_file *)file)->stream);
    g_free(file);
}

struct aiFileIO level_files_io(level_files *files) {
    return (struct aiFileIO){open_for_assimp, close_for_assimp, (char *)files};
}
