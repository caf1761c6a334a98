// The tips of the air in each slice.
shader_type canvas_item;
render_mode blend_disabled, unshaded;

#include "frame.gdshaderinc"

uniform highp sampler2D last_edges : filter_nearest;
uniform bool continues;

void fragment() {
	ivec2 texel = ivec2(FRAGCOORD.xy);
	vec4 found = dg_shader_cut_search(dolly_cut(), dolly_eye_map, texel);
	COLOR = continues ? dg_shader_cut_linger(found, last_edges, texel) : found;
}
