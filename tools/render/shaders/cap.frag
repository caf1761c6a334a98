// Closes the rock, on the aperture's surface, where a ray finds no air. The depth test says
// which pixels those are.
in vec3 origin, way;

layout(location = 0) out vec4 color;
layout(location = 1) out vec4 motion;
layout(location = 2) out vec4 geometry;

// 1 on a thin line at each whole number, until the lines are too close to draw.
float cracks(float along, float width) {
    float line = 1.0 - smoothstep(0.0, 1.2 * width + 0.015, abs(fract(along + 0.5) - 0.5));
    return line * (1.0 - smoothstep(0.2, 0.6, width));
}

// Rough beds, broken into blocks by joints. They are lit from the camera, since no light in the
// world reaches them.
vec3 cap_shade(vec3 point, vec3 normal, vec3 to_camera) {
    float coarse = mottling(point, 3.0), fine = mottling(point, 17.0);
    float bed = 0.8 * bedding(point) + 0.3 * coarse + 0.07 * fine, tone = bed_tone(bed);
    vec2 across = (point + rock_offset).xz * mat2(0.9, 0.5, -0.5, 0.9) * (0.7 + 0.8 * tone);
    vec2 joint = across + 37.0 * tone + vec2(0.22, -0.22) * coarse + 0.04 * fine;
    float block = lattice(ivec3(floor(vec3(joint, bed))));

    vec3 albedo = to_linear(cap_color) * mix(vec3(0.5, 0.52, 0.6), vec3(1.4, 1.25, 1.0), tone);
    albedo *= 0.85 + 0.3 * block + 0.35 * coarse + 0.3 * fine + 0.25 * mottling(point, 61.0);
    vec2 width = min(fwidth(point.xz), 0.1);
    float broken = max(cracks(joint.x, width.x + width.y), cracks(joint.y, width.x + width.y));
    albedo *= 1.0 - 0.55 * max(cracks(bed, fwidth(bed)), 0.7 * broken);
    return albedo * (0.35 + 0.35 * max(dot(normal, to_camera), 0.0) + 0.15 * normal.y);
}

// The outline is what makes the opening read as a cut, and not as a hole in the level.
float outline() {
    float width = max(view_size.y / 240.0, 1.0), open = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 corner = gl_FragCoord.xy + width * vec2((i & 1) * 2 - 1, (i & 2) - 1);
        open += float(!is_cap(start_at(clamp(corner, vec2(0.0), view_size - 1.0))));
    }
    return min(open, 1.0);
}

void main() {
    vec3 direction = normalize(way);
    float exit = dg_shader_cut_exit(cut.aperture, origin, direction);
    vec4 point = vec4(origin + exit * direction, 1.0), seen = view_from_world * point;
    vec3 normal = dg_shader_cut_normal(cut.aperture, point.xyz);

    color = vec4(mix(to_display(cap_shade(point.xyz, normal, -direction)), RIM, outline()), 1.0);
    motion = vec4(pixels_moved(clip_from_world * point, previous_clip_from_world * point), -seen.z,
                  SHOWS_CAP);
    geometry = vec4(mat3(view_from_world) * normal, -seen.z);
}
