// The geometry of a lens, in whatever unit the lens itself is in.
#ifndef DG_BASE_LENS_H
#define DG_BASE_LENS_H

#include "math/vec3.h"

#include <dollygrip/lens.h>

#define DG_MIN_FOV (1 * DG_DEGREE)
#define DG_MAX_FOV (179 * DG_DEGREE)

bool dg_lens_is_valid(const dg_lens *lens);
bool dg_viewport_is_valid(const dg_viewport *viewport);

static inline double dg_viewport_aspect(const dg_viewport *viewport) {
    return (double)viewport->width / viewport->height;
}

/// Half the height that the lens shows at `depth` in front of the eye.
double dg_lens_half_height(const dg_lens *lens, double depth);

/// The lens that shows `factor` times the height, as far as a lens can.
dg_lens dg_lens_widened(dg_lens lens, double factor);

#endif
