// A coarse search for air along each ray.
in vec3 origin, way;

uniform sampler2D before;
// 0 when there is no history.
uniform int spread;

out vec4 found;

void main() {
    found = dg_shader_cut_search(cut, eye_map, origin, normalize(way));
    if (spread > 0) found = dg_shader_cut_linger(found, before, ivec2(gl_FragCoord.xy), spread);
}
