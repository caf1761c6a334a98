// Fails one allocation. The linker sends here every malloc of the core, of the rig file library
// and of libyaml, which this program links statically.
#ifndef TESTS_MEMORY_SCARCITY_H
#define TESTS_MEMORY_SCARCITY_H

#include "support/check.h"

typedef struct trial {
    /// Optional: makes what the call works on.
    void (*set_up)(void);
    dg_status (*call)(dg_error *error);
    /// A number that stands for all that the call may change.
    uint64_t (*state)(void);
    /// Destroys what the other two made.
    void (*tear_down)(void);
    /// Only a few of its allocations are failed, unless DG_EVERY_ALLOCATION is set.
    bool is_slow;
} trial;

/// Fails each of the call's allocations in turn. It must then give DG_ERROR_MEMORY and a message,
/// change nothing, succeed when it is made again, and leak nothing.
void check_survives_scarcity(trial tried);

#endif
