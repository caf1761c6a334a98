// What some scenarios add to a venue.
#ifndef BENCH_SCENERY_H
#define BENCH_SCENERY_H

#include "venue.h"

#define SCENERY_NAME "route"
enum { LEVEL_LAYER = 1, LEAF_LAYER = 2, ROWS_A_SECOND = 60 };

typedef struct scenery {
    /// The level again, with clumps of leaves all along the routes.
    dg_world *overgrown;
    /// Along the routes, at the height of the pivot.
    dg_path *rail;
    /// Through the places where the booms end, with a changing lens.
    dg_sequence *sequence;
} scenery;

scenery scenery_build(const venue *v);
void scenery_free(scenery *unwanted);

#endif
