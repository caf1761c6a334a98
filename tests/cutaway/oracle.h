// What a sample's aperture cuts and what is then seen, worked out from dg_aperture's description
// and from rays alone.
#ifndef TESTS_CUTAWAY_ORACLE_H
#define TESTS_CUTAWAY_ORACLE_H

#include "cave/run.h"
#include "support/playground.h"
#include "support/saves.h"

bool is_cut(const dg_aperture *aperture, vec3 point);
bool is_hidden(const dg_world *world, const dg_sample *sample, vec3 point);

/// The share of 32 points, round the outline of a standing body and down its middle, that rock
/// still hides once the aperture is cut. `world` has the cave's layers.
double hidden_share(const dg_world *world, const dg_sample *sample, vec3 feet);

/// A playground with the cutaway, whose checks keep the camera out of CAVE_PROTECTED.
playground *cutaway_playground(void);
/// The same, looking level, so that the camera is at (0, 1.5, 4).
playground *level_playground(void);
const dg_cutaway_receipt *receipt_of(const playground *p);
/// Plays a frame that must not cut, or hide any of the hero.
void play_unhidden(playground *p);

/// Protected, and 0.6 m square.
uint64_t add_pillar(playground *p, double x, double z);
uint64_t add_wall(playground *p, vec3 min, vec3 max, uint32_t layers);

/// Gives a playground one region that fills it, in a store that the caller destroys.
dg_affordances *chart(playground *p, dg_affordance region);

void put_in(dg_affordances *store, dg_affordance_set set);

/// A region that outranks the chart's, with the id 8, from x = 4 to 12.
dg_affordance region_to_the_right(void);

/// A lockable ball in sight, 1 m wide.
dg_percept opponent_at(uint64_t id, vec3 place);

void open_run(cave_run *run, cave_options options, dg_preset preset);
/// False at the end of the route.
bool step_run(cave_run *run);
void visit_feature(cave_run *run, cave_feature feature, size_t lead);
void play_moment(cave_run *run, const cave_tick *moment);

#endif
