// A cell's walls: in full where the eye reaches, as a bare shell where they are only known.
in vec3 world_position, world_normal, seen_position;
in vec4 paint, clip, previous_clip;
flat in uint surface;

uniform float known_share;
uniform bool is_protected;
// Where the subject stands, and the radius of the shade under it.
uniform vec4 blob;

layout(location = 0) out vec4 color;
layout(location = 1) out vec4 motion;
layout(location = 2) out vec4 geometry;

// It depends on the wall's shape alone: no colour, lamp or shadow may reach it.
vec3 shell(vec3 normal) {
    float facing = abs(dot(mat3(view_from_world) * normal, normalize(seen_position)));
    return vec3(0.11, 0.125, 0.16) * (0.8 * light_on(normal) + 0.5 * facing);
}

// The character carries a light, whose shadows are exactly what the eye does not reach.
vec3 material(vec3 normal) {
    vec3 to_eye = cut.eye.position - world_position;
    float span = length(to_eye);
    float carried = (0.35 + 0.65 * max(dot(normal, to_eye) / span, 0.0)) / (1.0 + 0.02 * span * span);
    float beds = mix(0.75 + 0.45 * bed_tone(bedding(world_position)), 1.0, abs(normal.y));
    beds *= 1.0 + 0.3 * mottling(world_position, 5.0);
    vec3 light = 0.4 * light_on(normal) + vec3(1.15, 1.02, 0.82) * carried;
    return to_linear(paint.rgb) * beds * (light + lamplight_on(world_position, normal));
}

float blob_shade(vec3 normal) {
    vec3 from = world_position - blob.xyz;
    float under = smoothstep(-4.0, 0.0, from.y) * step(from.y, 0.3) * max(normal.y, 0.0);
    return 1.0 - 0.55 * under * (1.0 - smoothstep(0.3 * blob.w, blob.w + 1e-3, length(from.xz)));
}

void main() {
    vec3 normal = gl_FrontFacing ? world_normal : -world_normal;
    bool known = is_known_at(gl_FragCoord.xy, known_share), spared = known && is_protected;
    float ahead = -seen_position.z;
    vec2 start = start_at(gl_FragCoord.xy);
    bool inside = ahead < start.x;
    if (inside ? !spared : !gl_FrontFacing) discard;

    vec3 lit;
    float shows = SHOWS_CAP;
    if (ahead < start.y && known && !spared) {
        lit = rim_shade(world_position);
    } else if (gl_FrontFacing) {
        float sight = gated ? sight_of_wall(world_position, normal, surface) : 1.0;
        bool has_shell = known && !veiled;
        if (sight == 0.0 && !has_shell) discard;
        lit = has_shell ? shell(normal) : to_linear(VEIL);
        if (sight > 0.0) lit = mix(lit, material(normal), sight);
        lit *= blob_shade(normal);
        shows = sight > 0.0 ? SHOWS_SEEN : SHOWS_SHELL;
    } else {
        lit = 0.5 * to_linear(cap_color); // The inside of something protected.
    }
    color = vec4(to_display(lit), 1.0);
    motion = vec4(pixels_moved(clip, previous_clip), ahead, shows);
    geometry = vec4(mat3(view_from_world) * normal, ahead);
}
