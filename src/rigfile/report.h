// Errors, worded with printf. Every function accepts a NULL error.
#ifndef DG_RIGFILE_REPORT_H
#define DG_RIGFILE_REPORT_H

#include <dollygrip/status.h>

#if defined(__MINGW32__)
// There "printf" means msvcrt's, which has no %zu; stdio.h names the one that is in use.
#include <stdio.h>
#define DG_PRINTF(format_at)                                                                       \
    __attribute__((format(__MINGW_PRINTF_FORMAT, format_at, (format_at) + 1)))
#elif defined(__GNUC__)
#define DG_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define DG_PRINTF(format_at)
#endif

/// Starts an error, and returns `status`.
DG_PRINTF(3) dg_status dg_report(dg_error *error, dg_status status, const char *format, ...);

DG_PRINTF(2) void dg_report_more(dg_error *error, const char *format, ...);

/// Names the field at fault.
void dg_report_field(dg_error *error, const char *field);

/// Puts "label:line:column: " before the message, or "label: " when the error has no line.
void dg_report_source(dg_error *error, const char *label);

static inline dg_status dg_report_memory(dg_error *error) {
    dg_report(error, DG_ERROR_MEMORY, "out of memory");
    return DG_ERROR_MEMORY;
}

#endif
