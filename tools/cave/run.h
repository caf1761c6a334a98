// The cave played as a game would play it: the route, the destruction, the entities, perception
// and then the camera. Tests, benchmarks and commands share it.
#ifndef TOOLS_CAVE_RUN_H
#define TOOLS_CAVE_RUN_H

#include "cave/cave.h"
#include "drive/driver.h"

DG_BEGIN_DECLS

/// It must stay where it is, since its frame points into it.
typedef struct cave_run {
    cave cave;
    cave_route route;
    cave_sight sight;
    driver game;
    dg_rig_def rig;
    dg_viewport viewport;
    /// NULL when the caller has the director.
    dg_director *director;

    /// The index of the route's next tick.
    size_t next;
    /// The last tick, the frame that was made of it, and the director's answer.
    cave_tick now;
    dg_frame frame;
    dg_sample sample;
} cave_run;

/// With a NULL `rig` there is no director, and only the next three functions may be used. The
/// viewport starts as 640 by 360. Close the run whether or not this succeeds.
bool cave_run_open(cave_run *out, const cave_options *options, const dg_rig_def *rig, failure *why);
/// Accepts a zeroed run.
void cave_run_close(cave_run *unwanted);

/// Brings the wall, the entities and perception to a tick, which need not be the route's.
bool cave_run_advance(cave_run *self, const cave_tick *to, failure *why);

/// Adds what the cave knows to a frame: its scene and affordances, and what the player perceives.
void cave_run_fill(const cave_run *self, dg_frame *frame);

/// Advances to a tick, cuts if its row says so, and updates the director.
bool cave_run_play(cave_run *self, const cave_tick *played, failure *why);

/// Plays the route's next tick.
read_result cave_run_step(cave_run *self, failure *why);

/// Cuts to `lead` ticks before a feature, and plays up to and including the feature's own. The
/// wall is not rebuilt by going back.
bool cave_run_visit(cave_run *self, cave_feature feature, size_t lead, failure *why);

DG_END_DECLS

#endif
