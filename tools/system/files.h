// What the tools ask of files that POSIX and Windows answer differently. A failure sets errno.
#ifndef TOOLS_SYSTEM_FILES_H
#define TOOLS_SYSTEM_FILES_H

#include <dollygrip/api.h>
#include <stdio.h>

DG_BEGIN_DECLS

#define PATH_SIZE 4096

/// The same by whatever name or link a file is reached.
typedef struct file_id {
    uint64_t device, number;
    /// Not a folder, a pipe or a device.
    bool is_regular;
} file_id;

bool file_id_at(const char *path, file_id *out);
bool file_id_of(FILE *stream, file_id *out);

static inline bool file_ids_match(file_id a, file_id b) {
    return a.device == b.device && a.number == b.number;
}

/// The absolute path of a file that need not exist yet, at the end of any links.
bool file_resolve(const char *path, char target[PATH_SIZE]);

/// Whether two such paths name one file.
bool file_paths_match(const char *a, const char *b);

/// Makes a new file in a folder, for writing and reading. It may be renamed or removed while open.
FILE *file_create_in(const char *folder, char path[PATH_SIZE]);

/// The same in g_get_tmp_dir(), with no name, so that it is gone once it is closed.
FILE *file_open_scratch(void);

/// Gives a file the owner and permissions of the one at `model`, or if there is none, those of any
/// new file. Some file systems have neither, so it cannot fail.
void file_copy_access(FILE *to, const char *path, const char *model);

/// Waits until what was flushed is on the disk.
bool file_sync(FILE *stream);

/// Renames a file over another in one step, which outlasts a power cut.
bool file_replace(const char *from, const char *to);

/// Whether a shell pattern matches a whole name.
bool name_matches(const char *pattern, const char *name);

DG_END_DECLS

#endif
