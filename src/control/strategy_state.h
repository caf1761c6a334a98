// A strategy control that is being changed: a copy along the core's axes, in the host's units.
#ifndef DG_CONTROL_STRATEGY_STATE_H
#define DG_CONTROL_STRATEGY_STATE_H

#include "control/vantage.h"

#include <dollygrip/strategy.h>

typedef struct dg_strategy_draft {
    dg_strategy control;
    dg_converter axes;
} dg_strategy_draft;

/// Checks a control and copies it.
dg_status dg_strategy_open(dg_strategy_draft *out, const dg_strategy *strategy);
/// Writes the copy back, unless a number has left the valid range.
dg_status dg_strategy_commit(dg_strategy_draft *draft, dg_strategy *out);

/// Brings a vantage inside the limits of zoom and the bounds, and gives it its pitch.
void dg_strategy_confine(const dg_strategy_settings *settings, dg_vantage *vantage);

/// The pitch at a distance, which changes evenly with each notch.
double dg_strategy_pitch(const dg_strategy_settings *settings, double distance);

/// The nearest focus inside the bounds.
vec3 dg_strategy_bound(const dg_strategy_settings *settings, vec3 focus);

/// The level movement of the focus that keeps the held point in place as `before` becomes `after`.
vec3 dg_strategy_hold_shift(const dg_strategy_hold *hold, const dg_vantage *before,
                            const dg_vantage *after);

/// The land is measured round a place by this share of the distance, or of the starting one if the
/// view is zoomed in.
#define DG_LAND_RADIUS 0.25

#endif
