// The cutaway on a level with no affordances: seeded mazes, or a file's level and route.
#ifndef TESTS_RENDER_LEVEL_WALK_H
#define TESTS_RENDER_LEVEL_WALK_H

#include "io/route.h"
#include "rooms.h"

typedef struct level_walk {
    level level;
    route_row *rows;
    size_t row_count, next;
    dg_world *world;
    dg_director *director;
    renderer *drawer;
    dg_sample sample;
    /// A test may change these two.
    render_view view;
    render_thing things[2];
    size_t thing_count;
} level_walk;

/// Roofed rooms and corridors with pillars and crates, and a walk that hugs their walls while the
/// view goes round. Odd seeds have walls of one side, and even ones of solids that intersect.
/// `outside` seeds what lies beyond them: sealed rooms, blocks and protected pillars.
level_walk *level_walk_in_maze(uint64_t seed, uint64_t outside, dg_preset preset);

level_walk *level_walk_in_files(const char *level_path, const char *route_path, dg_preset preset);

/// A hero who stands at the origin among these boxes, with the view at these degrees.
level_walk *level_walk_among(const aabb *boxes, size_t count, double yaw, double pitch);

void level_walk_close(level_walk *unwanted);

/// Plays the next row. False at the end.
bool level_walk_step(level_walk *self);

/// Draws and accepts the last row, at the size of the view's viewport.
void level_walk_draw(level_walk *self);
photo level_walk_shoot(level_walk *self);

#endif
