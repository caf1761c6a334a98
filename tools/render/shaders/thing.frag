in vec3 world_position, world_normal, seen_position;
in vec4 paint, clip, previous_clip;

// Its alpha is the thing's opacity.
uniform vec4 tint;
uniform bool unlit, is_subject, sensed;

layout(location = 0) out vec4 color;
layout(location = 1) out vec4 motion;

void main() {
    vec3 normal = normalize(gl_FrontFacing ? world_normal : -world_normal);
    vec3 to_eye = is_orthographic() ? vec3(0.0, 0.0, 1.0) : normalize(-seen_position);
    // A light at the eye keeps a figure readable from every side.
    float facing = max(dot(mat3(view_from_world) * normal, to_eye), 0.0);
    vec3 albedo = to_linear(mix(tint.rgb, paint.rgb, paint.a));
    vec3 lit = albedo * (0.8 * light_on(normal) + 0.35 * facing * facing);
#ifdef CUT
    if (!is_subject && !sensed && sight_of(world_position) == 0.0) discard;
    // Where the eye sees only part of a thing, its inside shows, and is left plain.
    lit = gl_FrontFacing || unlit ? lit + albedo * lamplight_on(world_position, normal) : 0.1 * albedo;
#endif
    float ahead = -seen_position.z;
    color = vec4(unlit ? tint.rgb : to_display(hazed(lit, ahead)), tint.a);
    motion = vec4(pixels_moved(clip, previous_clip), ahead, is_subject ? SHOWS_SUBJECT : SHOWS_THING);
}
