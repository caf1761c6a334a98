// Results that appear whole or not at all.
//
// What is written goes to a temporary file. On success a file is replaced by renaming, through any
// symbolic links, and standard output, a pipe or a device is sent a copy.
#ifndef TOOLS_IO_OUTPUT_H
#define TOOLS_IO_OUTPUT_H

#include "io/failure.h"
#include "system/files.h"

DG_BEGIN_DECLS

/// Zero is an output that was not asked for, which every function but output_check skips.
typedef struct output {
    /// Where to write.
    FILE *stream;
    /// What messages call it.
    const char *name;
    /// Where the copy goes, or NULL when `temporary` is renamed to `target`.
    FILE *destination;
    char target[PATH_SIZE], temporary[PATH_SIZE];
} output;

/// Removes every temporary file, for a program that must end at once.
void output_remove_pending(void);

/// "-" is standard output. `path` must outlive the output, which must stay where it is until
/// output_close, whether or not this succeeds.
bool output_open(output *out, const char *path, failure *why);

/// Fails if the output would overwrite the file at `input`, which may be NULL.
bool output_spares(const output *opened, const char *input, failure *why);

/// Fails if two outputs go to one place. Committing checks this of those that it is given.
bool output_is_apart(const output *a, const output *b, failure *why);

/// Fails if a write so far has, so that a long job can stop early.
bool output_check(const output *opened, failure *why);

/// Delivers outputs together: no file is replaced until all else has succeeded.
bool output_commit(output *outputs, size_t count, failure *why);

/// Discards whatever was not committed.
void output_close(output *outputs, size_t count);

DG_END_DECLS

#endif
