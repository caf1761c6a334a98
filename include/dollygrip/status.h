/// @file
/// How calls fail. Every fallible call checks its input, in release builds too, and leaves its
/// outputs as they were when it does not return DG_OK. The exception is an `_init` function
/// that has a by-value form: it leaves a value that every other call refuses, so that form is safe.
///
/// After any call that fails, dg_last_error gives the reason and the field at fault. A call that
/// takes a dg_error puts a copy there.
#ifndef DOLLYGRIP_STATUS_H
#define DOLLYGRIP_STATUS_H

#include "api.h"

DG_BEGIN_DECLS

/// What every fallible call returns. Success is 0, so calls can be chained with `||`.
typedef int32_t dg_status;
enum {
    DG_OK = 0,
    DG_ERROR_ARGUMENT = 1,      ///< A NULL pointer, a NaN, or a value outside its range.
    DG_ERROR_MEMORY = 2,        ///< The allocator returned NULL.
    DG_ERROR_VERSION = 3,       ///< The headers or the file belong to another version.
    DG_ERROR_NOT_FOUND = 4,     ///< Nothing has that name or id.
    DG_ERROR_DUPLICATE = 5,     ///< That name or id is taken.
    DG_ERROR_CAPACITY = 6,      ///< A fixed capacity or a stated limit is used up.
    DG_ERROR_TARGET_LOST = 7,   ///< The frame lacks a target that the rig needs.
    DG_ERROR_SCENE = 8,         ///< The scene gave no usable answer to a query that safety needs.
    DG_ERROR_NO_VALID_POSE = 9, ///< No safe place for the camera was found.
    DG_ERROR_IO = 10,           ///< A file could not be read or written.
    DG_ERROR_SYNTAX = 11,       ///< Text could not be parsed, or stored bytes are corrupt.
    DG_ERROR_STALE = 12,        ///< A token was released or revoked, or an epoch has passed.
};

/// The room for an error's two texts, with their terminators.
#define DG_ERROR_FIELD_SIZE 64
#define DG_ERROR_MESSAGE_SIZE 512

/// Why a call failed. Calls that take one accept NULL, and write it only on failure.
typedef struct dg_error {
    dg_status status;
    /// The place in a file, counted from 1; 0 when the cause is not in a file.
    uint32_t line, column;
    /// The argument or member at fault, such as "half_life" or "targets[1].position.x". It is ""
    /// only when no one value is, as when memory runs out.
    char field[DG_ERROR_FIELD_SIZE];
    /// One line for a person, complete in itself.
    char message[DG_ERROR_MESSAGE_SIZE];
} dg_error;

/// Why the call that this thread has just made failed. Read it before the thread's next call into
/// the library. Never NULL.
DG_API const dg_error *dg_last_error(void);

/// Sets it, for a library that is built on this one and fails in the same way. NULL clears it.
DG_API void dg_set_last_error(const dg_error *error);

/// A few words for a status, such as "no valid pose". Never NULL.
DG_API const char *dg_status_name(dg_status status);

DG_END_DECLS

#endif
