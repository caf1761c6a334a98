// A viewer that is being changed: a copy along the core's axes, in the host's units.
#ifndef DG_CONTROL_VIEWER_STATE_H
#define DG_CONTROL_VIEWER_STATE_H

#include "control/vantage.h"

#include <dollygrip/viewer.h>

/// An orthographic eye stands back by this many of the model's radii, beyond the distance.
#define DG_VIEWER_SETBACK 2

typedef struct dg_viewer_draft {
    dg_viewer control;
    dg_converter axes;
} dg_viewer_draft;

/// Checks a viewer and copies it. `error` may be NULL.
dg_status dg_viewer_open(dg_viewer_draft *out, const dg_viewer *viewer);
/// Writes the copy back, unless a number has left the valid range.
dg_status dg_viewer_commit(dg_viewer_draft *draft, dg_viewer *out);

/// Brings a vantage inside the limits of zoom and pitch.
void dg_viewer_confine(const dg_viewer_settings *settings, dg_vantage *vantage);

#endif
