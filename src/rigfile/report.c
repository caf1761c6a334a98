#include "rigfile/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// A longer path loses its start, so that the cause still fits in the message.
enum { LONGEST_LABEL = 240 };

static void add_formatted(dg_error error, const char *format, va_list arguments) {
    size_t used = strlen(error.message);
    (void)vsnprintf(error.message + used, sizeof error.message - used, format, arguments);
    // Messages quote the file, and must stay on one line whatever it holds.
    for (char *c = error.message; *c; c++) {
        if ((unsigned char)*c < ' ') *c = ' ';
    }
    dg_set_last_error(&error);
}

dg_status dg_report_about(dg_status status, const char *field, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_formatted((dg_error){.status = status}, format, arguments);
    va_end(arguments);
    dg_report_field(field);
    return status;
}

void dg_report_more(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_formatted(*dg_last_error(), format, arguments);
    va_end(arguments);
}

void dg_report_field(const char *field) {
    dg_error error = *dg_last_error();
    (void)snprintf(error.field, sizeof error.field, "%s", field);
    dg_set_last_error(&error);
}

void dg_report_place(uint32_t line, uint32_t column) {
    dg_error error = *dg_last_error();
    error.line = line;
    error.column = column;
    dg_set_last_error(&error);
}

void dg_report_before(const char *subject) {
    dg_error cause = *dg_last_error();
    dg_report_about(cause.status, cause.field, "%s: %s", subject, cause.message);
    dg_report_place(cause.line, cause.column);
}

void dg_report_source(const char *label) {
    const dg_error *error = dg_last_error();
    size_t length = strlen(label);
    size_t skipped = length > LONGEST_LABEL ? length - LONGEST_LABEL : 0;
    char source[LONGEST_LABEL + 32];
    (void)snprintf(source, sizeof source, error->line > 0 ? "%s%s:%lu:%lu" : "%s%s",
                   skipped ? "..." : "", label + skipped, (unsigned long)error->line,
                   (unsigned long)error->column);
    dg_report_before(source);
}
