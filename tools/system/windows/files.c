// Paths are UTF-8, since the program's manifest makes that its code page.
#include "system/files.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <windows.h>

#define SHARED (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

static bool set_errno(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: errno = ENOENT; break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION: errno = EACCES; break;
    case ERROR_DISK_FULL: errno = ENOSPC; break;
    case ERROR_INVALID_NAME: errno = EINVAL; break;
    case ERROR_FILENAME_EXCED_RANGE: errno = ENAMETOOLONG; break;
    default: errno = EIO;
    }
    return false;
}

// NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as a number.
static HANDLE handle_of(FILE *stream) { return (HANDLE)_get_osfhandle(_fileno(stream)); }

/// Opens a file or a folder only to ask about it.
static HANDLE inspect(const char *path) {
    return CreateFileA(path, 0, SHARED, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static bool identify(HANDLE file, file_id *out) {
    if (file == INVALID_HANDLE_VALUE) return set_errno();
    // Pipes and devices have no numbers, so each handle counts as a file of its own.
    *out = (file_id){.device = UINT64_MAX, .number = (uintptr_t)file};
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(file) != FILE_TYPE_DISK) return true;
    if (!GetFileInformationByHandle(file, &about)) return set_errno();
    *out = (file_id){about.dwVolumeSerialNumber,
                     (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow,
                     !(about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)};
    return true;
}

bool file_id_at(const char *path, file_id *out) {
    HANDLE file = inspect(path);
    bool ok = identify(file, out);
    if (file != INVALID_HANDLE_VALUE) CloseHandle(file);
    return ok;
}

bool file_id_of(FILE *stream, file_id *out) { return identify(handle_of(stream), out); }

bool file_resolve(const char *path, char target[PATH_SIZE]) {
    HANDLE file = inspect(path);
    bool exists = file != INVALID_HANDLE_VALUE;
    DWORD length = exists ? GetFinalPathNameByHandleA(file, target, PATH_SIZE, 0)
                          : GetFullPathNameA(path, PATH_SIZE, target, NULL);
    if (length >= PATH_SIZE) SetLastError(ERROR_FILENAME_EXCED_RANGE);
    bool ok = (length > 0 && length < PATH_SIZE) || set_errno();
    if (exists) CloseHandle(file);
    return ok;
}

bool file_paths_match(const char *a, const char *b) {
    wchar_t first[PATH_SIZE], second[PATH_SIZE];
    return MultiByteToWideChar(CP_UTF8, 0, a, -1, first, PATH_SIZE) &&
           MultiByteToWideChar(CP_UTF8, 0, b, -1, second, PATH_SIZE) &&
           CompareStringOrdinal(first, -1, second, -1, TRUE) == CSTR_EQUAL;
}

FILE *file_create_in(const char *folder, char path[PATH_SIZE]) {
    HANDLE file = INVALID_HANDLE_VALUE;
    const char *separator = folder[strlen(folder) - 1] == '\\' ? "" : "\\";
    DWORD number = GetCurrentProcessId() << 8;
    do {
        snprintf(path, PATH_SIZE, "%s%s.dollygrip-%lx", folder, separator, number++);
        file = CreateFileA(path, GENERIC_READ | GENERIC_WRITE, SHARED, NULL, CREATE_NEW, 0, NULL);
    } while (file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_FILE_EXISTS);
    if (file != INVALID_HANDLE_VALUE)
        return _fdopen(_open_osfhandle((intptr_t)file, _O_BINARY), "w+b");
    set_errno();
    return NULL;
}

void file_copy_access(FILE *to, const char *path, const char *model) {
    (void)to;
    DWORD descriptor[2048], size = 0;
    if (GetFileSecurityA(model, DACL_SECURITY_INFORMATION, descriptor, sizeof descriptor, &size))
        SetFileSecurityA(path, DACL_SECURITY_INFORMATION, descriptor);
}

bool file_sync(FILE *stream) { return FlushFileBuffers(handle_of(stream)) || set_errno(); }

bool file_replace(const char *from, const char *to) {
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) || set_errno();
}

/// The rest of the pattern, if its first item matches a byte, or else NULL.
static const char *match_one(const char *pattern, unsigned char byte) {
    if (*pattern == '?') return pattern + 1;
    bool is_negated = *pattern == '[' && (pattern[1] == '!' || pattern[1] == '^');
    const unsigned char *item = (const unsigned char *)pattern + 1 + is_negated;
    // A bracket that comes first is a member of the set.
    const unsigned char *end =
        *pattern == '[' && *item ? (void *)strchr((char *)item + 1, ']') : NULL;
    if (!end) {
        pattern += *pattern == '\\';
        return (unsigned char)*pattern == byte ? pattern + 1 : NULL;
    }
    bool is_in = false;
    while (item < end) {
        bool is_range = item[1] == '-' && item + 2 < end;
        is_in |= item[0] <= byte && byte <= item[is_range ? 2 : 0];
        item += is_range ? 3 : 1;
    }
    return is_in != is_negated ? (const char *)end + 1 : NULL;
}

bool name_matches(const char *pattern, const char *name) {
    const char *after_star = NULL, *retry = NULL;
    for (;;) {
        if (*pattern == '*') {
            after_star = ++pattern;
            retry = name;
        } else if (!*name) {
            return !*pattern;
        } else if (!(pattern = match_one(pattern, (unsigned char)*name++))) {
            if (!after_star) return false;
            pattern = after_star;
            name = ++retry;
        }
    }
}
