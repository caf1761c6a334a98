// Builds messages without stdio. Text that does not fit is cut off, and a control character
// becomes '?', so that a message is always one line.
#ifndef DG_BASE_MESSAGE_H
#define DG_BASE_MESSAGE_H

#include <dollygrip/status.h>

/// Appends to the string in a buffer of `size` bytes.
void dg_append(char *buffer, size_t size, const char *text);

/// These two append to an error's message.
void dg_message_add(dg_error *error, const char *text);
/// With up to `digits` significant digits, from 1 to 15.
void dg_message_add_number(dg_error *error, double number, int digits);

#endif
