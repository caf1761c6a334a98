// A coarse search for air along each ray.
shader_type canvas_item;
render_mode blend_disabled, unshaded;

#include "frame.gdshaderinc"

uniform highp sampler2D last_search : filter_nearest;
// 0 when there is no history.
uniform int linger_spread;

void fragment() {
	vec3 origin, way;
	dolly_ray(SCREEN_UV, origin, way);
	vec4 found = dg_shader_cut_search(dolly_cut(), dolly_eye_map, origin, normalize(way));
	if (linger_spread > 0)
		found = dg_shader_cut_linger(found, last_search, ivec2(FRAGCOORD.xy), linger_spread);
	COLOR = found;
}
