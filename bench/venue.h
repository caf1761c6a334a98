// A level in all three libraries, with the routes through it.
#ifndef BENCH_VENUE_H
#define BENCH_VENUE_H

#include "embree.h"
#include "io/level.h"
#include "io/route.h"
#include "world/bullet.h"

typedef struct venue {
    char name[64];
    /// Three for each triangle.
    dg_vec3 *vertices;
    size_t triangle_count;
    dg_world *world;
    RTCScene embree;
    bullet_world *bullet;
    /// The routes end to end. Each starts with a cut.
    route_row *rows;
    size_t row_count;
    /// For each row: the boom from the pivot, and the place along it where the eye stops.
    dg_query *booms, *eyes;
} venue;

/// Every NAME.obj in a folder with its NAME.*.csv, or for NULL the bundled course.
venue *venues_load(const char *folder, size_t *count);
void venues_free(venue *venues, size_t count);

/// A world of one mesh.
dg_world *world_of_vertices(const dg_vec3 *vertices, size_t triangle_count);

typedef dg_query_result world_query(const dg_world *, const dg_query *, dg_hit *);

/// Asks every query, and returns how many were not clear.
size_t count_blocked(world_query *ask, const dg_world *world, const dg_query *queries,
                     size_t count);

#endif
