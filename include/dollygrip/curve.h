/// @file
/// A small curve that fits inside a definition.
#ifndef DOLLYGRIP_CURVE_H
#define DOLLYGRIP_CURVE_H

#include "vector.h"

DG_BEGIN_DECLS

/// The most keys of a curve.
#define DG_CURVE_MAX_KEYS 8

/// Passes smoothly through its keys without overshooting, and is flat beyond the first and last.
typedef struct dg_curve {
    uint32_t count;
    /// In order of increasing x.
    dg_vec2 keys[DG_CURVE_MAX_KEYS];
} dg_curve;

DG_END_DECLS

#endif
