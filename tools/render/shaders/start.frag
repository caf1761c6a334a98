// How far ahead each pixel's picture starts, and its rim ends. A cap gets a depth just behind the
// subject, so that only its own pixels are shaded, and nothing behind them.
in vec3 origin, way;
flat in float cap_depth;

uniform sampler2D edges;
uniform float clear_depth;

out vec2 start;

void main() {
    float ahead = inversesqrt(dot(way, way));
    start = ahead * dg_shader_cut_start(cut, eye_map, edges, origin, way * ahead);
    gl_FragDepth = is_cap(start) ? cap_depth : clear_depth;
}
