// How the tools fail: a function returns false, and leaves one line for a person.
#ifndef TOOLS_IO_FAILURE_H
#define TOOLS_IO_FAILURE_H

#include <dollygrip/api.h>
#include <stdio.h>

#ifdef __MINGW_PRINTF_FORMAT
#define PRINTF_LIKE(at) __attribute__((format(__MINGW_PRINTF_FORMAT, at, (at) + 1)))
#else
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#endif

DG_BEGIN_DECLS

typedef struct failure {
    /// Room for the longest path and its cause.
    char message[5120];
} failure;

/// Words a failure, turning control characters into spaces so that it stays one line. Always false.
bool fail(failure *why, const char *format, ...) PRINTF_LIKE(2);

/// "PATH: cannot ACTION: " and what errno says. Always false.
bool fail_errno(failure *why, const char *path, const char *action);

DG_END_DECLS

#endif
