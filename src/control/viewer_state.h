// What a director needs to place the camera of a viewer.
#ifndef DG_CONTROL_VIEWER_STATE_H
#define DG_CONTROL_VIEWER_STATE_H

#include "control/vantage.h"

#include <dollygrip/viewer.h>

/// An orthographic eye stands back by this many of the model's radii, beyond the distance.
#define DG_VIEWER_SETBACK 2

#endif
