// Smooth seeded noise: a pure function of its phase, so it can be read at any rate and in any
// order.
#ifndef DG_MATH_NOISE_H
#define DG_MATH_NOISE_H

#include <stdbool.h>
#include <stdint.h>

/// Independent signals that are computed together, one from each byte of a hash.
enum { DG_NOISE_LANES = 8 };

typedef struct dg_lanes {
    float at[DG_NOISE_LANES];
} dg_lanes;

/// SplitMix64's finaliser: every bit of the input reaches every bit of the result.
static inline uint64_t dg_hash(uint64_t x) {
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9u;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EBu;
    return x ^ (x >> 31);
}

/// Each lane lies in [-1, 1] and has a continuous slope. A `bold` one is at least 0.3 from zero at
/// every multiple of half a cycle, so that no seed gives a weak shake. `cycles` lies in [0, 2^52).
dg_lanes dg_smooth_noise(uint64_t seed, double cycles, bool bold);

#endif
