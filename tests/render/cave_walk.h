// The bundled cave, played with the cutaway and drawn. Several can be open at once.
#ifndef TESTS_RENDER_CAVE_WALK_H
#define TESTS_RENDER_CAVE_WALK_H

#include "cave/run.h"
#include "rooms.h"

typedef struct cave_walk {
    cave_run run;
    renderer *drawer;
    bool drawn_wall_is_destroyed;
    /// Of the run's sample and perception. A test may change it.
    render_view view;
    /// The player first.
    render_thing things[1 + CAVE_MAX_ENTITIES];
    size_t thing_count;
    bool draws_player_alone;
} cave_walk;

/// Needs the canvas's context. Zero options are the cave as planned.
cave_walk *cave_walk_open(cave_options options);
void cave_walk_close(cave_walk *unwanted);

/// Plays the route's next tick. False at its end.
bool cave_walk_step(cave_walk *self);

/// Cuts to a feature, seen from these angles in degrees.
void cave_walk_orbit(cave_walk *self, cave_feature feature, double yaw, double pitch);

/// Draws and accepts the run's last tick, at the size of the view's viewport.
void cave_walk_draw(cave_walk *self);
photo cave_walk_shoot(cave_walk *self);

/// Whether `make test-frames` has asked for every frame, where `make test` takes a sample.
bool wants_every_frame(void);

#endif
