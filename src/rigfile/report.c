#include "rigfile/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// A longer path loses its start, so that the cause still fits in the message.
enum { LONGEST_LABEL = 240 };

static void add_formatted(dg_error *error, const char *format, va_list arguments) {
    size_t used = strlen(error->message);
    (void)vsnprintf(error->message + used, sizeof error->message - used, format, arguments);
    // Messages quote the file, and must stay on one line whatever it holds.
    for (char *c = error->message; *c; c++) {
        if ((unsigned char)*c < ' ') *c = ' ';
    }
}

dg_status dg_report(dg_error *error, dg_status status, const char *format, ...) {
    if (!error) return status;
    *error = (dg_error){.status = status};
    va_list arguments;
    va_start(arguments, format);
    add_formatted(error, format, arguments);
    va_end(arguments);
    return status;
}

void dg_report_more(dg_error *error, const char *format, ...) {
    if (!error) return;
    va_list arguments;
    va_start(arguments, format);
    add_formatted(error, format, arguments);
    va_end(arguments);
}

void dg_report_field(dg_error *error, const char *field) {
    if (error) (void)snprintf(error->field, sizeof error->field, "%s", field);
}

void dg_report_source(dg_error *error, const char *label) {
    if (!error) return;
    dg_error cause = *error;
    error->message[0] = '\0';
    size_t length = strlen(label);
    if (length > LONGEST_LABEL) {
        label += length - LONGEST_LABEL;
        dg_report_more(error, "...");
    }
    dg_report_more(error, "%s:", label);
    if (cause.line > 0) {
        dg_report_more(error, "%lu:%lu:", (unsigned long)cause.line, (unsigned long)cause.column);
    }
    dg_report_more(error, " %s", cause.message);
}
