// Checkpoints in a buffer of their own.
#ifndef TESTS_SUPPORT_SAVES_H
#define TESTS_SUPPORT_SAVES_H

#include "support/check.h"

enum { SAVE_HEADER = 16 };

typedef struct save {
    size_t size;
    uint8_t bytes[1 << 16];
} save;

void save_parts(save *out, dg_checkpoint_parts parts);
void restore_parts(const save *saved, dg_checkpoint_parts parts);
bool saves_match(const save *a, const save *b);

/// Makes the header fit a body that has been tampered with.
void reseal(save *saved);

/// Whether every member has the same bits.
bool samples_match(const dg_sample *a, const dg_sample *b);

#endif
