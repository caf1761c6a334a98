@tool
extends RefCounted
## What is drawn in a material's place: the same look, with the cut. The material is not changed.

const Passes := preload("passes.gd")
const Splice := preload("splice.gd")
const Twin := preload("twin.gd")
const STANDARD := preload("standard.gdshaderinc")

## Values of the shaders' `dolly_surface`. Protected objects follow on from LEVEL.
const ENTITY := -1
const LEVEL := 1

## The properties that standard.gdshaderinc asks about, as HAS_ and the name in capitals.
const FEATURES: Array[StringName] = [
	&"metallic_texture", &"roughness_texture", &"emission_enabled", &"emission_on_uv2",
	&"normal_enabled", &"ao_enabled", &"ao_on_uv2", &"rim_enabled", &"clearcoat_enabled",
	&"backlight_enabled", &"grow", &"billboard_mode", &"uv1_triplanar", &"uv1_world_triplanar",
	&"vertex_color_is_srgb", &"vertex_color_use_as_albedo",
]
## Those that it does not draw.
const LACKING: Array[StringName] = [
	&"heightmap_enabled", &"detail_enabled", &"refraction_enabled", &"anisotropy_enabled",
	&"subsurf_scatter_enabled", &"bent_normal_enabled", &"proximity_fade_enabled",
	&"distance_fade_mode", &"fixed_size", &"use_point_size", &"use_particle_trails",
	&"albedo_texture_msdf", &"stencil_mode", &"use_z_clip_scale", &"use_fov_override",
	&"alpha_antialiasing_mode", &"depth_test", &"uv2_triplanar",
]
## The render mode for each value of a property.
const MODES: Dictionary[StringName, Array] = {
	&"blend_mode": ["blend_mix", "blend_add", "blend_sub", "blend_mul", "blend_premul_alpha"],
	&"depth_draw_mode": ["depth_draw_opaque", "depth_draw_always", "depth_draw_never"],
	&"diffuse_mode": ["diffuse_burley", "diffuse_lambert", "diffuse_lambert_wrap", "diffuse_toon"],
	&"specular_mode": ["specular_schlick_ggx", "specular_toon", "specular_disabled"],
	&"shading_mode": ["unshaded", "", "vertex_lighting"],
	&"transparency": ["", "", "", "", "depth_prepass_alpha"],
	&"no_depth_test": ["", "depth_test_disabled"],
	&"disable_receive_shadows": ["", "shadows_disabled"],
	&"disable_ambient_light": ["", "ambient_light_disabled"],
	&"disable_specular_occlusion": ["", "specular_occlusion_disabled"],
	&"disable_fog": ["", "fog_disabled"],
	&"shadow_to_opacity": ["", "shadow_to_opacity"],
}
const CULLING: Array[String] = ["cull_back", "cull_front", "cull_disabled"]
const FILTERS: Array[String] = [
	"nearest", "linear", "nearest_mipmap", "linear_mipmap", "nearest_mipmap_anisotropic",
	"linear_mipmap_anisotropic",
]

var material := ShaderMaterial.new()

var _source: Material
var _surface: int
var _passes: Passes
var _next: Twin
var _spliced_code := ""
var _names: Array[StringName] = []
var _values := []


func _init(source: Material, surface: int, passes: Passes) -> void:
	_source = source
	_surface = surface
	_passes = passes
	audit()


## Why a material is not cut or not drawn in full, or nothing.
static func get_lack(source: Material) -> String:
	var custom := source as ShaderMaterial
	if custom and custom.shader and not Splice.has_cut(Splice.with_cut(custom.shader)):
		return "is not cut until its fragment() ends with DOLLY_CUTAWAY, from cutaway.gdshaderinc"
	for feature in LACKING:
		if source is BaseMaterial3D and source.get(feature):
			return "is drawn without %s; convert it to a shader to keep that" % feature
	return ""


## Takes up the material's features, which costs more than its values.
func audit() -> void:
	var custom := _source as ShaderMaterial
	var shader := _splice(custom.shader) if custom else Passes.get_shader(_write_code(_source))
	if shader != material.shader:
		material.shader = shader
		_names.clear()
		for uniform: Dictionary in shader.get_shader_uniform_list() if shader else []:
			if not str(uniform["name"]).begins_with("dolly_"):
				_names.append(uniform["name"])
		_values.clear()
		_values.resize(_names.size())
		_passes.bind(material)
		material.set_shader_parameter(&"dolly_surface", _surface)
	material.render_priority = _source.render_priority
	if _source.next_pass != (_next._source if _next else null):
		_next = Twin.new(_source.next_pass, _surface, _passes) if _source.next_pass else null
		material.next_pass = _next.material if _next else null
	elif _next:
		_next.audit()
	follow()


## Takes up the material's values.
func follow() -> void:
	var custom := _source as ShaderMaterial
	for i in _names.size():
		var key := _names[i]
		var value: Variant = custom.get_shader_parameter(key) if custom else _source.get(key)
		if typeof(value) != typeof(_values[i]) or value != _values[i] or value is Array:
			_values[i] = value
			material.set_shader_parameter(key, value)
	if _next:
		_next.follow()


func _splice(own: Shader) -> Shader:
	if own and own.code == _spliced_code:
		return material.shader
	_spliced_code = own.code if own else ""
	return Splice.with_cut(own) if own else null


func _write_code(from: BaseMaterial3D) -> String:
	var is_opaque := from.transparency == from.TRANSPARENCY_DISABLED
	var has_inside := _surface == ENTITY and is_opaque and from.cull_mode == from.CULL_BACK
	var modes := PackedStringArray([CULLING[from.CULL_DISABLED if has_inside else from.cull_mode]])
	for property in MODES:
		var mode: String = MODES[property][int(from.get(property))]
		if mode:
			modes.append(mode)
	var features := {
		&"orm": from is ORMMaterial3D,
		&"alpha": not is_opaque or from.shadow_to_opacity,
		&"scissor": from.transparency == from.TRANSPARENCY_ALPHA_SCISSOR,
		&"hash": from.transparency == from.TRANSPARENCY_ALPHA_HASH,
		&"no_shading": from.shading_mode == from.SHADING_MODE_UNSHADED,
		&"inside": has_inside,
	}
	for feature in FEATURES:
		features[feature] = from.get(feature)
	var code := "shader_type spatial;\nrender_mode %s;\n" % ", ".join(modes)
	for feature: StringName in features:
		if features[feature]:
			code += "#define HAS_%s\n" % feature.to_upper()
	code += "#define DOLLY_IS_ENTITY %s\n" % (_surface == ENTITY)
	code += "#define DOLLY_IS_PROTECTED %s\n" % (_surface > LEVEL)
	var repeat := "enable" if from.texture_repeat else "disable"
	code += "#define SAMPLING filter_%s, repeat_%s\n" % [FILTERS[from.texture_filter], repeat]
	return code + '#include "%s"\n' % STANDARD.resource_path
