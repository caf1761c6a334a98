// Builds error messages without stdio. Every function accepts a NULL error, text that does not fit
// is cut off, and a control character becomes '?', so that a message is always one line.
#ifndef DG_BASE_MESSAGE_H
#define DG_BASE_MESSAGE_H

#include <dollygrip/status.h>

/// Clears an error, then writes `field` (which may be "") and `text` as its message.
void dg_message_start(dg_error *error, dg_status status, const char *field, const char *text);

// These two are inline so that static analysis sees which status their callers return.

/// Starts an error with some text, and returns `status`.
static inline dg_status dg_fail(dg_error *error, dg_status status, const char *text) {
    dg_message_start(error, status, "", text);
    return status;
}

/// Starts an error about a field, with the field's name as its first word.
static inline dg_status dg_fail_field(dg_error *error, dg_status status, const char *field,
                                      const char *text) {
    dg_message_start(error, status, field, text);
    return status;
}

void dg_message_add(dg_error *error, const char *text);

/// Adds a number with up to `digits` significant digits, from 1 to 15.
void dg_message_add_number(dg_error *error, double number, int digits);

#endif
