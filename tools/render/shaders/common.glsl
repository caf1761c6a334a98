#version 300 es
// Comes before every shader. "World" positions are relative to the view's origin.
precision highp float;
precision highp int;
precision highp sampler2D;

// The same as view_block in passes.h.
layout(std140) uniform View {
    mat4 view_from_world;
    mat4 raster_from_view; // With the jitter.
    mat4 clip_from_world;  // Without it, like the next.
    mat4 previous_clip_from_world;
    vec2 view_size;
    float noise_phase;
    float history_weight; // 0 when there is no history.
};

const vec3 SUN = vec3(0.4364, 0.7638, 0.4755);
const vec3 HORIZON = vec3(0.74, 0.82, 0.90);
const float SKY_DISTANCE = 1e30;

// What a pixel shows, kept beside its motion. The same as RENDER_SHOWS_ in renderer.h.
const float SHOWS_SEEN = 1.0, SHOWS_THING = 2.0, SHOWS_SHELL = 4.0, SHOWS_CAP = 8.0;
const float SHOWS_SUBJECT = 16.0;

bool is_orthographic() { return raster_from_view[3][3] != 0.0; }

// The point, in the view's frame, that is drawn at `uv` and lies `ahead` of the eye.
vec3 view_position(vec2 uv, float ahead) {
    vec4 on_axis = raster_from_view * vec4(0.0, 0.0, -ahead, 1.0);
    vec2 scale = vec2(raster_from_view[0][0], raster_from_view[1][1]);
    return vec3(((uv * 2.0 - 1.0) * on_axis.w - on_axis.xy) / scale, -ahead);
}

// In pixels, with y down. What was behind the eye comes from far off the screen.
vec2 pixels_moved(vec4 clip, vec4 previous_clip) {
    if (history_weight == 0.0) return vec2(0.0);
    if (previous_clip.w <= 0.0) return 2.0 * view_size;
    return (clip.xy / clip.w - previous_clip.xy / previous_clip.w) * vec2(0.5, -0.5) * view_size;
}

// A warm sun that wraps round, and a cool sky. East and west are dimmer, so that faces that meet
// never look alike.
vec3 light_on(vec3 normal) {
    float sun = 0.5 + 0.5 * dot(normal, SUN);
    vec3 ambient = mix(vec3(0.40, 0.40, 0.44), vec3(0.36, 0.43, 0.55), 0.5 + 0.5 * normal.y);
    return (ambient + vec3(0.84, 0.73, 0.54) * sun * sun) * (1.0 - 0.2 * normal.x * normal.x);
}

// A lens that is flattening stands far back, so haze thins as its angle narrows.
vec3 hazed(vec3 color, float ahead) {
    float focal = raster_from_view[1][1];
    float thickness = is_orthographic() ? 0.0 : 0.004 * min(16.0 / (focal * focal), 1.0);
    return mix(color, HORIZON, 0.8 - 0.8 * exp(-thickness * ahead));
}

// Gamma 2 stands in for sRGB.
vec3 to_display(vec3 linear) { return sqrt(linear); }
vec3 to_linear(vec3 display) { return display * display; }
