// Opening a file by a path in UTF-8, and replacing one whole or not at all.
#define _DEFAULT_SOURCE

#include "rigfile/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { PATH_SIZE = 4096 };

static const char NOT_A_FILE[] = "this is a folder, a pipe or a device, not a file";

#ifdef _WIN32
#include <wchar.h>
#include <windows.h>

static const char *last_failure(void) {
    DWORD cause = GetLastError();
    if (cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION) return strerror(EACCES);
    return strerror(cause == ERROR_PATH_NOT_FOUND ? ENOENT
                    : cause == ERROR_DISK_FULL    ? ENOSPC
                                                  : EIO);
}

static bool widen_path(const char *path, wchar_t out[PATH_SIZE]) {
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, out, PATH_SIZE)) return true;
    errno = GetLastError() == ERROR_INSUFFICIENT_BUFFER ? ENAMETOOLONG : EILSEQ;
    return false;
}

FILE *dg_open_file(const char *path) {
    wchar_t wide[PATH_SIZE];
    return widen_path(path, wide) ? _wfopen(wide, L"rb") : NULL;
}

// Opening a dangling link makes its file.
static bool follow_link(wchar_t path[PATH_SIZE]) {
    DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE file = CreateFileW(path, 0, shared, NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE) return false;
    DWORD length = GetFinalPathNameByHandleW(file, path, PATH_SIZE, 0);
    CloseHandle(file);
    return length > 0 && length < PATH_SIZE;
}

const char *dg_replace_file(const char *name, const char *bytes, size_t size) {
    wchar_t path[PATH_SIZE], draft[PATH_SIZE];
    if (!widen_path(name, path)) return strerror(errno);
    struct _stat old;
    if (_wstat(path, &old) == 0 && !(old.st_mode & _S_IFREG)) return NOT_A_FILE;
    DWORD attributes = GetFileAttributesW(path);
    bool is_link =
        attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT);
    if (is_link && !follow_link(path)) return last_failure();
    // No other live thread has this id, so a file of that name is left from a killed save.
    if (swprintf(draft, PATH_SIZE, L"%ls.dollygrip-%lx", path, GetCurrentThreadId()) < 0)
        return strerror(ENAMETOOLONG);
    DeleteFileW(draft);
    DWORD descriptor[2048], count = 0;
    SECURITY_ATTRIBUTES access = {sizeof access, NULL, FALSE};
    if (GetFileSecurityW(path, DACL_SECURITY_INFORMATION, descriptor, sizeof descriptor, &count))
        access.lpSecurityDescriptor = descriptor;
    HANDLE file =
        CreateFileW(draft, GENERIC_WRITE, 0, &access, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE) return last_failure();
    bool is_whole = WriteFile(file, bytes, (DWORD)size, &count, NULL) && FlushFileBuffers(file);
    const char *cause = is_whole ? NULL : last_failure();
    CloseHandle(file);
    // This refuses a read-only file.
    if (!cause && !MoveFileExW(draft, path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        cause = last_failure();
    if (cause) DeleteFileW(draft);
    return cause;
}
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

enum { MOST_LINKS = 40, MOST_DRAFTS = 1000 };

FILE *dg_open_file(const char *path) { return fopen(path, "rb"); }

#ifdef __wasi__
// It has no locks, owners or modes.
static bool lock(int file) {
    errno = ENOSYS;
    return file < 0;
}
#define copy_access(draft, path, old) (void)0
#else
static bool lock(int file) { return flock(file, LOCK_EX | LOCK_NB) == 0; }

// Only root may give a file away. A group that is not the old one gets no more than anyone else.
// Some file systems have no owners or modes, so a failure is no error.
static void copy_access(int draft, const char *path, const struct stat *old) {
    bool has_group =
        fchown(draft, old->st_uid, old->st_gid) == 0 || fchown(draft, (uid_t)-1, old->st_gid) == 0;
    mode_t mode = old->st_mode & (has_group ? 0777 : 0707 | (old->st_mode & 07) << 3);
#ifdef __linux__
    static const char ACL[] = "system.posix_acl_access";
    char list[4096];
    ssize_t size = has_group ? getxattr(path, ACL, list, sizeof list) : 0;
    if (size <= 0 || fsetxattr(draft, ACL, list, (size_t)size, 0) != 0) fremovexattr(draft, ACL);
#else
    (void)path;
#endif
    fchmod(draft, mode);
}
#endif

// Writes the path of `name` in the folder of `path`, which may be `out` itself.
static bool beside(const char *path, const char *name, char out[PATH_SIZE]) {
    const char *slash = name[0] == '/' ? NULL : strrchr(path, '/');
    size_t folder = slash ? (size_t)(slash - path) + 1 : 0, size = strlen(name) + 1;
    if (folder + size > PATH_SIZE) {
        errno = ENAMETOOLONG;
        return false;
    }
    memmove(out, path, folder);
    memcpy(out + folder, name, size);
    return true;
}

// Unlike realpath, this also finds a file that does not exist yet.
static bool follow_links(const char *path, char target[PATH_SIZE]) {
    char link[PATH_SIZE];
    for (int depth = 0; beside(depth ? target : "", depth ? link : path, target); depth++) {
        ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0) return true;
        link[length] = '\0';
        errno = ELOOP;
        if (depth == MOST_LINKS) break;
    }
    return false;
}

static bool has_name(int file, const char *path) {
    struct stat opened, named;
    return fstat(file, &opened) == 0 && lstat(path, &named) == 0 && opened.st_dev == named.st_dev &&
           opened.st_ino == named.st_ino;
}

// A saver locks its draft until it is renamed, so one with no lock is left from a killed save.
static void remove_if_abandoned(const char *draft) {
    int file = open(draft, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) return;
    if (lock(file) && has_name(file, draft)) unlink(draft);
    close(file);
}

// Its name has a hash of the file's, which may itself be as long as a name can be.
static int create_draft(const char *target, mode_t mode, char draft[PATH_SIZE]) {
    const char *slash = strrchr(target, '/');
    unsigned hash = 0;
    for (const char *c = slash ? slash + 1 : target; *c; c++) hash = hash * 31 + (unsigned char)*c;
    for (int number = 0; number < MOST_DRAFTS; number++) {
        char name[48];
        (void)snprintf(name, sizeof name, ".dollygrip-%x-%d", hash, number);
        if (!beside(target, name, draft)) return -1;
        remove_if_abandoned(draft);
        int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (file < 0 && errno != EEXIST) return -1;
        if (file < 0) continue;
        // Until it was locked, another saver may have taken it for abandoned.
        if ((lock(file) || errno != EWOULDBLOCK) && has_name(file, draft)) return file;
        close(file);
    }
    errno = EEXIST;
    return -1;
}

static bool write_to_disk(int file, const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = write(file, bytes + done, size - done);
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) done += (size_t)count;
    }
    return fsync(file) == 0 || errno == EINVAL;
}

// Makes a rename outlast a power cut. The file is in place, so a failure is no error.
static void sync_folder_of(char path[PATH_SIZE]) {
    int folder = beside(path, ".", path) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (folder < 0) return;
    fsync(folder);
    close(folder);
}

const char *dg_replace_file(const char *path, const char *bytes, size_t size) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) return NOT_A_FILE;
    // A rename would replace a read-only file too.
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT) return strerror(errno);
    char target[PATH_SIZE], draft[PATH_SIZE];
    int file = follow_links(path, target) ? create_draft(target, exists ? 0600 : 0666, draft) : -1;
    if (file < 0) return strerror(errno);
    if (exists) copy_access(file, target, &old);
    bool is_saved = write_to_disk(file, bytes, size) && rename(draft, target) == 0;
    int cause = errno;
    if (!is_saved) unlink(draft);
    close(file);
    if (!is_saved) return strerror(cause);
    sync_folder_of(target);
    return NULL;
}
#endif
