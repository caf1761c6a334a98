// Colour tells floors from walls and ceilings, and a grid of one metre gives the scale.
in vec3 model_position, world_position, world_normal, seen_position;
in vec4 clip, previous_clip;
flat in uint surface;

// Where things stand, and the radius of the shade under each.
uniform vec4 blobs[8];
uniform int blob_count;
uniform bool is_protected;

layout(location = 0) out vec4 color;
layout(location = 1) out vec4 motion;
layout(location = 2) out vec4 geometry;

const vec3 FLOOR = vec3(0.25, 0.31, 0.35);
const vec3 WALL = vec3(0.72, 0.64, 0.53);
const vec3 PROTECTED_TINT = vec3(0.55, 0.75, 1.15);
const vec3 CEILING = vec3(0.80, 0.82, 0.86);

// Lines and a checker, which fade out before they are too fine to draw.
float grid(vec3 normal) {
    vec3 facing = abs(normal), spread = fwidth(model_position);
    bool is_level = facing.y > 0.6, faces_x = facing.x > facing.z;
    vec2 at = is_level ? model_position.xz : faces_x ? model_position.zy : model_position.xy;
    vec2 pixel = max(is_level ? spread.xz : faces_x ? spread.zy : spread.xy, 1e-5);

    const float HALF_WIDTH = 0.012;
    vec2 to_line = abs(fract(at + 0.5) - 0.5);
    vec2 line = clamp((HALF_WIDTH - to_line) / pixel + 0.5, vec2(0.0), 2.0 * HALF_WIDTH / pixel);
    vec2 side = clamp((abs(fract(at * 0.5 + 0.75) - 0.5) - 0.25) * -4.0 / pixel, -1.0, 1.0);
    float detail = 1.0 - smoothstep(0.3, 1.0, max(pixel.x, pixel.y));
    return 1.0 + detail * (0.06 * side.x * side.y - 0.25 * min(max(line.x, line.y), 1.0));
}

float blob_shade(vec3 normal) {
    float light = 1.0;
    for (int i = 0; i < blob_count; i++) {
        vec3 from = world_position - blobs[i].xyz;
        float under = smoothstep(-4.0, 0.0, from.y) * step(from.y, 0.3) * max(normal.y, 0.0);
        light *= 1.0 - 0.55 * under * (1.0 - smoothstep(0.3, 1.0, length(from.xz) / blobs[i].w));
    }
    return light;
}

// With no perspective to tell a roof from the ground, what is above the first figure is paler.
vec3 floor_color() {
    if (!is_orthographic() || blob_count == 0) return FLOOR;
    return mix(FLOOR, WALL, 0.7 * clamp((world_position.y - blobs[0].y) / 4.0, 0.0, 1.0));
}

void main() {
    // Levels are not wound with any care, so both sides are lit alike.
    vec3 normal = gl_FrontFacing ? world_normal : -world_normal;
    float ahead = -seen_position.z, shows = SHOWS_SEEN, pattern = grid(normal);
#ifdef CUT
    vec2 start = start_at(gl_FragCoord.xy);
#ifdef GUARDED
    if (is_protected && dg_shader_sees_object(cut.eye, eye_map, world_position, surface))
        start = vec2(0.0);
    float sight = veiled ? sight_of_wall(world_position, normal, surface) : 1.0;
    if (sight == 0.0) discard;
#endif
    if (ahead < start.x) discard;
#endif
    vec3 flat_color = normal.y > 0.0 ? floor_color() : CEILING;
    vec3 albedo = mix(WALL, flat_color, smoothstep(0.4, 0.8, abs(normal.y)));
    if (is_protected) albedo *= PROTECTED_TINT;
    vec3 lit = albedo * pattern * light_on(normal) * blob_shade(normal);
#ifdef GUARDED
    lit = mix(to_linear(VEIL), lit, sight);
#endif
#ifdef CUT
    if (ahead < start.y) {
        lit = rim_shade(world_position);
        shows = SHOWS_CAP;
    }
#endif
    color = vec4(to_display(hazed(lit, ahead)), 1.0);
    motion = vec4(pixels_moved(clip, previous_clip), ahead, shows);
    geometry = vec4(mat3(view_from_world) * normal, ahead);
}
