#include "system/files.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

#define MAX_LINK_DEPTH 40

static bool identify(int result, const struct stat *file, file_id *out) {
    if (result == 0) *out = (file_id){(uint64_t)file->st_dev, file->st_ino, S_ISREG(file->st_mode)};
    return result == 0;
}

bool file_id_at(const char *path, file_id *out) {
    struct stat file;
    return identify(stat(path, &file), &file, out);
}

bool file_id_of(FILE *stream, file_id *out) {
    struct stat file;
    return identify(fstat(fileno(stream), &file), &file, out);
}

static bool join_path(char out[PATH_SIZE], const char *folder, const char *name) {
    bool absolute = name[0] == '/';
    if (snprintf(out, PATH_SIZE, "%s%s%s", absolute ? "" : folder, absolute ? "" : "/", name) <
        PATH_SIZE)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

bool file_resolve(const char *path, char target[PATH_SIZE]) {
    char current[PATH_SIZE], folder[PATH_SIZE], scratch[PATH_SIZE];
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

bool file_paths_match(const char *a, const char *b) { return strcmp(a, b) == 0; }

FILE *file_create_in(const char *folder, char path[PATH_SIZE]) {
    int descriptor = join_path(path, folder, ".dollygrip-XXXXXX") ? mkstemp(path) : -1;
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "w+b");
    if (descriptor >= 0 && !stream) {
        close(descriptor);
        unlink(path);
    }
    return stream;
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

void file_copy_access(FILE *to, const char *path, const char *model) {
    (void)path;
    struct stat old;
    if (stat(model, &old) == 0)
        copy_access(fileno(to), model, &old);
    else
        fchmod(fileno(to), new_file_mode());
}

bool file_sync(FILE *stream) { return fsync(fileno(stream)) == 0; }

bool file_replace(const char *from, const char *to) {
    if (rename(from, to) != 0) return false;
    // The file is in place, so a failure from here on is no error.
    char copy[PATH_SIZE];
    memcpy(copy, to, strlen(to) + 1);
    int folder = open(dirname(copy), O_RDONLY);
    if (folder < 0) return true;
    fsync(folder);
    close(folder);
    return true;
}

bool name_matches(const char *pattern, const char *name) { return fnmatch(pattern, name, 0) == 0; }
