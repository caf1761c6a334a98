// The twin of shaders/aperture.glsl.
#include "view/floats.h"

#include <dollygrip/shaders.h>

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
