/// @file
/// Lenses and viewports, and going between the world and the screen.
#ifndef DOLLYGRIP_LENS_H
#define DOLLYGRIP_LENS_H

#include "space.h"
#include "vector.h"

DG_BEGIN_DECLS

/// The kind of lens.
typedef int32_t dg_projection;
enum {
    DG_PROJECTION_PERSPECTIVE = 0,
    DG_PROJECTION_INFINITE = 1, ///< Perspective with no far plane.
    DG_PROJECTION_ORTHOGRAPHIC = 2,
};

/// How much a camera shows. Its aspect is the viewport's.
typedef struct dg_lens {
    dg_projection projection;
    /// The whole vertical field of view of a perspective lens. Larger shows more.
    float fov_y;
    /// The whole visible height of an orthographic lens. Larger shows more.
    float height;
    /// The distance to the near plane. Larger keeps the camera further from walls.
    float near_clip;
    /// The distance to the far plane. An infinite lens ignores it.
    float far_clip;
} dg_lens;

/// The drawn rectangle, in pixels from the top left of the window.
typedef struct dg_viewport {
    float x, y, width, height;
} dg_viewport;

/// Whether a point is in the picture.
typedef int32_t dg_screen_side;
enum {
    DG_SCREEN_INSIDE = 0,  ///< In the viewport, and between the near and far planes.
    DG_SCREEN_OUTSIDE = 1, ///< In front of the eye, but not drawn.
    DG_SCREEN_BEHIND = 2,  ///< Level with the eye or behind it.
};

/// Where a point of the world is drawn.
typedef struct dg_screen_point {
    /// Pixels from the top left of the window. For a point behind a perspective eye it lies on the
    /// side that the point is on, which suits an off-screen marker.
    dg_vec2 pixel;
    /// The distance in front of the eye, along the view direction.
    float depth;
    dg_screen_side side;
} dg_screen_point;

/// A half-line in the world.
typedef struct dg_ray {
    dg_dvec3 origin;
    dg_vec3 direction; ///< Of length 1.
} dg_ray;

/// Finds where a point in the world is drawn.
DG_API dg_status dg_project(const dg_pose *camera, const dg_lens *lens, const dg_viewport *viewport,
                            const dg_space *space, const dg_dvec3 *point, dg_screen_point *out);

/// Finds the ray through a pixel, starting on the near plane. Orthographic rays are parallel.
DG_API dg_status dg_pick(const dg_pose *camera, const dg_lens *lens, const dg_viewport *viewport,
                         const dg_space *space, const dg_vec2 *pixel, dg_ray *out);

DG_END_DECLS

#endif
