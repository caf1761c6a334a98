// Shorthand for building worlds and asking them things.
#ifndef TESTS_WORLD_FIXTURE_H
#define TESTS_WORLD_FIXTURE_H

#include "support/check.h"
#include "support/random.h"
#include "world/shapes.h"

typedef struct answer {
    dg_query_result result;
    dg_hit hit;
} answer;

dg_world *new_world(void);
dg_world *new_world_with(dg_simd simd);
dg_body body_at(uint64_t id, vec3 position);

/// The corners must be exact as floats.
void add_triangles(dg_world *world, dg_body body, const dg_triangle *triangles, uint32_t count);
dg_triangle float_triangle(vec3 a, vec3 b, vec3 c);

/// A triangle about `size` across. Some are level, slivers, lines or points.
dg_triangle random_triangle(rng *r, vec3 centre, double size);
vec3 random_point_on(rng *r, const dg_triangle *triangle);

dg_query query_of(vec3 from, vec3 to, double radius);
answer sweep(const dg_world *world, vec3 from, vec3 to, double radius);
answer overlap(const dg_world *world, vec3 centre, double radius);

#define CHECK_HIT(found, member, expected, expected_point, expected_normal)                        \
    do {                                                                                           \
        answer got = (found);                                                                      \
        CHECK(got.result == DG_QUERY_HIT);                                                         \
        CHECK_NEAR(got.hit.member, expected, 1e-6);                                                \
        CHECK_VEC_NEAR(got.hit.point, expected_point, 1e-6);                                       \
        CHECK_VEC_NEAR(vec3_widen(got.hit.normal), expected_normal, 1e-6);                         \
    } while (0)

/// After the answer come the fraction or the depth, the point and the normal.
#define CHECK_SWEEP_HIT(found, ...) CHECK_HIT(found, fraction, __VA_ARGS__)
#define CHECK_OVERLAP_HIT(found, ...) CHECK_HIT(found, depth, __VA_ARGS__)

#endif
