// Two like courtyards with a portal between them. The second is far off, turned and tilted. The
// test keeps its own copy of every block, and judges the camera by that.
#ifndef TESTS_SOAK_LEVEL_H
#define TESTS_SOAK_LEVEL_H

#include "math/quat.h"
#include "support/blocks.h"
#include "support/counting_allocator.h"

#include <dollygrip/world.h>

enum { YARDS = 2, STILL_BLOCKS = 18, MOVERS = 6, YARD_BLOCKS = STILL_BLOCKS + MOVERS };

/// The hero runs round a ring of this radius. Only the movers cross it.
#define LANE_RADIUS 12.0

typedef struct level {
    dg_world *world;
    allocation_counts memory;
    /// From each yard's own coordinates to the world's.
    dg_rigid yards[YARDS];
    /// In the world, with the still ones first.
    block blocks[YARDS][YARD_BLOCKS];
    bool is_absent[YARD_BLOCKS];
    /// The share of their cycle that the movers have done.
    double phase;
} level;

/// Ends the program unless a call succeeded.
#define REQUIRE(call) require_ok((call), #call)
void require_ok(dg_status status, const char *what);

/// The level must stay where it is. Every block is on `layers`.
void level_open(level *self, uint32_t layers);
void level_move(level *self, double phase);
void level_set_absent(level *self, int mover, bool is_absent);
void level_shift(level *self, vec3 offset);

/// The transform that takes a yard to the other.
dg_rigid portal_from(const level *self, int yard);
vec3 from_yard(const level *self, int yard, vec3 point);
vec3 into_yard(const level *self, int yard, vec3 point);

double level_clearance(const level *self, vec3 point);
bool crosses_still_block(const level *self, vec3 from, vec3 to);

#endif
