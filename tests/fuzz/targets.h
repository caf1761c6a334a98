// The fuzz targets. Each takes any bytes, and fails a check if the library breaks a promise.
// `make fuzz` gives them to libFuzzer, and `make test` plays their seeds and past findings.
#ifndef TESTS_FUZZ_TARGETS_H
#define TESTS_FUZZ_TARGETS_H

#include "support/tapes.h"

#include <stdio.h>

/// Takes one seed of a target.
typedef void (*seed_fn)(const uint8_t *bytes, size_t size);

typedef enum input_form { FORM_TEXT, FORM_CHECKPOINT, FORM_TRACE, FORM_CALLS } input_form;

typedef struct fuzz_target {
    const char *name;
    input_form form;
    /// Whether the input was accepted.
    bool (*run)(const uint8_t *bytes, size_t size);
    /// Gives inputs that are accepted.
    void (*sow)(seed_fn take);
    /// Optional: writes words for libFuzzer's dictionary, beside those of the seeds.
    void (*list_words)(FILE *stream);
} fuzz_target;

extern const fuzz_target RIGFILE_TARGET, ROUTE_TARGET, TRACE_TARGET, CHECKPOINT_TARGET;
extern const fuzz_target AFFORDANCES_TARGET, API_TARGET;

/// Gives `take` a file, by its path from the project's root.
void sow_file(const char *path, seed_fn take);

#endif
