// The reason for a failure. Whatever finds a fault writes the thread's last error, and its callers
// pass on only the status.
#ifndef DG_BASE_ERROR_H
#define DG_BASE_ERROR_H

#include <dollygrip/status.h>

/// Starts the last error. Its message is `field`, which may be "", and then `text`.
void dg_start_error(dg_status status, const char *field, const char *text);

// These are inline so that static analysis sees which status their callers return.

/// For a failure that no one value caused.
static inline dg_status dg_fail(dg_status status, const char *text) {
    dg_start_error(status, "", text);
    return status;
}

/// `text` follows the field's name, and so starts with a space.
static inline dg_status dg_fail_field(dg_status status, const char *field, const char *text) {
    dg_start_error(status, field, text);
    return status;
}

/// Passes a failure on: returns from the function with the call's status, unless that is DG_OK.
#define DG_TRY(call)                                                                               \
    do {                                                                                           \
        dg_status dg_tried = (call);                                                               \
        if (dg_tried != DG_OK) return dg_tried;                                                    \
    } while (0)

/// Ends a public call that takes an `error`, which may be NULL.
static inline dg_status dg_end_call(dg_error *error, dg_status status) {
    if (error && status != DG_OK) *error = *dg_last_error();
    return status;
}

/// These append to the message. A number has up to `digits` significant digits, from 1 to 15.
void dg_explain(const char *text);
void dg_explain_number(double number, int digits);
void dg_explain_id(uint64_t id);

/// Names the field at fault, for a message that does not start with it.
void dg_name_field(const char *field);

/// Puts "outer." or "list[index]." before the field, and the message that starts with it. They
/// return false, to follow a failed check: `need_room(room) || dg_fault_in_item("rooms", i)`.
bool dg_fault_in(const char *outer);
bool dg_fault_in_item(const char *list, uint32_t index);

// message.c builds messages without stdio. Text that does not fit is cut off, and a control
// character becomes '?', so that a message is always one line.

/// Appends to the string in a buffer of `size` bytes.
void dg_append(char *buffer, size_t size, const char *text);

/// These two append to an error's message.
void dg_message_add(dg_error *error, const char *text);
/// With up to `digits` significant digits, from 1 to 15.
void dg_message_add_number(dg_error *error, double number, int digits);

#endif
