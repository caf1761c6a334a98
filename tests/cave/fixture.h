// The cave and its route, for a test that only needs them to exist.
#ifndef TESTS_CAVE_FIXTURE_H
#define TESTS_CAVE_FIXTURE_H

#include "cave/plan.h"

#include <criterion/criterion.h>

static inline cave make_cave(cave_options options) {
    cave made;
    failure why;
    cr_assert(cave_create(&made, &options, &why), "%s", why.message);
    return made;
}

static inline cave_route make_route(void) {
    cave_route made;
    failure why;
    cr_assert(cave_route_create(&made, &why), "%s", why.message);
    return made;
}

static inline void destroy_wall(cave *place) {
    failure why;
    cr_assert(cave_destroy_wall(place, &why), "%s", why.message);
}

/// The first body on these layers that a sphere meets, or 0.
static inline uint64_t body_between(const cave *place, dg_dvec3 from, dg_dvec3 to, double radius,
                                    uint32_t layers) {
    dg_query query = {from, to, (float)radius, {.mask = layers}};
    dg_hit hit = {0};
    return dg_world_sweep(place->world, &query, &hit) == DG_QUERY_CLEAR ? 0 : hit.body;
}

#endif
