// The search, rounded off from slice to slice.
uniform sampler2D search;

out vec4 edges;

void main() { edges = dg_shader_cut_edges(search, ivec2(gl_FragCoord.xy)); }
