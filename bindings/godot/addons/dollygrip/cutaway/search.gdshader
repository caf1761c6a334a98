// The tips of the air in each slice.
shader_type canvas_item;
render_mode blend_disabled, unshaded;

#include "frame.gdshaderinc"

uniform highp sampler2D last_edges : filter_nearest;

void fragment() {
	COLOR = dg_shader_cut_search(dolly_cut(), dolly_eye_map, last_edges, ivec2(FRAGCOORD.xy));
}
