// Where each pixel's picture starts, as dolly_start_at reads it.
shader_type canvas_item;
render_mode blend_disabled, unshaded;

#include "frame.gdshaderinc"

uniform highp sampler2D edges_image : filter_nearest;
uniform highp sampler2D subject_image : filter_nearest;

void fragment() {
	vec3 origin, way;
	dolly_ray(SCREEN_UV, origin, way);
	float ahead = inversesqrt(dot(way, way));
	vec2 start = ahead * dg_shader_cut_start(dolly_cut(), dolly_eye_map, edges_image, origin,
			way * ahead);
	// Nothing in front of the subject is kept, even where a foot is in a stair. Its depth was
	// rounded down, by less than this.
	uint bits = dolly_unpack(texelFetch(subject_image, ivec2(FRAGCOORD.xy), 0)).x;
	if (bits != DG_EYE_EMPTY.x) {
		float depth = 1.0003 * uintBitsToFloat(bits);
		vec3 point = origin + way * depth;
		start.x = max(start.x, dg_shader_cut_subject(dolly_cut(), dolly_eye_map, point, depth));
	}
	// One half float could round a start into a wall, so it takes two.
	bool is_cap = start.x > 0.01 * DG_CUT_ROCK;
	COLOR = vec4(is_cap ? -1.0 : floor(start.x), start.y, fract(start.x), 1.0);
}
