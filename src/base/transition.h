#ifndef DG_BASE_TRANSITION_H
#define DG_BASE_TRANSITION_H

#include <dollygrip/transition.h>

/// For a valid easing, and `t` in [0, 1].
double dg_eased(dg_easing easing, double t);

/// Checks a frame's time step on each clock.
bool dg_need_steps(const double steps[DG_CLOCK_COUNT]);

/// The field of a fault is the member's name.
bool dg_need_transition(const dg_transition *transition);

/// In the order of their enum, for the field table.
extern const char *const dg_clock_names[DG_CLOCK_COUNT];
extern const char *const dg_easing_names[DG_EASING_COUNT];

#endif
