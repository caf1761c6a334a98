// How far ahead each pixel's picture starts, and its rim ends. A cap gets a depth just behind the
// subject, so that only its own pixels are shaded, and nothing behind them.
in vec2 uv;

uniform sampler2D search;
uniform bool symmetric_depth;
uniform float clear_depth;

out vec2 start;

void main() {
    ray through = ray_at(uv);
    start = through.ahead *
            dg_shader_cut_start(cut, eye_map, search, uv, through.origin, through.direction);
    vec3 behind = cut.aperture.hull + cut.aperture.far_normal * cut.aperture.hull_radius;
    vec4 raster = raster_from_view * (view_from_world * vec4(behind, 1.0));
    float depth = raster.z / max(raster.w, 1e-6);
    depth = clamp(symmetric_depth ? 0.5 + 0.5 * depth : depth, 1e-6, 1.0 - 1e-6);
    gl_FragDepth = is_cap(start) ? depth : clear_depth;
}
