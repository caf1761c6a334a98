// A hero who turns in front of a wall, with a trace attached.
#ifndef TESTS_TRACE_WALK_H
#define TESTS_TRACE_WALK_H

#include "support/shots.h"
#include "support/tapes.h"

/// A ring that holds a second or two.
#define SMALL_RING (&(dg_trace_config){.capacity = 300 << 10, .parts = 3})

typedef struct walk {
    playground *p;
    dg_trace *trace;
} walk;

/// The wall is body 1, 2 m behind the hero.
playground *walled_playground(void);
walk walk_in(playground *p, const dg_trace_config *config);
void walk_on(const walk *w, int frames);

/// Ends the walk, and gives what its ring held.
tape walk_end(walk *w);

dg_trace_stats stats_of(const walk *w);
dg_trace_frame frame_at(dg_trace_reader *reader, uint64_t index);

/// Six frames: a first, two in a shaken blend to a rail, one refused, and two after a cut.
tape eventful_walk(void);

#endif
