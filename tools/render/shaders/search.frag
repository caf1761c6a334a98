// A coarse search for air along each ray.
in vec2 uv;

uniform sampler2D before;
// 0 when there is no history.
uniform int spread;

out vec4 found;

void main() {
    ray through = ray_at(uv);
    found = dg_shader_cut_search(cut, eye_map, through.origin, through.direction);
    if (spread > 0) found = dg_shader_cut_linger(found, before, ivec2(gl_FragCoord.xy), spread);
}
