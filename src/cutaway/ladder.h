#ifndef DG_CUTAWAY_LADDER_H
#define DG_CUTAWAY_LADDER_H

#include "cutaway/view_test.h"

/// Keeps the chosen view or finds another, and returns it as the region allows it.
dg_swing dg_climb_ladder(dg_view_test *view_test);

#endif
