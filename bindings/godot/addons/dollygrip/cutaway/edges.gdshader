// The search, rounded off from slice to slice.
shader_type canvas_item;
render_mode blend_disabled, unshaded;

#include "method.gdshaderinc"

uniform highp sampler2D search_image : filter_nearest;

void fragment() {
	COLOR = dg_shader_cut_edges(search_image, ivec2(FRAGCOORD.xy));
}
