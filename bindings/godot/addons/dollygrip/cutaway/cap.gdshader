// Closes the rock where a ray finds no air: one triangle over the view, just behind the subject.
shader_type spatial;
render_mode unshaded, cull_disabled, fog_disabled;

#include "cutaway.gdshaderinc"

void vertex() {
	dg_shader_aperture aperture = dolly_cut().aperture;
	float ahead = aperture.hull_radius - (VIEW_MATRIX * vec4(aperture.hull, 1.0)).z;
	vec4 clip = PROJECTION_MATRIX * vec4(0.0, 0.0, -ahead, 1.0);
	POSITION = vec4(VERTEX.xy, clamp(clip.z / clip.w, CLIP_SPACE_FAR + 1e-5, 1.0), 1.0);
}

bool is_cap(vec2 uv) { return dolly_start_at(uv).x == DG_CUT_ROCK; }

void fragment() {
	if (!dolly_is_cut_for(INV_VIEW_MATRIX)) discard;
	vec3 origin, way;
	dolly_ray(SCREEN_UV, origin, way);
	way = normalize(way);
	if (!is_cap(SCREEN_UV)) discard;

	// Beds of rock that stay with the world, lit from the camera since no light reaches them.
	dg_shader_aperture aperture = dolly_cut().aperture;
	vec3 point = origin + way * dg_shader_cut_exit(aperture, origin, way);
	vec3 normal = dg_shader_cut_normal(aperture, point);
	float bed = 5.0 * point.y + 0.5 * sin(0.9 * point.x + 1.3 * sin(0.7 * point.z));
	float tone = fract(0.618 * floor(bed));
	float joint = smoothstep(0.0, 0.06, abs(fract(bed + 0.5) - 0.5));
	float light = 0.62 + 0.22 * max(-dot(normal, way), 0.0) + 0.08 * normal.y;
	vec3 color = dolly_cap_color() * light * (0.72 + 0.18 * tone + 0.14 * joint);

	// The outline is what makes the opening read as a cut, and not as a hole in the level.
	vec2 width = max(VIEWPORT_SIZE.y / 240.0, 1.0) / VIEWPORT_SIZE;
	int open = 0;
	for (int i = 0; i < 4; i++)
		open += int(!is_cap(SCREEN_UV + width * vec2(ivec2((i & 1) * 2 - 1, (i & 2) - 1))));
	// A speck with no rock round it would sparkle.
	if (open > 0 && open < 4) color = dolly_outline_color();
	ALBEDO = dolly_shown(color, OUTPUT_IS_SRGB);
}
