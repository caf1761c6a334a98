// The tips of the air in each slice.
uniform sampler2D before;
uniform bool continues;

out vec4 found;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    found = dg_shader_cut_search(cut, eye_map, texel);
    if (continues) found = dg_shader_cut_linger(found, before, texel);
}
