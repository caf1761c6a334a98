// Fitting spheres into a view. Each must lie inside four planes, so the fit is exact.
#ifndef DG_RIG_FIT_H
#define DG_RIG_FIT_H

#include "collision/shot.h"

#include <dollygrip/groups.h>

/// In the view's axes, from the point that the view is composed about.
typedef struct dg_fit_sphere {
    vec3 centre;
    double radius;
} dg_fit_sphere;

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

/// The DG_LOST_ bits of the edges of a lens's view that a sphere, given from the eye, reaches past.
uint32_t dg_edges_crossed(const dg_lens *lens, double aspect, dg_fit_sphere sphere);

/// The same for the four sides of a rectangle on screen, which has none along an axis where its
/// `reach` from `home` is 0. The sphere is in front of the eye.
uint32_t dg_sides_crossed(const dg_lens *lens, double aspect, dg_fit_sphere sphere, dg_place home,
                          dg_place reach);

/// How much of the screen, from -1 to 1, a sphere takes up beyond its centre when it touches the
/// line at `edge`. `stretch` is the aspect along x, and 1 along y.
double dg_radius_on_screen(const dg_lens *lens, double stretch, double depth, double radius,
                           double edge);

#endif
