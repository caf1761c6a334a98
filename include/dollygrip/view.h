/// @file
/// What a renderer needs from a sample: matrices for its graphics API, and a culling frustum.
///
/// Matrices take positions relative to the view's origin, in the host's axes and units. View space
/// is the same for every host: +X right, +Y up and -Z forward, in the host's units.
#ifndef DOLLYGRIP_VIEW_H
#define DOLLYGRIP_VIEW_H

#include "sample.h"

DG_BEGIN_DECLS

/// For column vectors, stored column by column as GLSL, HLSL, MSL and WGSL expect: row r of column
/// c is `m[4 * c + r]`.
typedef struct dg_mat4 {
    float m[16];
} dg_mat4;

/// Whose clip space the matrices are for.
typedef int32_t dg_graphics_api;
enum {
    DG_GRAPHICS_OPENGL_CLIP_CONTROL = 0, ///< After glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE).
    DG_GRAPHICS_OPENGL = 1,              ///< Clip depth from -1 to 1, as in OpenGL ES and WebGL.
    DG_GRAPHICS_VULKAN = 2,              ///< Clip Y points down; use a viewport of positive height.
    DG_GRAPHICS_DIRECT3D = 3,
    DG_GRAPHICS_METAL = 4,
    DG_GRAPHICS_WEBGPU = 5,
};

/// Which end of the depth range is near.
typedef int32_t dg_depth_order;
enum {
    DG_DEPTH_REVERSED = 0,     ///< The near plane stores 1. Clear to 0, and keep the greater.
    DG_DEPTH_CONVENTIONAL = 1, ///< The near plane stores 0. Clear to 1, and keep the lesser.
};

/// The order of a triangle's corners as it is seen in the picture.
typedef int32_t dg_winding;
enum {
    DG_WINDING_COUNTER_CLOCKWISE = 0,
    DG_WINDING_CLOCKWISE = 1,
};

/// Which of a sample's poses to draw from.
typedef int32_t dg_view_source;
enum {
    DG_VIEW_SOURCE_FINAL = 0,
    DG_VIEW_SOURCE_SNAPPED = 1, ///< At `planar.snapped_position`, for pixel art.
    DG_VIEW_SOURCE_STEADY = 2,  ///< The pose without effects, for a body under a tracked head.
};

/// Zero is the default of every member.
typedef struct dg_view_options {
    /// All zeros is the sample's space or, for a view of another camera, the default one.
    dg_space space;
    dg_graphics_api api;
    dg_depth_order depth;
    dg_view_source source;
    /// Subtracted from every position, in doubles, before it becomes a float.
    dg_dvec3 origin;
    /// Uses the eye as the origin instead.
    bool origin_at_eye;
    /// How far from the origin, on any axis, a position may be. 0 is 1,000 km.
    double range;
    /// Moves the picture right and down by up to one pixel, in the raster matrices only.
    dg_vec2 jitter;
    /// Lens shift: moves what is shown right and up without turning, by up to 4 viewports. The near
    /// plane comes in until its corners are as close as without it, and so inside the guard. An
    /// orthographic lens ignores it.
    dg_vec2 shift;
    /// Change it when the images of earlier frames are lost, as with the device.
    uint64_t generation;
    /// The renderer can read history images of another size, as under dynamic resolution, so a
    /// resize does not reject them.
    bool history_rescales;
} dg_view_options;

/// The edges of the picture in view space: at a depth of 1 for a perspective lens, and at any depth
/// for an orthographic one. In a mirrored view `left` is greater than `right`.
typedef struct dg_view_window {
    double left, right, bottom, top;
} dg_view_window;

/// The points p with dot(normal, p) + offset >= 0. The normal has length 1.
typedef struct dg_half_space {
    dg_dvec3 normal;
    double offset;
} dg_half_space;

/// Left, right, bottom, top, near and, unless the lens is infinite, far; relative to `origin`.
typedef struct dg_frustum {
    dg_dvec3 origin;
    uint32_t plane_count;
    dg_half_space planes[6];
} dg_frustum;

/// A plain value, to read and copy. To change one, make it again.
typedef struct dg_view {
    /// The sample's `view_id`, and a number that tells apart the views derived from it. It is 0 for
    /// the sample's own.
    uint64_t view_id, derivation;
    /// Copied from the sample.
    uint64_t sequence, discontinuity;
    dg_cut cut;
    /// As given, with `space`, `origin` and `range` filled in.
    dg_view_options options;

    dg_pose pose;
    /// Its kind and clip distances apply; `window` says how much it shows.
    dg_lens lens;
    dg_view_window window;
    /// The whole pixels inside the sample's viewport. Trimming moves nothing on screen.
    dg_viewport viewport;
    /// A reflection's mirror, in view space, which takes the place of the near plane.
    bool is_oblique;
    dg_half_space oblique_plane;

    /// From origin-relative positions to view space, and back.
    dg_mat4 view, inverse_view;
    /// Without jitter: for motion vectors and overlays.
    dg_mat4 projection, view_projection;
    /// With jitter: for drawing the scene.
    dg_mat4 raster_projection, raster_view_projection;
    /// What to clear the depth buffer to.
    float clear_depth;
    /// How a triangle abc is seen from the side that cross(b - a, c - a) points to: clockwise in a
    /// left-handed space, and the other way round in a mirrored view.
    dg_winding front_face;
    /// A pixel wider than the viewport on each side, so that it holds any jitter.
    dg_frustum frustum;
} dg_view;

/// Makes the view of a sample. `options` may be NULL. An eye that is out of the origin's range
/// gives DG_ERROR_CAPACITY.
DG_API dg_status dg_view_init(dg_view *out, const dg_sample *sample,
                              const dg_view_options *options);

/// The same for a camera that no director drives. It ignores `options.source`.
DG_API dg_status dg_view_from_camera(dg_view *out, const dg_camera *camera,
                                     const dg_viewport *viewport, uint64_t view_id,
                                     const dg_view_options *options);

/// A position relative to the view's origin. DG_ERROR_CAPACITY when it is out of range.
DG_API dg_status dg_view_relative(const dg_view *view, const dg_dvec3 *position, dg_vec3 *out);

/// dg_project and dg_pick through a view's window, so with its shift or mirror. Without jitter.
DG_API dg_status dg_view_project(const dg_view *view, const dg_dvec3 *point, dg_screen_point *out);
DG_API dg_status dg_view_pick(const dg_view *view, const dg_vec2 *pixel, dg_ray *out);

/// Whether a sphere or an upright box, in world positions, may be seen. False is certain.
DG_API dg_status dg_frustum_test_sphere(const dg_frustum *frustum, const dg_dvec3 *center,
                                        double radius, bool *out);
DG_API dg_status dg_frustum_test_box(const dg_frustum *frustum, const dg_dvec3 *min,
                                     const dg_dvec3 *max, bool *out);

/// The jitter of a frame, within half a pixel: Halton's sequence in bases 2 and 3, which starts
/// again every `period` frames.
DG_API dg_status dg_jitter(uint64_t frame, uint32_t period, dg_vec2 *out);

/// The vertical field of view that gives a horizontal one, at a width over height of `aspect`.
DG_API dg_status dg_fov_from_horizontal(float fov_x, float aspect, float *fov_y);
/// The inverse of dg_fov_from_horizontal.
DG_API dg_status dg_fov_to_horizontal(float fov_y, float aspect, float *fov_x);

/// The field of view across one side of a sensor, in the same unit as the focal length. The height
/// of a full-frame sensor, 24 mm, gives `fov_y`.
DG_API dg_status dg_fov_from_focal_length(float focal_length, float sensor_size, float *fov);
/// The inverse of dg_fov_from_focal_length.
DG_API dg_status dg_fov_to_focal_length(float fov, float sensor_size, float *focal_length);

DG_END_DECLS

#endif
