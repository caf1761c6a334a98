/// @file
/// Views that are made from another. Each keeps its parent's origin, conventions and cuts, and has
/// an identity of its own, so it needs its own history. `index` tells apart those of one kind.
/// `out` may be the parent.
#ifndef DOLLYGRIP_DERIVED_VIEWS_H
#define DOLLYGRIP_DERIVED_VIEWS_H

#include "view.h"

DG_BEGIN_DECLS

/// A cube map, for dg_view_cube_face.
typedef struct dg_cube_def {
    uint32_t index;
    dg_dvec3 position;
    /// The side of a face, in pixels.
    uint32_t size;
    /// A `far_clip` of 0 is infinite.
    float near_clip, far_clip;
} dg_cube_def;

/// One face of a cube map that is sampled by directions in the host's axes. Faces 0 to 5 are +X,
/// -X, +Y, -Y, +Z and -Z. It has no jitter, and may be mirrored: obey its `front_face`.
DG_API dg_status dg_view_cube_face(dg_view *out, const dg_view *parent, const dg_cube_def *cube,
                                   uint32_t face);

/// A flat mirror, for dg_view_reflection.
typedef struct dg_mirror_def {
    uint32_t index;
    dg_dvec3 point;
    /// Out of the reflecting side, of any length but 0.
    dg_vec3 normal;
} dg_mirror_def;

/// What a plane reflects, pixel for pixel over the parent's picture, with the plane as its near
/// plane. DG_ERROR_NOT_FOUND when the parent is behind the mirror, and there is nothing to draw.
DG_API dg_status dg_view_reflection(dg_view *out, const dg_view *parent,
                                    const dg_mirror_def *mirror);

/// A portal, for dg_view_portal.
typedef struct dg_portal_view_def {
    uint32_t index;
    /// On the entrance, and out of the side that is looked into, at any length but 0.
    dg_dvec3 point;
    dg_vec3 normal;
    /// From the entrance to the exit: rotate, then translate, as for dg_director_warp.
    dg_pose transform;
} dg_portal_view_def;

/// What lies beyond a portal's exit, pixel for pixel over the parent's picture, with the exit as
/// its near plane. DG_ERROR_NOT_FOUND when the parent is behind the entrance.
DG_API dg_status dg_view_portal(dg_view *out, const dg_view *parent,
                                const dg_portal_view_def *portal);

/// A directional light and one of its cascades, for dg_view_shadow.
typedef struct dg_shadow_def {
    uint32_t index;
    /// The way that the light travels, of any length but 0.
    dg_vec3 direction;
    /// The depths in the parent's view between which shadows are received: one cascade.
    float from_depth, to_depth;
    /// How much further towards the light there may be casters.
    float caster_distance;
    /// The side of the map, in pixels; at least 4.
    uint32_t size;
} dg_shadow_def;

/// A directional light's orthographic view. It keeps its size as the parent turns, and moves by
/// whole texels, so that the edges of shadows do not crawl. It has no jitter.
DG_API dg_status dg_view_shadow(dg_view *out, const dg_view *parent, const dg_shadow_def *shadow);

/// A headset's eye, for dg_view_eye.
typedef struct dg_eye_def {
    uint32_t index;
    /// The tracked head in the frame of the parent's pose, and the eye in the frame of the head,
    /// both in the host's axes and units. They are used exactly as given.
    dg_pose head, eye;
    /// From straight ahead to each edge, as in OpenXR: left and down are usually negative.
    float angle_left, angle_right, angle_down, angle_up;
    dg_viewport viewport;
} dg_eye_def;

/// One eye of a headset, above a body whose lens is not orthographic. Nothing keeps a tracked head
/// out of walls.
DG_API dg_status dg_view_eye(dg_view *out, const dg_view *body, const dg_eye_def *eye);

DG_END_DECLS

#endif
