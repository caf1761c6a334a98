// Converts values from one valid space to another. The core's converter is private to its library,
// and goes through metres, which would round twice. Equal spaces change no bit.
#ifndef DG_RIGFILE_RESTATE_H
#define DG_RIGFILE_RESTATE_H

#include <dollygrip/space.h>

typedef struct dg_space_change {
    const dg_space *from, *to;
} dg_space_change;

/// A length or a speed.
double dg_restate_length(dg_space_change change, double length);

void dg_restate_direction(dg_space_change change, double v[3]);

/// Anything with a direction and a length: a position, an offset or a velocity.
void dg_restate_point(dg_space_change change, double v[3]);

/// A length along each axis, which has no direction.
void dg_restate_extent(dg_space_change change, double v[3]);

/// An angular velocity, or a quaternion's x, y and z. They reverse with the handedness.
void dg_restate_turn(dg_space_change change, double v[3]);

#endif
