// What the flight's calls share. Each works on a checked copy in the core's space, and stores it
// only if all went well.
#ifndef DG_CONTROL_FLIGHT_STATE_H
#define DG_CONTROL_FLIGHT_STATE_H

#include "base/space.h"

#include <dollygrip/flight.h>

typedef struct dg_flight_draft {
    /// In the host's units.
    const dg_flight_settings *settings;
    dg_converter converter;
    quat rotation;
    /// Of length 1.
    vec3 up;
    vec3 velocity;
    /// The rates of pitch, yaw and roll.
    vec3 spin;
    double speed_scale;
} dg_flight_draft;

/// Checks a flight, which may be NULL. So may `error`.
dg_status dg_flight_open(dg_flight_draft *out, const dg_flight *flight);

/// Stores the draft at a position of the host's, unless absurd input has taken it out of range.
dg_status dg_flight_commit(const dg_flight_draft *draft, vec3 position, dg_flight *flight);

/// The rotation about up alone that faces as the view does.
quat dg_flight_heading(const dg_flight_draft *draft);

/// Turns the view by angles of pitch, yaw and roll at once. With a fixed up the result is level and
/// within the pitch limit, even for a turn of zero.
void dg_flight_turn(dg_flight_draft *draft, vec3 angles);

/// Changes `travel`, the way from the host's `position`, so that it slides along the scene, and
/// takes from the velocity whatever leads into a wall.
dg_status dg_flight_slide(dg_flight_draft *draft, const dg_scene *scene, dg_filter filter,
                          vec3 position, vec3 *travel);

#endif
