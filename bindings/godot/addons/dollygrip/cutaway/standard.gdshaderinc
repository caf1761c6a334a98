// BaseMaterial3D with the cut, since Godot gives no script that material's own code. twin.gd
// defines the features, and fills each uniform from the property of the same name.

#include "cutaway.gdshaderinc"

uniform vec4 albedo_color : source_color;
uniform sampler2D albedo_texture : source_color, hint_default_white, SAMPLING;
uniform float metallic_specular;
uniform vec3 uv1_scale;
uniform vec3 uv1_offset;
#ifdef HAS_ORM
uniform sampler2D orm_texture : hint_default_white, SAMPLING;
#else
uniform float metallic;
uniform float roughness;
#endif
#ifdef HAS_METALLIC_TEXTURE
uniform sampler2D metallic_texture : SAMPLING;
uniform int metallic_texture_channel;
#endif
#ifdef HAS_ROUGHNESS_TEXTURE
uniform sampler2D roughness_texture : SAMPLING;
uniform int roughness_texture_channel;
#endif
#if defined(HAS_AO_ON_UV2) || defined(HAS_EMISSION_ON_UV2)
uniform vec3 uv2_scale;
uniform vec3 uv2_offset;
#endif
#ifdef HAS_EMISSION_ENABLED
uniform vec4 emission : source_color;
uniform float emission_energy_multiplier;
uniform int emission_operator;
uniform sampler2D emission_texture : source_color, hint_default_black, SAMPLING;
#endif
#ifdef HAS_NORMAL_ENABLED
uniform float normal_scale;
uniform sampler2D normal_texture : hint_normal, SAMPLING;
#endif
#ifdef HAS_AO_ENABLED
uniform float ao_light_affect;
uniform int ao_texture_channel;
uniform sampler2D ao_texture : hint_default_white, SAMPLING;
#endif
#ifdef HAS_RIM_ENABLED
uniform float rim;
uniform float rim_tint;
uniform sampler2D rim_texture : hint_default_white, SAMPLING;
#endif
#ifdef HAS_CLEARCOAT_ENABLED
uniform float clearcoat;
uniform float clearcoat_roughness;
uniform sampler2D clearcoat_texture : hint_default_white, SAMPLING;
#endif
#ifdef HAS_BACKLIGHT_ENABLED
uniform vec4 backlight : source_color;
uniform sampler2D backlight_texture : hint_default_black, SAMPLING;
#endif
#ifdef HAS_SCISSOR
uniform float alpha_scissor_threshold;
#endif
#ifdef HAS_HASH
uniform float alpha_hash_scale;
#endif
#ifdef HAS_GROW
uniform float grow_amount;
#endif
#ifdef HAS_BILLBOARD_MODE
uniform int billboard_mode;
uniform bool billboard_keep_scale;
uniform int particles_anim_h_frames;
uniform int particles_anim_v_frames;
uniform bool particles_anim_loop;
#endif

#ifdef HAS_UV1_TRIPLANAR
uniform float uv1_triplanar_sharpness;
varying vec3 planar_at;
varying vec3 planar_shares;
#define READ(image) (texture(image, planar_at.xy) * planar_shares.z + \
	texture(image, planar_at.xz) * planar_shares.y + \
	texture(image, planar_at.zy * vec2(-1.0, 1.0)) * planar_shares.x)
#else
#define READ(image) texture(image, UV)
#endif

float channel_of(vec4 texel, int channel) {
	return channel < 4 ? texel[channel] : (texel.r + texel.g + texel.b) / 3.0;
}

void vertex() {
#ifdef HAS_VERTEX_COLOR_IS_SRGB
	if (!OUTPUT_IS_SRGB) {
		vec3 curved = pow((COLOR.rgb + 0.055) / 1.055, vec3(2.4));
		COLOR.rgb = mix(COLOR.rgb / 12.92, curved, step(0.04045, COLOR.rgb));
	}
#endif
	UV = UV * uv1_scale.xy + uv1_offset.xy;
#if defined(HAS_AO_ON_UV2) || defined(HAS_EMISSION_ON_UV2)
	UV2 = UV2 * uv2_scale.xy + uv2_offset.xy;
#endif
#ifdef HAS_BILLBOARD_MODE
	mat3 facing = mat3(MAIN_CAM_INV_VIEW_MATRIX);
	if (billboard_mode == 2) {
		vec3 right = normalize(cross(vec3(0.0, 1.0, 0.0), facing[2]));
		facing = mat3(right, vec3(0.0, 1.0, 0.0), cross(right, vec3(0.0, 1.0, 0.0)));
	} else if (billboard_mode == 3) {
		vec2 turn = vec2(cos(INSTANCE_CUSTOM.x), -sin(INSTANCE_CUSTOM.x));
		facing *= mat3(vec3(turn, 0.0), vec3(-turn.y, turn.x, 0.0), vec3(0.0, 0.0, 1.0));
		vec2 grid = vec2(ivec2(particles_anim_h_frames, particles_anim_v_frames));
		float count = grid.x * grid.y, cell = floor(INSTANCE_CUSTOM.z * count);
		cell = particles_anim_loop ? mod(cell, count) : clamp(cell, 0.0, count - 1.0);
		UV = (UV + vec2(mod(cell, grid.x), floor((cell + 0.5) / grid.x))) / grid;
	}
	MODELVIEW_NORMAL_MATRIX = mat3(VIEW_MATRIX) * facing;
	for (int i = 0; i < 3 && billboard_keep_scale; i++) facing[i] *= length(MODEL_MATRIX[i].xyz);
	MODELVIEW_MATRIX = VIEW_MATRIX * mat4(vec4(facing[0], 0.0), vec4(facing[1], 0.0),
			vec4(facing[2], 0.0), MODEL_MATRIX[3]);
#endif
#ifdef HAS_UV1_TRIPLANAR
#ifdef HAS_UV1_WORLD_TRIPLANAR
	vec3 lean = abs(MODEL_NORMAL_MATRIX * NORMAL);
	mat3 to_model = inverse(MODEL_NORMAL_MATRIX);
	planar_at = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
#else
	vec3 lean = abs(NORMAL);
	mat3 to_model = mat3(1.0);
	planar_at = VERTEX;
#endif
	TANGENT = to_model * normalize(vec3(lean.y + lean.z, 0.0, -lean.x));
	BINORMAL = to_model * normalize(vec3(0.0, lean.x + lean.z, -lean.y));
	planar_at = (planar_at * uv1_scale + uv1_offset) * vec3(1.0, -1.0, 1.0);
	planar_shares = pow(lean, vec3(uv1_triplanar_sharpness));
	planar_shares /= planar_shares.x + planar_shares.y + planar_shares.z;
#endif
#ifdef HAS_GROW
	VERTEX += NORMAL * grow_amount;
#endif
}

void fragment() {
	vec4 paint = albedo_color * READ(albedo_texture);
#ifdef HAS_VERTEX_COLOR_USE_AS_ALBEDO
	paint *= COLOR;
#endif
	ALBEDO = paint.rgb;
	SPECULAR = metallic_specular;
#ifdef HAS_ORM
	vec4 orm = READ(orm_texture);
	ROUGHNESS = orm.g;
	METALLIC = orm.b;
#else
	ROUGHNESS = roughness;
	METALLIC = metallic;
#ifdef HAS_METALLIC_TEXTURE
	METALLIC *= channel_of(READ(metallic_texture), metallic_texture_channel);
#endif
#ifdef HAS_ROUGHNESS_TEXTURE
	ROUGHNESS *= channel_of(READ(roughness_texture), roughness_texture_channel);
#endif
#endif
#ifdef HAS_EMISSION_ENABLED
#ifdef HAS_EMISSION_ON_UV2
	vec3 glow = texture(emission_texture, UV2).rgb;
#else
	vec3 glow = READ(emission_texture).rgb;
#endif
	EMISSION = emission_operator == 0 ? emission.rgb + glow : emission.rgb * glow;
	EMISSION *= emission_energy_multiplier;
#endif
#ifdef HAS_NORMAL_ENABLED
	NORMAL_MAP = READ(normal_texture).rgb;
	NORMAL_MAP_DEPTH = normal_scale;
#endif
#ifdef HAS_AO_ENABLED
#if defined(HAS_ORM)
	AO = orm.r;
#elif defined(HAS_AO_ON_UV2)
	AO = channel_of(texture(ao_texture, UV2), ao_texture_channel);
#else
	AO = channel_of(READ(ao_texture), ao_texture_channel);
#endif
	AO_LIGHT_AFFECT = ao_light_affect;
#endif
#ifdef HAS_ALPHA
	ALPHA *= paint.a;
#endif
#ifdef HAS_SCISSOR
	ALPHA_SCISSOR_THRESHOLD = alpha_scissor_threshold;
#endif
#ifdef HAS_HASH
	ALPHA_HASH_SCALE = alpha_hash_scale;
#endif
#ifdef HAS_INSIDE
	// Where the eye sees only part of an entity, its inside shows, and is left plain.
	if (!FRONT_FACING) ALBEDO *= 0.25;
#endif
#ifdef HAS_NO_SHADING
	DOLLY_CUTAWAY_UNSHADED
#else
	DOLLY_CUTAWAY
#endif
#ifdef HAS_RIM_ENABLED
	vec2 rims = READ(rim_texture).xy * vec2(rim, rim_tint);
	RIM = dolly_is == DOLLY_RIM ? 0.0 : rims.x;
	RIM_TINT = rims.y;
#endif
#ifdef HAS_CLEARCOAT_ENABLED
	vec2 coat = READ(clearcoat_texture).xy * vec2(clearcoat, clearcoat_roughness);
	CLEARCOAT = dolly_is == DOLLY_RIM ? 0.0 : coat.x;
	CLEARCOAT_ROUGHNESS = coat.y;
#endif
#ifdef HAS_BACKLIGHT_ENABLED
	BACKLIGHT = backlight.rgb + READ(backlight_texture).rgb;
#endif
}
