// The tips of the air in each slice.
uniform sampler2D before;

out vec4 found;

void main() { found = dg_shader_cut_search(cut, eye_map, before, ivec2(gl_FragCoord.xy)); }
