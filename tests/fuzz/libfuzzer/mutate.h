// Mutations that know a format, since few changes of single bytes leave an input that is accepted.
// Each writes a changed copy of `in`. One that overflows the writer is dropped.
#ifndef TESTS_FUZZ_LIBFUZZER_MUTATE_H
#define TESTS_FUZZ_LIBFUZZER_MUTATE_H

#include "fuzz/api/draw.h"
#include "replay/codec.h"

/// These two keep lengths and checksums right.
void mutate_checkpoint(dg_writer *out, dg_reader in, rng *r);
void mutate_trace(dg_writer *out, dg_reader in, rng *r);
/// Changes a number, or a line. `lines` are some that may be put in, and end with NULL.
void mutate_text(dg_writer *out, dg_reader in, char *const *lines, rng *r);
/// Adds, drops and twists calls.
void mutate_calls(dg_writer *out, dg_reader in, rng *r);

static inline void copy_bytes(dg_writer *out, const void *from, const void *to) {
    if (to != from) dg_put_raw(out, from, (size_t)((const char *)to - (const char *)from), 1);
}

static inline double random_number(rng *r) {
    double ordinary = random_between(r, -4, 4);
    return random_below(r, 4) ? extreme_number((uint8_t)random_bits(r), ordinary) : ordinary;
}

#endif
