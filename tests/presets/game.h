// A game that shows one journey through a director, in its own space and place.
#ifndef TESTS_PRESETS_GAME_H
#define TESTS_PRESETS_GAME_H

#include "support/playground.h"

typedef struct game {
    dg_space space;
    /// The journey is turned about up, and then moved to the origin.
    double turn;
    vec3 origin;
    dg_rig_def rig;
    /// The frame has every control and three targets, one of them locked on to.
    bool is_equipped;
    dg_director *director;
    const dg_scene *scene;
    double time;
    dg_sample sample;
} game;

/// A trial is a preset with only an aim and a target. Those whose recipes read more come again
/// after the last, equipped.
int trial_count(void);
dg_preset preset_of(int trial);

game start_in(int trial, dg_space space, vec3 origin, const dg_director_config *config);
game start(int trial);
dg_request request_for(const game *g, dg_rig_id rig);

vec3 journey(double t);
quat in_host_rotation(const dg_space *space, quat q);
void show(game *g, double t, double dt);
void travel(game *g, double seconds, double rate);

void check_preset(bool holds, const game *g, const char *promise);
double turn_between(const dg_sample *a, const dg_sample *b);
bool is_same_view(const dg_sample *a, const dg_sample *b, double metres, double radians);

#endif
