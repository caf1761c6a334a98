// A seeded generator (SplitMix64), so that a failing property test fails again.
#ifndef TESTS_SUPPORT_RANDOM_H
#define TESTS_SUPPORT_RANDOM_H

#include "math/quat.h"

typedef struct rng {
    uint64_t state;
} rng;

static inline uint64_t random_bits(rng *r) {
    uint64_t z = r->state += 0x9E3779B97F4A7C15u;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9u;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBu;
    return z ^ (z >> 31);
}

static inline uint32_t random_below(rng *r, uint32_t count) {
    return (uint32_t)(random_bits(r) % count);
}

static inline double random_between(rng *r, double low, double high) {
    return low + (high - low) * ((double)(random_bits(r) >> 11) * 0x1p-53);
}

static inline vec3 random_in_cube(rng *r, double half_size) {
    vec3 v;
    v.x = random_between(r, -half_size, half_size);
    v.y = random_between(r, -half_size, half_size);
    v.z = random_between(r, -half_size, half_size);
    return v;
}

static inline vec3 random_direction(rng *r) {
    return vec3_direction(random_in_cube(r, 1), VEC3_UP);
}

static inline quat random_rotation(rng *r) {
    vec3 axis = random_direction(r);
    return dg_quat_about(axis, random_between(r, -DG_PI, DG_PI));
}

#endif
