#include "io/output.h"

#include <errno.h>
#include <glib.h>
#include <string.h>
#include <unistd.h>

#define MAX_PENDING 8

static const char STANDARD_NAME[] = "standard output";

/// The outputs whose temporary files exist.
static const output *volatile pending[MAX_PENDING];

static void replace_pending(const output *old, const output *replacement) {
    for (size_t i = 0; i < MAX_PENDING; i++) {
        if (pending[i] != old) continue;
        pending[i] = replacement;
        return;
    }
}

void output_remove_pending(void) {
    for (size_t i = 0; i < MAX_PENDING; i++)
        if (pending[i]) unlink(pending[i]->temporary);
}

static bool is_open_on(FILE *stream, file_id file) {
    file_id opened;
    return file_id_of(stream, &opened) && file_ids_match(opened, file);
}

static void forget_temporary(output *out) {
    replace_pending(out, NULL);
    out->temporary[0] = '\0';
}

static bool open_copy(output *out, FILE *destination, failure *why) {
    out->destination = destination;
    if (!destination) return fail_errno(why, out->name, "write");
    out->stream = file_open_scratch();
    return out->stream || fail_errno(why, g_get_tmp_dir(), "make a temporary file");
}

static bool open_replacement(output *out, failure *why) {
    if (!file_resolve(out->name, out->target)) return fail_errno(why, out->name, "write");
    g_autofree char *folder = g_path_get_dirname(out->target);
    char path[PATH_SIZE];
    out->stream = file_create_in(folder, path);
    if (!out->stream) return fail_errno(why, out->name, "write");
    memcpy(out->temporary, path, sizeof path);
    replace_pending(NULL, out);
    file_copy_access(out->stream, path, out->target);
    return true;
}

static bool names_folder(const char *path) {
    return *path && G_IS_DIR_SEPARATOR(path[strlen(path) - 1]);
}

bool output_open(output *out, const char *path, failure *why) {
    bool standard = strcmp(path, "-") == 0;
    *out = (output){.name = standard ? STANDARD_NAME : path};
    if (standard) return open_copy(out, stdout, why);
    file_id file;
    if (!file_id_at(path, &file))
        return errno == ENOENT && !names_folder(path) ? open_replacement(out, why)
                                                      : fail_errno(why, path, "write");
    // As with /dev/stdout, where the shell may be appending to a file.
    if (is_open_on(stdout, file)) return open_copy(out, stdout, why);
    if (is_open_on(stderr, file)) return open_copy(out, stderr, why);
    if (!file.is_regular) return open_copy(out, fopen(path, "wb"), why);
    if (access(path, W_OK) != 0) return fail_errno(why, path, "write");
    return open_replacement(out, why);
}

static bool writes_to(const output *opened, const char *path) {
    file_id other, own;
    if (!file_id_at(path, &other) || !other.is_regular) return false;
    if (opened->destination) return is_open_on(opened->destination, other);
    return file_id_at(opened->target, &own) && file_ids_match(own, other);
}

bool output_spares(const output *opened, const char *input, failure *why) {
    if (!opened->stream || !input || !writes_to(opened, input)) return true;
    return fail(why, "%s: writing there would destroy the input %s", opened->name, input);
}

bool output_check(const output *opened, failure *why) {
    if (!ferror(opened->stream)) return true;
    return fail_errno(why, opened->name,
                      opened->destination ? "write its temporary file" : "write");
}

static bool flush(const output *opened, failure *why) {
    (void)fflush(opened->stream);
    if (!output_check(opened, why)) return false;
    // A full disk may show only now.
    return opened->destination || file_sync(opened->stream) ||
           fail_errno(why, opened->name, "write");
}

static bool send_copy(const output *opened, failure *why) {
    rewind(opened->stream);
    char block[1 << 16];
    size_t size = 0;
    while ((size = fread(block, 1, sizeof block, opened->stream)) > 0)
        if (fwrite(block, 1, size, opened->destination) != size) break;
    return (size == 0 && !ferror(opened->stream) && fflush(opened->destination) == 0) ||
           fail_errno(why, opened->name, "write");
}

bool output_is_apart(const output *a, const output *b, failure *why) {
    if (a->name == STANDARD_NAME && b->name == STANDARD_NAME)
        return fail(why, "two outputs cannot share standard output; give one of them a file");
    return !a->target[0] || !file_paths_match(a->target, b->target) ||
           fail(why, "%s: two outputs cannot share one file", b->name);
}

static bool check_distinct(const output *outputs, size_t count, failure *why) {
    for (const output *a = outputs; a < outputs + count; a++)
        for (const output *b = a + 1; b < outputs + count; b++)
            if (!output_is_apart(a, b, why)) return false;
    return true;
}

bool output_commit(output *outputs, size_t count, failure *why) {
    output *end = outputs + count;
    if (!check_distinct(outputs, count, why)) return false;
    for (output *each = outputs; each < end; each++)
        if (each->stream && !flush(each, why)) return false;
    for (output *each = outputs; each < end; each++)
        if (each->destination && !send_copy(each, why)) return false;
    for (output *each = outputs; each < end; each++) {
        if (!each->temporary[0]) continue;
        if (!file_replace(each->temporary, each->target))
            return fail_errno(why, each->name, "write");
        forget_temporary(each);
    }
    return true;
}

void output_close(output *outputs, size_t count) {
    for (output *each = outputs; each < outputs + count; each++) {
        if (each->stream) fclose(each->stream);
        if (each->destination && each->destination != stdout && each->destination != stderr)
            fclose(each->destination);
        if (each->temporary[0]) unlink(each->temporary);
        forget_temporary(each);
        each->stream = each->destination = NULL;
    }
}
