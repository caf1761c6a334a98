// C versions of the code in shaders/. They compute in floats, to round as a graphics card does.
#include "base/check.h"
#include "base/space.h"

#include <dollygrip/shaders.h>

static inline dg_vec3 float3_sub(dg_vec3 a, dg_vec3 b) {
    return (dg_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}
static inline dg_vec3 float3_along(dg_vec3 start, dg_vec3 direction, float amount) {
    return (dg_vec3){start.x + direction.x * amount, start.y + direction.y * amount,
                     start.z + direction.z * amount};
}
static inline float float3_dot(dg_vec3 a, dg_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline float float3_length(dg_vec3 v) { return (float)sqrt((double)float3_dot(v, v)); }

static inline bool need_float3(const char *field, const dg_vec3 *v) {
    return dg_need(v != NULL, field, " is NULL") && dg_need_vector(field, *v);
}

static inline float float_max(float a, float b) { return a > b ? a : b; }
static inline float float_min(float a, float b) { return a < b ? a : b; }
static inline float float_abs(float a) { return a < 0 ? -a : a; }
static inline float float_saturate(float a) { return float_min(float_max(a, 0), 1); }

// shaders/aperture.glsl

#define CUT_EXIT_HALVINGS 16

static bool need_aperture(const dg_aperture *from) {
    return (dg_need_range("openness", from->openness, 0, 1) &&
            dg_need_point("floor_point", from->floor_point) &&
            dg_need_point("far_point", from->far_point) &&
            dg_need_vector("floor_normal", from->floor_normal) &&
            dg_need_vector("far_normal", from->far_normal) &&
            dg_need_size("eye_radius", from->eye_radius) &&
            dg_need_size("hull_radius", from->hull_radius) &&
            dg_need_size("fillet", from->fillet)) ||
           dg_fault_in("aperture");
}

static float plane_offset_from(vec3 eye, vec3 point, dg_vec3 normal) {
    return (float)vec3_dot(vec3_widen(normal), vec3_sub(eye, point));
}

dg_status dg_shader_aperture_init(dg_shader_aperture *out, const dg_aperture *aperture,
                                  const dg_view *view) {
    if (!DG_GIVEN(out, aperture, view) || !need_aperture(aperture)) {
        return DG_ERROR_ARGUMENT;
    }
    if (aperture->openness == 0) {
        *out = (dg_shader_aperture){0};
        return DG_OK;
    }
    dg_shader_aperture made = {
        .eye_radius = aperture->eye_radius,
        .hull_radius = aperture->hull_radius,
        .floor_normal = aperture->floor_normal,
        .floor_offset =
            plane_offset_from(aperture->eye, aperture->floor_point, aperture->floor_normal),
        .far_normal = aperture->far_normal,
        .far_offset = plane_offset_from(aperture->eye, aperture->far_point, aperture->far_normal),
        .fillet = aperture->fillet,
    };
    dg_status status = dg_view_relative(view, &aperture->eye, &made.eye);
    if (status == DG_OK) status = dg_view_relative(view, &aperture->hull, &made.hull);
    if (status == DG_OK) *out = made;
    return status;
}

static float shader_cut_distance(const dg_shader_aperture *aperture, dg_vec3 point) {
    dg_vec3 from_eye = float3_sub(point, aperture->eye);
    dg_vec3 axis = float3_sub(aperture->hull, aperture->eye);
    float along =
        float_saturate(float3_dot(from_eye, axis) / float_max(float3_dot(axis, axis), 1e-20f));
    float radius = aperture->eye_radius + (aperture->hull_radius - aperture->eye_radius) * along;
    float cone = float3_length(float3_along(from_eye, axis, -along)) - radius;
    float beyond = float3_dot(from_eye, aperture->far_normal) + aperture->far_offset;
    float under = -(float3_dot(from_eye, aperture->floor_normal) + aperture->floor_offset);
    float blend = float_max(aperture->fillet - float_abs(cone - beyond), 0);
    float rounding = 0.25f * blend * blend / float_max(aperture->fillet, 1e-20f);
    return float_max(float_max(cone, beyond) + rounding, under);
}

dg_status dg_shader_cut_distance(const dg_shader_aperture *aperture, const dg_vec3 *point,
                                 float *out) {
    if (!DG_GIVEN(aperture, out) || !need_float3("point", point)) return DG_ERROR_ARGUMENT;
    *out = shader_cut_distance(aperture, *point);
    return DG_OK;
}

dg_status dg_shader_cut_exit(const dg_shader_aperture *aperture, const dg_vec3 *origin,
                             const dg_vec3 *direction, float *out) {
    if (!DG_GIVEN(aperture, out) || !need_float3("origin", origin) ||
        !need_float3("direction", direction)) {
        return DG_ERROR_ARGUMENT;
    }
    if (shader_cut_distance(aperture, *origin) >= 0) {
        *out = 0;
        return DG_OK;
    }
    float inside = 0;
    float outside = float3_length(float3_sub(*origin, aperture->eye)) +
                    float3_length(float3_sub(aperture->hull, aperture->eye)) +
                    float_max(aperture->eye_radius, aperture->hull_radius);
    for (int i = 0; i < CUT_EXIT_HALVINGS; i++) {
        float middle = 0.5f * (inside + outside);
        bool is_inside =
            shader_cut_distance(aperture, float3_along(*origin, *direction, middle)) < 0;
        inside = is_inside ? middle : inside;
        outside = is_inside ? outside : middle;
    }
    *out = outside;
    return DG_OK;
}

dg_status dg_shader_cut_normal(const dg_shader_aperture *aperture, const dg_vec3 *point,
                               dg_vec3 *out) {
    static const dg_vec3 corners[4] = {{1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}, {1, 1, 1}};
    if (!DG_GIVEN(aperture, out) || !need_float3("point", point)) return DG_ERROR_ARGUMENT;
    float reach = 0.01f * aperture->hull_radius;
    dg_vec3 sum = {0, 0, 0};
    for (int i = 0; i < 4; i++) {
        float distance = shader_cut_distance(aperture, float3_along(*point, corners[i], reach));
        sum = float3_along(sum, corners[i], -distance);
    }
    float length = float_max(float3_length(sum), 1e-20f);
    *out = (dg_vec3){sum.x / length, sum.y / length, sum.z / length};
    return DG_OK;
}

// shaders/sight.glsl

#define EYE_NEAR_METRES 0.02
#define EYE_FADE 0.12f
#define EYE_TOLERANCE 1.5f

dg_status dg_shader_eye_init(dg_shader_eye *out, const dg_perceived *perceived, const dg_view *view,
                             uint32_t face_size) {
    dg_converter host;
    if (!DG_GIVEN(out, perceived, view) ||
        !dg_need_range("face_size", face_size, DG_EYE_MIN_FACE_SIZE, DG_EYE_MAX_FACE_SIZE) ||
        !dg_need_vector("perceived.forward", perceived->forward) ||
        !dg_need_that(perceived->fov > 0, "perceived.fov", perceived->fov, "be positive") ||
        !dg_need_that(perceived->range > 0, "perceived.range", perceived->range, "be positive") ||
        dg_converter_init(&host, &view->options.space) != DG_OK ||
        !dg_need_space_if_stated("perceived.space", &perceived->space, "the view's",
                                 &view->options.space)) {
        return DG_ERROR_ARGUMENT;
    }
    dg_shader_eye made = {
        .range = perceived->range,
        .forward = perceived->forward,
        .cos_half_fov = (float)dg_cos(dg_min(0.5 * perceived->fov, DG_PI)),
        .face_size = (float)face_size,
        .near_clip = (float)dg_length_out(&host, EYE_NEAR_METRES),
        .fade = EYE_FADE,
        .tolerance = EYE_TOLERANCE,
    };
    dg_status status = dg_view_relative(view, &perceived->eye, &made.position);
    if (status == DG_OK) *out = made;
    return status;
}

// The cut reaches this many booms from the eye. An orthographic boom counts for at most this many
// radii of the picture.
#define CUT_REACH 1.6f

// An eye in a low roof or against a wall would take what is beyond for air. The sample's has
// ducked, and moved aside by less than this many metres.
#define SIGHT_SHIFT 0.06

static void duck_eye(dg_perceived *perceived, dg_dvec3 sight, const dg_converter *host) {
    vec3 up = dg_direction_out(host, VEC3_UP);
    double excess = vec3_dot(vec3_sub(perceived->eye, sight), up);
    if (excess > 0) perceived->eye = vec3_along(perceived->eye, up, -excess);
    vec3 aside = vec3_across(vec3_sub(sight, perceived->eye), up);
    if (vec3_length(aside) < dg_length_out(host, SIGHT_SHIFT))
        perceived->eye = vec3_add(perceived->eye, aside);
}

// From the middle of the picture to its furthest corner, at a depth of 1.
static float half_diagonal(const dg_view_window *window) {
    return (float)vec3_length((vec3){dg_max(fabs(window->left), fabs(window->right)),
                                     dg_max(fabs(window->bottom), fabs(window->top)), 0});
}

dg_status dg_shader_cut_init(dg_shader_cut *out, const dg_sample *sample,
                             const dg_perceived *perceived, const dg_view *view,
                             uint32_t face_size) {
    if (!DG_GIVEN(out, sample, view)) return DG_ERROR_ARGUMENT;
    const dg_cutaway_report *report = &sample->cutaway;
    const dg_window *window = &report->window;
    if (!dg_need_size("sample.cutaway.window.radius", window->radius) ||
        !dg_need_size("sample.cutaway.window.rim", window->rim) ||
        !dg_need_size("sample.cutaway.window.body_radius", window->body_radius) ||
        !dg_need_size("sample.cutaway.window.immersed_radius", window->immersed_radius) ||
        !dg_need_size("sample.cutaway.window.cap_radius", window->cap_radius))
        return DG_ERROR_ARGUMENT;
    bool has_sight = report->receipt.rung != DG_RUNG_NONE;
    dg_perceived sight = {
        .eye = has_sight ? report->sight : sample->pivot,
        .fov = (float)DG_TAU,
        .range = (float)dg_min(sample->lens.far_clip > 0 ? sample->lens.far_clip : INFINITY,
                               DG_MAX_COORDINATE)};
    dg_converter host;
    DG_TRY(dg_converter_init(&host, &view->options.space));
    if (perceived) sight = *perceived;
    if (has_sight) duck_eye(&sight, report->sight, &host);
    dg_shader_cut made = {0};
    DG_TRY(dg_shader_aperture_init(&made.aperture, &report->aperture, view));
    DG_TRY(dg_shader_eye_init(&made.eye, &sight, view, face_size));
    if (report->aperture.openness > 0) {
        DG_TRY(dg_view_relative(view, &window->low, &made.low));
        DG_TRY(dg_view_relative(view, &window->high, &made.high));
        float boom = float3_length(float3_sub(made.aperture.eye, made.eye.position));
        float full = 1 / report->aperture.openness;
        made.radius = window->radius;
        made.rim = window->rim;
        made.immersed_radius = window->immersed_radius;
        made.cap_radius = window->cap_radius;
        bool is_flat = view->lens.projection == DG_PROJECTION_ORTHOGRAPHIC;
        float corner = half_diagonal(&view->window);
        float to_near_plane =
            view->lens.near_clip * float3_length((dg_vec3){1, is_flat ? 0 : corner, 0});
        float lead = is_flat ? 0 : float_min(made.aperture.eye_radius * full, boom / 3);
        made.lead = float_max(lead, to_near_plane);
        made.window_lead = to_near_plane;
        if (is_flat) boom = float_min(boom, CUT_REACH * corner);
        float span = float_max(boom, made.aperture.hull_radius * full);
        made.reach = float_min(CUT_REACH * span + (is_flat ? corner : 0), made.eye.range);
        made.body_radius = window->body_radius;
        made.camera = view->inverse_view;
        made.frames = sample->cut == DG_CUT_NONE;
        made.is_orthographic = is_flat;
    }
    *out = made;
    return DG_OK;
}

/// Checks the members that keep every tap inside the map.
static bool need_shader_eye(const dg_shader_eye *eye) {
    return DG_GIVEN(eye) && dg_need_vector("eye.position", eye->position) &&
           dg_need_that(eye->near_clip > 0, "eye.near_clip", eye->near_clip, "be positive") &&
           dg_need_range("eye.face_size", eye->face_size, DG_EYE_MIN_FACE_SIZE,
                         DG_EYE_MAX_FACE_SIZE) &&
           dg_need_that(eye->face_size == (float)(int)eye->face_size, "eye.face_size",
                        eye->face_size, "be whole");
}

static dg_vec3 eye_on_face(dg_vec3 v, int face) {
    dg_vec3 turned = face < 2 ? (dg_vec3){v.y, v.z, v.x} : face < 4 ? (dg_vec3){v.z, v.x, v.y} : v;
    return (dg_vec3){turned.x, turned.y, (face & 1) == 0 ? turned.z : -turned.z};
}

static int eye_face_of(dg_vec3 v) {
    dg_vec3 size = {float_abs(v.x), float_abs(v.y), float_abs(v.z)};
    if (size.x >= size.y && size.x >= size.z) return v.x < 0 ? 1 : 0;
    if (size.y >= size.z) return v.y < 0 ? 3 : 2;
    return v.z < 0 ? 5 : 4;
}

/// The lowest of the four texels of a face that surround a direction.
typedef struct eye_taps {
    const dg_eye_texel *first;
    int x, y, row_size;
} eye_taps;

static eye_taps eye_taps_around(const dg_shader_eye *eye, const dg_eye_texel *map, int face,
                                dg_vec3 local) {
    float middle = 0.5f * eye->face_size;
    int side = (int)eye->face_size;
    int x = (int)(local.x / local.z * (middle - DG_EYE_GUARD) + (middle - 0.5f));
    int y = (int)(local.y / local.z * (middle - DG_EYE_GUARD) + (middle - 0.5f));
    return (eye_taps){&map[(face / 3 * side + y) * 3 * side + face % 3 * side + x], x, y, 3 * side};
}

static dg_eye_texel eye_tap(const eye_taps *taps, int x, int y) {
    return taps->first[y * taps->row_size + x];
}

dg_status dg_shader_eye_clip(const dg_shader_eye *eye, int32_t face, const dg_vec3 *point,
                             dg_clip_position *out) {
    if (!need_shader_eye(eye) || !dg_need_range("face", face, 0, DG_EYE_FACES - 1) ||
        !need_float3("point", point) || !DG_GIVEN(out)) {
        return DG_ERROR_ARGUMENT;
    }
    dg_vec3 local = eye_on_face(float3_sub(*point, eye->position), face);
    float middle = 0.5f * eye->face_size, scale = (middle - DG_EYE_GUARD) / middle;
    *out = (dg_clip_position){local.x * scale, local.y * scale, local.z - eye->near_clip, local.z};
    return DG_OK;
}

dg_status dg_shader_eye_texel(const dg_shader_eye *eye, int32_t face, const dg_vec3 *point,
                              uint32_t surface, dg_eye_texel *out) {
    if (!DG_GIVEN(out)) return DG_ERROR_ARGUMENT;
    dg_clip_position clip;
    dg_status status = dg_shader_eye_clip(eye, face, point, &clip);
    if (status == DG_OK) *out = (dg_eye_texel){clip.w, surface};
    return status;
}

dg_status dg_shader_in_field(const dg_shader_eye *eye, const dg_vec3 *point, float *out) {
    if (!need_shader_eye(eye) || !need_float3("point", point) || !DG_GIVEN(out))
        return DG_ERROR_ARGUMENT;
    dg_vec3 to = float3_sub(*point, eye->position);
    float span = float3_length(to), margin = 1 - span / eye->range;
    if (span > 0 && eye->cos_half_fov > -1) {
        margin = float_min(margin, float3_dot(to, eye->forward) / span - eye->cos_half_fov);
    }
    *out = float_saturate(margin / eye->fade);
    return DG_OK;
}

static bool eye_sees_point(const dg_shader_eye *eye, const dg_eye_texel *map, dg_vec3 to) {
    int face = eye_face_of(to);
    dg_vec3 local = eye_on_face(to, face);
    if (local.z < eye->near_clip) return true;
    eye_taps taps = eye_taps_around(eye, map, face, local);
    bool clear = true;
    for (int i = 0; i < 4; i++) clear = clear && local.z < eye_tap(&taps, i & 1, i >> 1).depth;
    return clear;
}

dg_status dg_shader_sees_point(const dg_shader_eye *eye, const dg_eye_texel *map,
                               const dg_vec3 *point, bool *out) {
    if (!need_shader_eye(eye) || !DG_GIVEN(map) || !need_float3("point", point) || !DG_GIVEN(out))
        return DG_ERROR_ARGUMENT;
    *out = eye_sees_point(eye, map, float3_sub(*point, eye->position));
    return DG_OK;
}

static bool eye_sees_surface(const dg_shader_eye *eye, const dg_eye_texel *map, dg_vec3 to,
                             dg_vec3 normal, uint32_t surface) {
    float eye_height = -float3_dot(to, normal);
    if (eye_height <= 0) return false;
    int face = eye_face_of(to);
    dg_vec3 local = eye_on_face(to, face), up = eye_on_face(normal, face);
    eye_taps taps = eye_taps_around(eye, map, face, local);
    float middle = 0.5f * eye->face_size, texel = 1 / (middle - DG_EYE_GUARD);
    for (int i = 0; i < 4; i++) {
        int x = i & 1, y = i >> 1;
        float depth = eye_tap(&taps, x, y).depth;
        dg_vec3 ray = {((float)(taps.x + x) - (middle - 0.5f)) * texel,
                       ((float)(taps.y + y) - (middle - 0.5f)) * texel, 1};
        float height = eye_height + depth * float3_dot(ray, up);
        if (depth < local.z && height > eye->tolerance * texel * depth) return false;
    }
    for (int i = 0; i < 16; i++) {
        if (eye_tap(&taps, (i & 3) - 1, (i >> 2) - 1).surface == surface) return true;
    }
    return false;
}

dg_status dg_shader_sees_surface(const dg_shader_eye *eye, const dg_eye_texel *map,
                                 const dg_vec3 *point, const dg_vec3 *normal, uint32_t surface,
                                 bool *out) {
    if (!need_shader_eye(eye) || !DG_GIVEN(map) || !need_float3("point", point) ||
        !need_float3("normal", normal) || !DG_GIVEN(out)) {
        return DG_ERROR_ARGUMENT;
    }
    *out = eye_sees_surface(eye, map, float3_sub(*point, eye->position), *normal, surface);
    return DG_OK;
}
