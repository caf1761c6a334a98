// The bundled cave, played with the cutaway and drawn. Several can be open at once.
#ifndef TESTS_RENDER_EXPEDITION_H
#define TESTS_RENDER_EXPEDITION_H

#include "cave/run.h"
#include "rooms.h"

typedef struct expedition {
    cave_run run;
    renderer *drawer;
    bool drawn_wall_is_destroyed;
    /// Of the run's sample and perception. A test may change it.
    render_view view;
    /// The player first.
    render_thing things[1 + CAVE_MAX_ENTITIES];
    size_t thing_count;
    bool draws_player_alone;
} expedition;

/// Needs the easel's context. Zero options are the cave as planned.
expedition *expedition_open(cave_options options);
void expedition_close(expedition *unwanted);

/// Plays the route's next moment. False at its end.
bool expedition_step(expedition *self);

/// Cuts to a feature, seen from these angles in degrees.
void expedition_orbit(expedition *self, cave_feature feature, double yaw, double pitch);

/// Draws and accepts the run's last moment, at the size of the view's viewport.
void expedition_draw(expedition *self);
photo expedition_shoot(expedition *self);

/// Whether `make test-frames` has asked for every frame, where `make test` takes a sample.
bool wants_every_frame(void);

#endif
