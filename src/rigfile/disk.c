#include "rigfile/disk.h"

#include <sys/stat.h>

#ifdef _WIN32
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

bool dg_is_special_file(const char *path) {
    struct _stat status;
    return _stat(path, &status) == 0 && !(status.st_mode & _S_IFREG);
}

// msvcrt.dll's fopen has no "x".
FILE *dg_create_new_file(const char *path) {
    int handle = _open(path, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    if (handle < 0) return NULL;
    FILE *stream = _fdopen(handle, "wb");
    if (!stream) _close(handle);
    return stream;
}

// rename refuses to replace a file here, and removing that first would risk losing both.
bool dg_move_over(const char *from, const char *to) {
    if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return true;
    DWORD cause = GetLastError();
    errno = cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION ? EACCES : EIO;
    return false;
}
#else
bool dg_is_special_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

FILE *dg_create_new_file(const char *path) { return fopen(path, "wbx"); }

bool dg_move_over(const char *from, const char *to) { return rename(from, to) == 0; }
#endif
