/// @file
/// The host's axes and units, stated once. Wherever a `const dg_space *` is taken, NULL is the
/// default space: right-handed, +X right, +Y up, -Z forward, in metres. What is made for a space
/// remembers it, and a call that would mix two is refused.
#ifndef DOLLYGRIP_SPACE_H
#define DOLLYGRIP_SPACE_H

#include "api.h"

DG_BEGIN_DECLS

/// One of the host's axes, and which way along it.
typedef int32_t dg_axis;
enum {
    DG_AXIS_X = 1,
    DG_AXIS_Y = 2,
    DG_AXIS_Z = 3,
    DG_AXIS_NEGATIVE_X = -1,
    DG_AXIS_NEGATIVE_Y = -2,
    DG_AXIS_NEGATIVE_Z = -3,
};

/// Three different axes, of either handedness. Z up in centimetres, as in Unreal, is
/// `{DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100}`. In every space, positive yaw turns left, positive
/// pitch looks up, and positive roll lowers the camera's left side.
typedef struct dg_space {
    dg_axis right, up, forward;
    /// How many of the host's units make a metre, from 1e-6 to 1e6.
    float units_per_meter;
} dg_space;

/// The space that NULL stands for.
DG_INLINE dg_space dg_space_default(void) {
    dg_space space = {DG_AXIS_X, DG_AXIS_Y, DG_AXIS_NEGATIVE_Z, 1.0f};
    return space;
}

DG_END_DECLS

#endif
