// dollygrip: the volume that the cutaway takes out of a view. GLSL ES 3.00, to be included after
// the #version line and `precision highp float; precision highp int;`.
// dollygrip/shaders.h has each function's contract and its C twin; docs/cutaway.md has the passes.

struct dg_shader_aperture {
    vec3 eye;
    float eye_radius;
    vec3 hull;
    float hull_radius;
    vec3 floor_normal;
    float floor_offset;
    vec3 far_normal;
    float far_offset;
    float fillet, reserved_1, reserved_2, reserved_3;
};

float dg_shader_cut_distance(dg_shader_aperture aperture, vec3 point) {
    vec3 from_eye = point - aperture.eye, axis = aperture.hull - aperture.eye;
    float along = clamp(dot(from_eye, axis) / max(dot(axis, axis), 1e-20), 0.0, 1.0);
    float radius = aperture.eye_radius + (aperture.hull_radius - aperture.eye_radius) * along;
    float cone = length(from_eye - axis * along) - radius;
    float beyond = dot(from_eye, aperture.far_normal) + aperture.far_offset;
    float under = -(dot(from_eye, aperture.floor_normal) + aperture.floor_offset);
    float blend = max(aperture.fillet - abs(cone - beyond), 0.0);
    return max(max(cone, beyond) + 0.25 * blend * blend / max(aperture.fillet, 1e-20), under);
}

float dg_shader_cut_exit(dg_shader_aperture aperture, vec3 origin, vec3 direction) {
    if (dg_shader_cut_distance(aperture, origin) >= 0.0) return 0.0;
    float inside = 0.0;
    float outside = length(origin - aperture.eye) + length(aperture.hull - aperture.eye) +
                    max(aperture.eye_radius, aperture.hull_radius);
    for (int i = 0; i < 16; i++) {
        float middle = 0.5 * (inside + outside);
        bool is_inside = dg_shader_cut_distance(aperture, origin + direction * middle) < 0.0;
        inside = is_inside ? middle : inside;
        outside = is_inside ? outside : middle;
    }
    return outside;
}

vec3 dg_shader_cut_normal(dg_shader_aperture aperture, vec3 point) {
    float reach = 0.01 * aperture.hull_radius;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        // The corners of a tetrahedron.
        vec3 corner = vec3(i == 0 || i == 3, i == 1 || i == 3, i >= 2) * 2.0 - 1.0;
        sum -= corner * dg_shader_cut_distance(aperture, point + corner * reach);
    }
    return sum / max(length(sum), 1e-20);
}
