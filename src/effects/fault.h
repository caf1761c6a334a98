// Faults are constant lines, so that a director can keep one without formatting text.
#ifndef DG_EFFECTS_FAULT_H
#define DG_EFFECTS_FAULT_H

#include "base/message.h"

#include <dollygrip/comfort.h>

/// DG_OK for NULL. Otherwise the line becomes the error, and its first word the field.
static inline dg_status dg_fail_on_fault(dg_error *error, const char *fault) {
    if (!fault) return DG_OK;
    char field[DG_ERROR_FIELD_SIZE] = {0};
    size_t length = 0;
    for (; length + 1 < sizeof field && fault[length] > ' '; length++)
        field[length] = fault[length];
    return dg_fail_field(error, DG_ERROR_ARGUMENT, field, fault + length);
}

/// What is wrong with comfort settings; NULL if nothing.
const char *dg_comfort_fault(const dg_comfort *comfort);

#endif
