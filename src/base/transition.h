#ifndef DG_BASE_TRANSITION_H
#define DG_BASE_TRANSITION_H

#include <dollygrip/transition.h>

/// For a valid easing, and `t` in [0, 1].
double dg_eased(dg_easing easing, double t);

/// What is wrong with a transition, or NULL. `member` may be NULL.
const char *dg_transition_fault(const dg_transition *transition, const char **member);

/// In the order of their enum, for the field table.
extern const char *const dg_clock_names[DG_CLOCK_COUNT];
extern const char *const dg_easing_names[DG_EASING_COUNT];

#endif
