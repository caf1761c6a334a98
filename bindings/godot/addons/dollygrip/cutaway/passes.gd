@tool
extends RefCounted
## The images that the cut reads, and the cap. They are the server's own, with no nodes to be found.
##
## Godot draws a viewport before its parent, so each is the child of the one that reads it, and all
## are of the same frame as the picture.

const DEPTH := preload("depth.gdshaderinc")
const SEARCH := preload("search.gdshader")
const EDGES := preload("edges.gdshader")
const STARTS := preload("starts.gdshader")
const CAP := preload("cap.gdshader")

## Places in the floats of dg_shader_cut.
const HULL_RADIUS := 7
const EYE := 20
const FACE_SIZE := 28
const NEAR_CLIP := 29
const REACH := 43
const FRAMES := 47
const CAMERA := 48
## As DG_EYE_GUARD.
const EYE_GUARD := 2.0
## Texels of the image that frame.gdshaderinc reads.
const FRAME_TEXELS := 18
## Seconds. Caps keep up with a camera that moves while time stands still.
const LEAST_STEP := 1.0 / 240.0
## As DG_SEARCH_WIDTH and DG_SEARCH_HEIGHT.
const SEARCH_SIZE := Vector2i(512, 2)

## They outlive the node, so that a new scene or a change of camera compiles nothing again.
static var _shaders: Dictionary[String, Shader] = {}

## The scenarios of the level's proxies, and of the subject's.
var level := RenderingServer.scenario_create()
var subject := RenderingServer.scenario_create()

var _owned: Array[RID] = [level, subject]
var _frame := ImageTexture.create_from_image(
		Image.create_empty(FRAME_TEXELS, 1, false, Image.FORMAT_RGBAF))
## The game's own camera may have an environment, which would tone-map the depths.
var _subject_camera := _own(RenderingServer.camera_create())
var _eye_map: RID
## Its six faces, their cameras, and what lays them side by side.
var _faces: Array[RID] = []
var _face_cameras: Array[RID] = []
var _atlas := _own(RenderingServer.canvas_item_create())
var _face_size := 0
var _subject_image: RID
var _search: RID
var _edges: RID
var _starts: RID
var _search_material := ShaderMaterial.new()
var _edges_material := ShaderMaterial.new()
var _starts_material := ShaderMaterial.new()
var _cap_material := ShaderMaterial.new()
var _cap_mesh := ArrayMesh.new()
var _cap := _own(RenderingServer.instance_create())
var _size := Vector2i.ZERO
var _has_history := false
var _proxy_materials: Dictionary[Array, ShaderMaterial] = {}


func _init(camera: Camera3D) -> void:
	_starts = _add_flat(camera.get_viewport().get_viewport_rid(), _starts_material, STARTS)
	_edges = _add_flat(_starts, _edges_material, EDGES)
	_search = _add_flat(_edges, _search_material, SEARCH)
	for image: RID in [_edges, _search]:
		RenderingServer.viewport_set_size(image, SEARCH_SIZE.x, SEARCH_SIZE.y)
	_eye_map = _add_canvas(_search, _atlas)
	for face in 6:
		_face_cameras.append(_own(RenderingServer.camera_create()))
		_faces.append(_add_deep(_eye_map, level, _face_cameras[face]))
	_subject_image = _add_deep(_starts, subject, _subject_camera)
	bind(_search_material)
	bind(_starts_material)
	_bind_image(_search_material, &"last_edges", _edges)
	_bind_image(_edges_material, &"search_image", _search)
	_bind_image(_starts_material, &"edges_image", _edges)
	_bind_image(_starts_material, &"subject_image", _subject_image)

	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = PackedVector3Array(
			[Vector3(-1, -1, 0), Vector3(3, -1, 0), Vector3(-1, 3, 0)])
	_cap_mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	_cap_material.shader = CAP
	bind(_cap_material)
	_cap_mesh.surface_set_material(0, _cap_material)
	RenderingServer.instance_set_base(_cap, _cap_mesh.get_rid())
	RenderingServer.instance_set_scenario(_cap, camera.get_world_3d().scenario)
	RenderingServer.instance_set_ignore_culling(_cap, true)
	RenderingServer.instance_geometry_set_cast_shadows_setting(
			_cap, RenderingServer.SHADOW_CASTING_SETTING_OFF)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_owned.reverse()
		for rid in _owned:
			RenderingServer.free_rid(rid)


static func is_open(cut: PackedFloat32Array) -> bool:
	return cut[HULL_RADIUS] > 0.0


static func eye_of(cut: PackedFloat32Array) -> Vector3:
	return Vector3(cut[EYE], cut[EYE + 1], cut[EYE + 2])


## Gives a material the images of cutaway.gdshaderinc.
func bind(material: ShaderMaterial) -> void:
	material.set_shader_parameter(&"dolly_frame", _frame)
	_bind_image(material, &"dolly_eye_map", _eye_map)
	_bind_image(material, &"dolly_starts", _starts)


## Materials with the same features share a shader.
static func get_shader(code: String) -> Shader:
	if not _shaders.has(code):
		_shaders[code] = Shader.new()
		_shaders[code].code = code
	return _shaders[code]


## What draws the depth of a proxy of this material.
func get_proxy_material(source: Material, surface: int) -> ShaderMaterial:
	var values := _list_holes(source as BaseMaterial3D)
	var key := [surface, values]
	if not _proxy_materials.has(key):
		var made := ShaderMaterial.new()
		var code := "shader_type spatial;\nrender_mode unshaded, cull_disabled;\n"
		code += "#define HAS_HOLES\n" if values else ""
		made.shader = get_shader(code + '#include "%s"\n' % DEPTH.resource_path)
		made.set_shader_parameter(&"surface", surface)
		for uniform: StringName in values:
			made.set_shader_parameter(uniform, values[uniform])
		_proxy_materials[key] = made
	return _proxy_materials[key]


## Tells the shaders about this frame.
func describe(camera: Camera3D, cut: PackedFloat32Array, cap: Color, outline: Color) -> void:
	var placed := camera.get_camera_transform()
	var lens := camera.get_camera_projection()
	var rows := cut.slice(0, CAMERA)
	var step := maxf(camera.get_process_delta_time(), LEAST_STEP)
	rows[FRAMES] *= 60.0 * step if _has_history else 0.0
	rows += _row(placed.basis.x, 1.0 / lens.x.x) + _row(placed.basis.y, 1.0 / lens.y.y)
	rows += _row(placed.basis.z, float(lens.is_orthogonal()))
	rows += _row(placed.origin, float(is_open(cut)))
	var bytes := rows.to_byte_array() + PackedColorArray([cap, outline]).to_byte_array()
	_frame.update(Image.create_from_data(FRAME_TEXELS, 1, false, Image.FORMAT_RGBAF, bytes))
	RenderingServer.instance_set_layer_mask(_cap, camera.cull_mask if is_open(cut) else 0)
	_has_history = _has_history and is_open(cut)


## Draws the level that is within `reach` of the eye.
func draw_eye_map(cut: PackedFloat32Array, reach: float) -> void:
	var side := int(cut[FACE_SIZE])
	if side != _face_size:
		_lay_out_faces(side)
	var fov := rad_to_deg(2.0 * atan(side / (side - 2.0 * EYE_GUARD)))
	for face in 6:
		# As dg_eye_on_face has them, but for the mirroring of odd faces.
		var axis := face >> 1
		var ahead := Basis.IDENTITY[axis] * (-1.0 if face & 1 else 1.0)
		var down := Basis.IDENTITY[(axis + 2) % 3]
		var placed := Transform3D(down.cross(ahead), -down, -ahead, eye_of(cut))
		RenderingServer.camera_set_transform(_face_cameras[face], placed)
		RenderingServer.camera_set_perspective(_face_cameras[face], fov, cut[NEAR_CLIP], reach)
		_draw(_faces[face])
	_draw(_eye_map)


## Draws the search, its edges, the subject and the starts. A subject that is fading does not cover
## its pixels.
func draw_starts(camera: Camera3D, subject_covers: bool) -> void:
	RenderingServer.camera_set_cull_mask(_subject_camera, int(subject_covers))
	RenderingServer.camera_set_transform(_subject_camera, camera.get_camera_transform())
	if camera.projection == Camera3D.PROJECTION_ORTHOGONAL:
		RenderingServer.camera_set_orthogonal(_subject_camera, camera.size, camera.near, camera.far)
	else:
		RenderingServer.camera_set_perspective(_subject_camera, camera.fov, camera.near, camera.far)
	var view := camera.get_viewport()
	var pixels := view.get_visible_rect().size * view.get_stretch_transform().get_scale()
	var size := Vector2i(pixels.round() * view.scaling_3d_scale).maxi(2)
	if size != _size:
		_size = size
		RenderingServer.viewport_set_size(_starts, size.x, size.y)
		RenderingServer.viewport_set_size(_subject_image, size.x, size.y)
	_draw(_search)
	_draw(_edges)
	_draw(_subject_image)
	_draw(_starts)
	_has_history = true


## The uniforms of depth.gdshaderinc. What is blended is all holes.
static func _list_holes(from: BaseMaterial3D) -> Dictionary:
	if not from:
		return {}
	var is_blended := from.transparency == from.TRANSPARENCY_ALPHA and from.albedo_color.a < 1.0
	if is_blended or from.blend_mode != from.BLEND_MODE_MIX or from.billboard_mode:
		return {&"holes_threshold": 2.0}
	if from.transparency == from.TRANSPARENCY_DISABLED:
		return {}
	var is_tested := from.transparency == from.TRANSPARENCY_ALPHA_SCISSOR
	var threshold := from.alpha_scissor_threshold if is_tested else 0.99
	var scale := from.uv1_scale
	return {
		&"holes": from.albedo_texture,
		&"holes_placing": Vector4(scale.x, scale.y, from.uv1_offset.x, from.uv1_offset.y),
		&"holes_threshold": threshold / maxf(from.albedo_color.a, 1e-3),
	}


static func _row(first: Vector3, last: float) -> PackedFloat32Array:
	return PackedFloat32Array([first.x, first.y, first.z, last])


static func _bind_image(material: ShaderMaterial, uniform: StringName, viewport: RID) -> void:
	var image := RenderingServer.viewport_get_texture(viewport)
	RenderingServer.material_set_param(material.get_rid(), uniform, image)


static func _draw(viewport: RID) -> void:
	RenderingServer.viewport_set_update_mode(viewport, RenderingServer.VIEWPORT_UPDATE_ONCE)


func _own(rid: RID) -> RID:
	_owned.append(rid)
	return rid


func _lay_out_faces(side: int) -> void:
	_face_size = side
	RenderingServer.viewport_set_size(_eye_map, 3 * side, 2 * side)
	RenderingServer.canvas_item_clear(_atlas)
	RenderingServer.canvas_item_set_default_texture_filter(
			_atlas, RenderingServer.CANVAS_ITEM_TEXTURE_FILTER_NEAREST)
	for face in 6:
		RenderingServer.viewport_set_size(_faces[face], side, side)
		var corner := Vector2(face % 3, int(face >= 3)) * side
		var place := Rect2(corner, Vector2(-side if face & 1 else side, side))
		var image := RenderingServer.viewport_get_texture(_faces[face])
		RenderingServer.canvas_item_add_texture_rect(_atlas, place, image)


func _add_viewport(parent: RID) -> RID:
	var viewport := _own(RenderingServer.viewport_create())
	RenderingServer.viewport_set_parent_viewport(viewport, parent)
	RenderingServer.viewport_set_size(viewport, 2, 2)
	RenderingServer.viewport_set_transparent_background(viewport, true)
	RenderingServer.viewport_set_update_mode(viewport, RenderingServer.VIEWPORT_UPDATE_DISABLED)
	RenderingServer.viewport_set_active(viewport, true)
	return viewport


## An image of bytes, drawn by a camera.
func _add_deep(parent: RID, scenario: RID, camera: RID) -> RID:
	var viewport := _add_viewport(parent)
	RenderingServer.viewport_set_scenario(viewport, scenario)
	RenderingServer.viewport_attach_camera(viewport, camera)
	RenderingServer.viewport_set_disable_2d(viewport, true)
	return viewport


func _add_canvas(parent: RID, item: RID) -> RID:
	var canvas := _own(RenderingServer.canvas_create())
	RenderingServer.canvas_item_set_parent(item, canvas)
	var viewport := _add_viewport(parent)
	RenderingServer.viewport_set_disable_3d(viewport, true)
	RenderingServer.viewport_attach_canvas(viewport, canvas)
	return viewport


## An image of half floats, covered by a shader.
func _add_flat(parent: RID, material: ShaderMaterial, shader: Shader) -> RID:
	material.shader = shader
	var cover := _own(RenderingServer.canvas_item_create())
	RenderingServer.canvas_item_set_material(cover, material.get_rid())
	RenderingServer.canvas_item_add_rect(cover, Rect2(0, 0, 16384, 16384), Color.WHITE)
	var viewport := _add_canvas(parent, cover)
	RenderingServer.viewport_set_use_hdr_2d(viewport, true)
	return viewport
