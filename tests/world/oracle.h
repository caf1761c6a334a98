// A brute force that shares no method with the world: it knows only each shape's nearest point, and
// finds a sweep's contact by Newton's method on the distance.
#ifndef TESTS_WORLD_ORACLE_H
#define TESTS_WORLD_ORACLE_H

#include "fixture.h"

typedef enum piece_kind { PIECE_TRIANGLE, PIECE_CAPSULE, PIECE_BOX, PIECE_PLANE } piece_kind;

/// One convex thing. Capsules and planes use their body's Y axis.
typedef struct piece {
    piece_kind kind;
    dg_body body;
    dg_triangle triangle;
    dg_vec3 half_size;
    float radius, half_length;
} piece;

typedef struct oracle {
    const piece *pieces;
    size_t count;
    /// The error allowed in a position.
    double tolerance;
} oracle;

/// These fail the test unless the world agrees, and return its result.
dg_query_result check_sweep(const oracle *o, const dg_world *world, vec3 from, vec3 to,
                            float radius);
dg_query_result check_overlap(const oracle *o, const dg_world *world, vec3 centre, float radius);

#endif
