// Fitting spheres into a view. Each must lie inside four planes, so the fit is exact.
#ifndef DG_RIG_FIT_H
#define DG_RIG_FIT_H

#include "collision/shot.h"

#include <dollygrip/groups.h>

typedef struct dg_fit_problem {
    dg_fit_sphere spheres[DG_MAX_GROUP_MEMBERS];
    uint32_t count;
    /// Where that point is drawn.
    dg_place home;
    double aspect;
} dg_fit_problem;

typedef struct dg_fitted_view {
    /// The depth of that point.
    double distance;
    /// Half the height that the lens shows at a depth of 1.
    double spread;
    /// The limits left a sphere in the padding, or beyond it.
    bool is_limited;
} dg_fitted_view;

/// The tightest view within the limits of `group`.
dg_fitted_view dg_fit_spheres(const dg_fit_problem *problem, const dg_group_def *group,
                              const dg_lens *lens);

#endif
