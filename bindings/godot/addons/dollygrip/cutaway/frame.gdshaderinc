// What DollyCutaway tells every shader about a frame. It is an image, which passes.gd writes once
// for all materials; global uniforms would need entries in the project's settings.

#include "method.gdshaderinc"

uniform highp sampler2D dolly_frame : hint_default_black, filter_nearest;
uniform highp sampler2D dolly_eye_map : hint_default_black, filter_nearest;

vec4 dolly_row(int row) { return texelFetch(dolly_frame, ivec2(row, 0), 0); }

dg_shader_eye dolly_eye() {
	vec4 a = dolly_row(5), b = dolly_row(6), c = dolly_row(7);
	return dg_shader_eye(a.xyz, a.w, b.xyz, b.w, c.x, c.y, c.z, c.w);
}

dg_shader_cut dolly_cut() {
	vec4 a = dolly_row(0), b = dolly_row(1), c = dolly_row(2), d = dolly_row(3);
	vec4 low = dolly_row(8), high = dolly_row(9), rest = dolly_row(10);
	dg_shader_aperture aperture = dg_shader_aperture(a.xyz, a.w, b.xyz, b.w, c.xyz, c.w, d.xyz, d.w,
			dolly_row(4).x, 0.0, 0.0, 0.0);
	// The camera is the one that draws, wherever the game has put it.
	mat4 camera = mat4(dolly_row(12), dolly_row(13), dolly_row(14), dolly_row(15));
	return dg_shader_cut(aperture, dolly_eye(), low.xyz, low.w, high.xyz, high.w, rest.x, rest.y,
			rest.z, rest.w, dolly_row(11).x, dolly_row(11).y, camera[2].w, dolly_row(11).w, camera);
}

// The ray through a point of the picture. `way` goes 1 m ahead, so it is longer than 1.
void dolly_ray(vec2 uv, out vec3 origin, out vec3 way) {
	vec4 right = dolly_row(12), up = dolly_row(13), back = dolly_row(14);
	vec3 across = (2.0 * uv.x - 1.0) * right.w * right.xyz + (1.0 - 2.0 * uv.y) * up.w * up.xyz;
	// back.w is 1 for an orthogonal camera.
	origin = dolly_row(15).xyz + across * back.w;
	way = across * (1.0 - back.w) - back.xyz;
}

// False while the aperture is shut, and for any other camera, such as a mirror's or a minimap's.
bool dolly_is_cut_for(mat4 camera) {
	vec4 place = dolly_row(15);
	return place.w > 0.0 && distance(camera[3].xyz, place.xyz) < 1e-3 + 1e-5 * length(place.xyz) &&
			dot(camera[2].xyz, dolly_row(14).xyz) > 0.999;
}

// ALBEDO is sRGB in the Compatibility renderer, and linear in the others.
vec3 dolly_shown(vec3 color, bool is_srgb) { return is_srgb ? color : pow(color, vec3(2.2)); }

vec3 dolly_cap_color() { return dolly_row(16).rgb; }

vec3 dolly_outline_color() { return dolly_row(17).rgb; }
