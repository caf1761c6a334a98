// Driving the control that only one recipe reads: a flight, a strategy view or a model viewer.
#ifndef TOOLS_DRIVE_CONTROLS_H
#define TOOLS_DRIVE_CONTROLS_H

#include "drive/driver.h"

typedef struct control_step {
    const route_row *row;
    const drive_setting *setting;
    /// The control starts afresh on the player, and the numbers below are zero.
    bool starts;
    /// Since the row before, in seconds and radians.
    double dt, yaw_change, pitch_change;
    /// How far the player moved.
    dg_dvec3 move;
} control_step;

/// Advances the live rig's control and puts it in the frame, if the route has columns for it. The
/// driver's aim and targets must be up to date.
dg_status step_own_control(driver *game, const control_step *step, dg_frame *frame);

#endif
