#include "io/output.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/xattr.h>
#endif

#define MAX_PENDING 8
#define MAX_LINK_DEPTH 40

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

static void remove_pending_and_die(int signal_number) {
    output_remove_pending();
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

void output_prepare(void) {
    // Our next file would reuse a closed standard stream's descriptor, so fill it with a folder,
    // which refuses writes.
    for (int standard = 0; standard <= STDERR_FILENO; standard++)
        if (fcntl(standard, F_GETFD) < 0) open("/", O_RDONLY);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    const int fatal[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++)
        if (signal(fatal[i], SIG_IGN) != SIG_IGN) signal(fatal[i], remove_pending_and_die);
}

static bool same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool is_open_on(FILE *stream, const struct stat *file) {
    struct stat opened;
    return fstat(fileno(stream), &opened) == 0 && same_file(&opened, file);
}

static bool join_path(char out[PATH_MAX], const char *folder, const char *name) {
    bool absolute = name[0] == '/';
    if (snprintf(out, PATH_MAX, "%s%s%s", absolute ? "" : folder, absolute ? "" : "/", name) <
        PATH_MAX)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

/// Like realpath, for a file that need not exist yet, even at the end of a link.
static bool resolve(const char *path, char target[PATH_MAX], char folder[PATH_MAX]) {
    char current[PATH_MAX], scratch[PATH_MAX];
    if (!join_path(current, ".", path)) return false;
    for (int depth = 0; depth < MAX_LINK_DEPTH; depth++) {
        memcpy(scratch, current, strlen(current) + 1);
        if (!realpath(dirname(scratch), folder)) return false;
        if (!join_path(target, folder, strrchr(current, '/') + 1)) return false;
        ssize_t length = readlink(target, scratch, sizeof scratch - 1);
        if (length < 0) return true;
        scratch[length] = '\0';
        if (!join_path(current, folder, scratch)) return false;
    }
    errno = ELOOP;
    return false;
}

static bool open_temporary(output *out, const char *folder) {
    char path[PATH_MAX];
    if (!join_path(path, folder, ".dollygrip-XXXXXX")) return false;
    int descriptor = mkstemp(path);
    if (descriptor < 0) return false;
    memcpy(out->temporary, path, sizeof path);
    replace_pending(NULL, out);
    out->stream = fdopen(descriptor, "w+b");
    if (!out->stream) close(descriptor);
    return out->stream != NULL;
}

static void forget_temporary(output *out) {
    replace_pending(out, NULL);
    out->temporary[0] = '\0';
}

static bool open_copy(output *out, FILE *destination, failure *why) {
    out->destination = destination;
    if (!destination) return fail_errno(why, out->name, "write");
    const char *folder = getenv("TMPDIR");
    if (!folder || !*folder) folder = "/tmp";
    if (!open_temporary(out, folder)) return fail_errno(why, folder, "make a temporary file");
    unlink(out->temporary);
    forget_temporary(out);
    return true;
}

static mode_t new_file_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

// Only root may give a file away. A group that is not the old one gets no more than anyone else.
static void copy_access(int descriptor, const char *path, const struct stat *old) {
    bool has_group = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                     fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    mode_t mode = old->st_mode & (has_group ? 0777 : 0707 | (old->st_mode & 07) << 3);
#ifdef __linux__
    static const char ACL[] = "system.posix_acl_access";
    char list[XATTR_SIZE_MAX];
    ssize_t size = has_group ? getxattr(path, ACL, list, sizeof list) : 0;
    if (size <= 0 || fsetxattr(descriptor, ACL, list, (size_t)size, 0) != 0)
        fremovexattr(descriptor, ACL);
#else
    (void)path;
#endif
    fchmod(descriptor, mode);
}

// `old` is NULL for a new file. Some file systems have no modes or owners, so those may fail.
static bool open_replacement(output *out, const struct stat *old, failure *why) {
    char folder[PATH_MAX];
    if (!resolve(out->name, out->target, folder) || !open_temporary(out, folder))
        return fail_errno(why, out->name, "write");
    if (old)
        copy_access(fileno(out->stream), out->target, old);
    else
        fchmod(fileno(out->stream), new_file_mode());
    return true;
}

static bool names_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash && slash[1] == '\0';
}

bool output_open(output *out, const char *path, failure *why) {
    bool standard = strcmp(path, "-") == 0;
    *out = (output){.name = standard ? STANDARD_NAME : path};
    if (standard) return open_copy(out, stdout, why);
    struct stat file;
    if (stat(path, &file) != 0)
        return errno == ENOENT && !names_folder(path) ? open_replacement(out, NULL, why)
                                                      : fail_errno(why, path, "write");
    // As with /dev/stdout, where the shell may be appending to a file.
    if (is_open_on(stdout, &file)) return open_copy(out, stdout, why);
    if (is_open_on(stderr, &file)) return open_copy(out, stderr, why);
    if (!S_ISREG(file.st_mode)) return open_copy(out, fopen(path, "wb"), why);
    if (access(path, W_OK) != 0) return fail_errno(why, path, "write");
    return open_replacement(out, &file, why);
}

static bool writes_to(const output *opened, const char *path) {
    struct stat other, own;
    if (stat(path, &other) != 0 || !S_ISREG(other.st_mode)) return false;
    if (opened->destination) return is_open_on(opened->destination, &other);
    return stat(opened->target, &own) == 0 && same_file(&own, &other);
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
    return opened->destination || fsync(fileno(opened->stream)) == 0 ||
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
    return !a->target[0] || strcmp(a->target, b->target) != 0 ||
           fail(why, "%s: two outputs cannot share one file", b->name);
}

static bool check_distinct(const output *outputs, size_t count, failure *why) {
    for (const output *a = outputs; a < outputs + count; a++)
        for (const output *b = a + 1; b < outputs + count; b++)
            if (!output_is_apart(a, b, why)) return false;
    return true;
}

// Makes a rename outlast a power cut. The file is in place, so a failure is no error.
static void sync_folder_of(const char *path) {
    char copy[PATH_MAX];
    memcpy(copy, path, strlen(path) + 1);
    int folder = open(dirname(copy), O_RDONLY);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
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
        if (rename(each->temporary, each->target) != 0) return fail_errno(why, each->name, "write");
        forget_temporary(each);
        sync_folder_of(each->target);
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
