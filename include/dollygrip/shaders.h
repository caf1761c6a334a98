/// @file
/// The uniforms of the GLSL in shaders/, and a C twin of each function of aperture.glsl and
/// sight.glsl: the same name, and the same steps in floats. Positions are relative to a view's
/// origin, in the host's space.
///
/// The structs are laid out as std140 lays out their namesakes. The twins take them as the
/// `_init` functions made them, and give DG_ERROR_ARGUMENT for a vector that is not finite.
#ifndef DOLLYGRIP_SHADERS_H
#define DOLLYGRIP_SHADERS_H

#include "perception.h"
#include "view.h"

DG_BEGIN_DECLS

/// An eye map has six square faces, which look along +X, -X, +Y, -Y, +Z and -Z. Face f is in column
/// f % 3 and row f / 3 of one image, whose row 0 is at a clip y of -1.
#define DG_EYE_FACES 6
/// The texels that a face has, on each side, beyond its quarter turn.
#define DG_EYE_GUARD 2
/// The least and greatest side of a face, in texels.
#define DG_EYE_MIN_FACE_SIZE 16
#define DG_EYE_MAX_FACE_SIZE 2048
/// Clear an eye map to this and 0. It is the bits of the float 1e30.
#define DG_EYE_EMPTY_BITS 0x7149F2CAu
/// The size of the cut's search and of its edges, in texels.
#define DG_SEARCH_WIDTH 512
#define DG_SEARCH_HEIGHT 2

/// A dg_aperture. Each plane holds the points p with dot(normal, p - eye) + offset = 0.
typedef struct dg_shader_aperture {
    dg_vec3 eye;
    float eye_radius;
    dg_vec3 hull;
    float hull_radius;
    dg_vec3 floor_normal;
    float floor_offset;
    dg_vec3 far_normal;
    float far_offset;
    float fillet, reserved_1, reserved_2, reserved_3;
} dg_shader_aperture;

/// The character's eye, and its map of the nearest static surface in every direction.
typedef struct dg_shader_eye {
    dg_vec3 position;
    float range;
    dg_vec3 forward;
    float cos_half_fov;
    /// The side of a face, in texels.
    float face_size;
    /// Nothing nearer the eye than this, 2 cm, is sure to be in the map.
    float near_clip;
    /// How far inside its edge the field fades in: in the cosine, and as a share of the range.
    float fade;
    /// How many texels high a bump must be to hide the surface behind it. Less speckles creases.
    float tolerance;
} dg_shader_eye;

/// All that shaders/cut.glsl reads.
typedef struct dg_shader_cut {
    dg_shader_aperture aperture;
    dg_shader_eye eye;
    /// The sample's dg_window.
    dg_vec3 low;
    float radius;
    dg_vec3 high;
    float rim;
    float body_radius, immersed_radius, cap_radius;
    /// The cut needs nothing in the eye map that is further than this from the eye.
    float reach;
    /// How far in front of the camera the picture starts, when immersed and in the window. Neither
    /// is short of the near plane.
    float lead, window_lead;
    /// 1 or 0.
    float is_orthographic;
    /// Sixtieths of a second since the edges were last drawn, which sets how far a cap may have
    /// moved. It starts as 1, or 0 at a cut, which lets caps jump.
    float frames;
    /// The view's `inverse_view`. The rays that are cut must be exactly this camera's.
    dg_mat4 camera;
} dg_shader_cut;

/// One texel of an eye map, which is an RG32UI image.
typedef struct dg_eye_texel {
    /// Along the face's axis.
    float depth;
    /// The host's number for the triangle, from 1.
    uint32_t surface;
} dg_eye_texel;

/// A position in clip space, as `gl_Position` takes it.
typedef struct dg_clip_position {
    float x, y, z, w;
} dg_clip_position;

/// A shut aperture gives all zeros, which cuts nothing. This and the next give DG_ERROR_CAPACITY
/// for a position that is out of the view's range.
DG_API dg_status dg_shader_aperture_init(dg_shader_aperture *out, const dg_aperture *aperture,
                                         const dg_view *view);

/// Reads only the eye, its forward axis, field of view and range, and the view's origin and space.
DG_API dg_status dg_shader_eye_init(dg_shader_eye *out, const dg_perceived *perceived,
                                    const dg_view *view, uint32_t face_size);

/// Fills all three from a sample of the cutaway. With a NULL `perceived`, the eye is at the
/// sample's `sight` and sees all round, as far as the camera does. A perception's eye is lowered
/// to the height of `sight`, which keeps under a low roof, and moved with it off a wall.
DG_API dg_status dg_shader_cut_init(dg_shader_cut *out, const dg_sample *sample,
                                    const dg_perceived *perceived, const dg_view *view,
                                    uint32_t face_size);

/// Negative inside the aperture, and near its surface about the distance to it.
DG_API dg_status dg_shader_cut_distance(const dg_shader_aperture *aperture, const dg_vec3 *point,
                                        float *out);

/// How far along a unit direction a ray leaves the aperture; 0 if it starts outside.
DG_API dg_status dg_shader_cut_exit(const dg_shader_aperture *aperture, const dg_vec3 *origin,
                                    const dg_vec3 *direction, float *out);

/// The cap's unit normal at a point on the aperture's surface. It points into the aperture.
DG_API dg_status dg_shader_cut_normal(const dg_shader_aperture *aperture, const dg_vec3 *point,
                                      dg_vec3 *out);

/// Where a vertex is drawn on a face. Keep the lesser depth, whether clip depth starts at 0 or -1.
DG_API dg_status dg_shader_eye_clip(const dg_shader_eye *eye, int32_t face, const dg_vec3 *point,
                                    dg_clip_position *out);

/// What a fragment of a face stores.
DG_API dg_status dg_shader_eye_texel(const dg_shader_eye *eye, int32_t face, const dg_vec3 *point,
                                     uint32_t surface, dg_eye_texel *out);

/// 0 outside the field of view or the range, rising to 1 just inside them.
DG_API dg_status dg_shader_in_field(const dg_shader_eye *eye, const dg_vec3 *point, float *out);

/// For what is not in the map, such as an entity: whether a point is nearer than all four texels
/// around it. `map` holds DG_EYE_FACES * face_size * face_size texels, row by row.
DG_API dg_status dg_shader_sees_point(const dg_shader_eye *eye, const dg_eye_texel *map,
                                      const dg_vec3 *point, bool *out);

/// For what is in the map: whether a point on a triangle with this unit normal faces the eye, has
/// nothing standing before it, and is within two texels of one that shows the same `surface`. So a
/// surface that no ray from the eye meets is never seen.
DG_API dg_status dg_shader_sees_surface(const dg_shader_eye *eye, const dg_eye_texel *map,
                                        const dg_vec3 *point, const dg_vec3 *normal,
                                        uint32_t surface, bool *out);

DG_END_DECLS

#endif
