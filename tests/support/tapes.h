// Traces in memory.
#ifndef TESTS_SUPPORT_TAPES_H
#define TESTS_SUPPORT_TAPES_H

#include "support/check.h"

/// Zero is empty.
typedef struct tape {
    uint8_t *bytes;
    size_t size, room;
} tape;

/// A dg_write_fn, whose user is a tape.
bool tape_write(void *user, const void *bytes, size_t size);
tape tape_saved_from(const dg_trace *trace);
dg_trace_reader *tape_open(const tape *recorded);
void tape_free(tape *unwanted);

/// Fails unless every frame replays bit for bit from its recorded answers. Returns their count.
uint64_t check_replays_exactly(const tape *recorded);

#endif
