// The thread's last error, worded with printf.
#ifndef DG_RIGFILE_REPORT_H
#define DG_RIGFILE_REPORT_H

#include "base/error.h"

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

/// Starts an error about a field, which may be "", and returns `status`.
DG_PRINTF(3)
dg_status dg_report_about(dg_status status, const char *field, const char *format, ...);
#define dg_report(status, ...) dg_report_about(status, "", __VA_ARGS__)

DG_PRINTF(1) void dg_report_more(const char *format, ...);

/// These two name the field at fault, and its place in a file.
void dg_report_field(const char *field);
void dg_report_place(uint32_t line, uint32_t column);

/// Puts "subject: " before the message.
void dg_report_before(const char *subject);

/// Puts "label:line:column: " before the message, or "label: " when the error has no line.
void dg_report_source(const char *label);

static inline dg_status dg_report_memory(void) {
    dg_report(DG_ERROR_MEMORY, "out of memory");
    return DG_ERROR_MEMORY;
}

/// Reports an argument that is NULL.
static inline bool dg_is_null(const char *name, const void *argument) {
    if (!argument) dg_report_about(DG_ERROR_ARGUMENT, name, "%s is NULL", name);
    return !argument;
}

#endif
