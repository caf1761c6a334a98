// DollyCutaway writes this into a copy of each spatial shader. Where it cannot find fragment(),
// do so yourself:
//
//     #include "res://addons/dollygrip/cutaway/cutaway.gdshaderinc"
//
//     void fragment() {
//         ALBEDO = ...;
//         DOLLY_CUTAWAY
//     }
//
// Include it before your uniforms. With `render_mode unshaded`, end with DOLLY_CUTAWAY_UNSHADED.
// With no DollyCutaway in the scene, it changes nothing.

#include "frame.gdshaderinc"

uniform highp sampler2D dolly_starts : hint_default_black, filter_nearest;
// 0 is left alone, -1 an entity, 1 the level, and each protected object has a number from 2.
uniform int dolly_surface = 0;

// The twins of standard materials know their part, and leave out the code of the others.
#ifndef DOLLY_IS_ENTITY
#define DOLLY_IS_ENTITY dolly_surface < 0
#define DOLLY_IS_PROTECTED dolly_surface > 1
#endif

const int DOLLY_KEPT = 0, DOLLY_GONE = 1, DOLLY_RIM = 2;

// How far ahead a pixel's picture starts, or DG_CUT_ROCK; and how far ahead its rim ends.
vec2 dolly_start_at(vec2 uv) {
	ivec2 size = textureSize(dolly_starts, 0);
	vec4 texel = texelFetch(dolly_starts, clamp(ivec2(uv * vec2(size)), ivec2(0), size - 1), 0);
	return vec2(texel.r < 0.0 ? DG_CUT_ROCK : texel.r + texel.b, texel.g);
}

int dolly_fate(vec3 vertex, mat4 camera, vec2 uv) {
	if (dolly_surface == 0) return DOLLY_KEPT;
	vec3 point = (camera * vec4(vertex, 1.0)).xyz;
	if (DOLLY_IS_ENTITY) {
		dg_shader_eye eye = dolly_eye();
		bool is_seen = dg_shader_sees_point(eye, dolly_eye_map, point);
		return is_seen && dg_shader_in_field(eye, point) > 0.0 ? DOLLY_KEPT : DOLLY_GONE;
	}
	if (!dolly_is_cut_for(camera)) return DOLLY_KEPT;
	vec2 start = dolly_start_at(uv);
	if (-vertex.z >= max(start.x, start.y)) return DOLLY_KEPT;
	if (DOLLY_IS_PROTECTED &&
			dg_shader_sees_object(dolly_eye(), dolly_eye_map, point, uint(dolly_surface)))
		return DOLLY_KEPT;
	return -vertex.z < start.x ? DOLLY_GONE : DOLLY_RIM;
}

// The edge of a hole in a wall, which reads as the wall's thickness.
vec3 dolly_rim(vec3 vertex, mat4 camera, bool is_srgb) {
	float band = abs(2.0 * fract(4.0 * (camera * vec4(vertex, 1.0)).y) - 1.0);
	return dolly_shown(dolly_cap_color() * (0.66 + 0.19 * band), is_srgb);
}

// Shadows come from the uncut level, and from every entity.
#define DOLLY_CUTAWAY_UNSHADED \
	int dolly_is = IN_SHADOW_PASS ? DOLLY_KEPT : dolly_fate(VERTEX, INV_VIEW_MATRIX, SCREEN_UV); \
	if (dolly_is == DOLLY_GONE) { discard; } \
	if (dolly_is == DOLLY_RIM) { ALBEDO = dolly_rim(VERTEX, INV_VIEW_MATRIX, OUTPUT_IS_SRGB); }

// No light falls on a rim, since it might be that of a sealed room.
#define DOLLY_CUTAWAY DOLLY_CUTAWAY_UNSHADED \
	if (dolly_is == DOLLY_RIM) { \
		EMISSION = ALBEDO; ALBEDO = vec3(0.0); METALLIC = 0.0; SPECULAR = 0.0; ROUGHNESS = 1.0; \
	}
