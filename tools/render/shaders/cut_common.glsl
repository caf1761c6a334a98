// Comes before each shader of a view with an aperture or a sight, after the library's own three.
#define CUT

// The same as cut_block in sight_pass.c.
layout(std140) uniform Cut {
    dg_shader_cut cut;
    dg_shader_eye lamp;
    vec3 lamp_color;
    bool gated;
    // Added to a position, it gives one that stays with the rock when the origin moves.
    vec3 rock_offset;
    bool veiled;
    vec3 cap_color;
    bool is_open;
};

uniform highp usampler2D eye_map, lamp_map;
uniform sampler2D starts;

const vec3 VEIL = vec3(0.035, 0.035, 0.05);
const vec3 RIM = vec3(1.0, 0.72, 0.36);

// As dg_shader_cut_start gives them, but measured ahead of the eye.
vec2 start_at(vec2 pixel) { return is_open ? texelFetch(starts, ivec2(pixel), 0).xy : vec2(0.0); }

bool is_cap(vec2 start) { return start.x > 0.01 * DG_CUT_ROCK; }

// A cell that has just become known spreads from the middle of the view, as `share` goes from 0 to
// 1. Otherwise its shell would appear in one frame.
bool is_known_at(vec2 pixel, float share) {
    vec2 from_middle = 2.0 * pixel / view_size - 1.0;
    return dot(from_middle, from_middle) < 2.0 * share;
}

// How much of a point on a thing may be shown: 0 where the eye does not reach.
float sight_of(vec3 point) {
    if (!gated) return 1.0;
    return dg_shader_sees_point(cut.eye, eye_map, point) ? dg_shader_in_field(cut.eye, point) : 0.0;
}

// The lamp's map holds things and the uncut level, so the aperture lets in no light.
vec3 lamplight_on(vec3 point, vec3 normal) {
    if (lamp_color == vec3(0.0)) return vec3(0.0);
    vec3 to = lamp.position - point;
    float span = length(to), reach = max(1.0 - span / lamp.range, 0.0);
    vec3 lifted = point + normal * (0.02 + 3.5 * span / lamp.face_size);
    if (!dg_shader_sees_point(lamp, lamp_map, lifted)) return vec3(0.0);
    return lamp_color * reach * reach * max(dot(normal, to) / span, 0.0);
}

// The same for a wall.
float sight_of_wall(vec3 point, vec3 normal, uint surface) {
    bool seen = dg_shader_sees_surface(cut.eye, eye_map, point, normal, surface);
    return seen ? dg_shader_in_field(cut.eye, point) : 0.0;
}

float lattice(ivec3 at) {
    uint bits = uint(at.x) * 0x8DA6B343u ^ uint(at.y) * 0xD8163841u ^ uint(at.z) * 0xCB1AB31Fu;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    return float(bits >> 16) / 65535.0;
}

// Where a point lies among the beds of rock, which dip and fold. Each whole number starts a bed.
float bedding(vec3 point) {
    vec3 at = point + rock_offset;
    float height = at.y + 0.16 * sin(0.55 * at.x + 1.3 * sin(0.4 * at.z)) +
                   0.05 * sin(1.7 * at.z + 1.1 * at.x) + 0.012 * sin(6.1 * at.x) * sin(5.3 * at.z);
    return 4.5 * height + 0.55 * sin(5.0 * height);
}

float bed_tone(float bed) { return lattice(ivec3(0, int(floor(bed)), 0)); }

// Smooth noise from -0.5 to 0.5.
float mottling(vec3 point, float per_metre) {
    vec3 at = (point + rock_offset) * per_metre, share = smoothstep(0.0, 1.0, fract(at));
    float sum = -0.5;
    for (int i = 0; i < 8; i++) {
        ivec3 corner = ivec3(i & 1, i >> 1 & 1, i >> 2);
        vec3 weight = mix(1.0 - share, share, vec3(corner));
        sum += weight.x * weight.y * weight.z * lattice(ivec3(floor(at)) + corner);
    }
    return sum;
}

// The edge of a hole in a wall, which reads as the wall's thickness.
vec3 rim_shade(vec3 point) {
    return to_linear(cap_color) * (0.4 + 0.3 * abs(2.0 * fract(4.0 * (point.y + rock_offset.y)) - 1.0));
}
