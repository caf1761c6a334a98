@tool
extends RefCounted
## One drawn node: the twins that it wears, and its proxies in the eye map or the subject's image.
##
## Twins are put on in the rendering server, so the node and its resources read as they did.

const Passes := preload("passes.gd")
const Twin := preload("twin.gd")

enum Role { ALONE, SUBJECT, ENTITY, LEVEL }

## A GridMap does not say when a cell changes, and listing its cells is dear.
const GRID_AUDIT_FRAMES := 30
## For each value of a sprite's `alpha_cut`.
const SPRITE_TRANSPARENCY: Array[int] = [
	BaseMaterial3D.TRANSPARENCY_ALPHA, BaseMaterial3D.TRANSPARENCY_ALPHA_SCISSOR,
	BaseMaterial3D.TRANSPARENCY_ALPHA_DEPTH_PRE_PASS, BaseMaterial3D.TRANSPARENCY_ALPHA_HASH,
]
## What a sprite and a material call by the same name.
const SPRITE_PROPERTIES: Array[StringName] = [
	&"texture_filter", &"no_depth_test", &"alpha_scissor_threshold", &"alpha_hash_scale",
	&"render_priority",
]

var node: Node3D
var role := Role.ALONE
## As the shaders' `dolly_surface`.
var surface := 0
var twins: Array[Twin] = []
## Of a Label3D, which cannot wear a twin: whether the character had a line to it at the last tick.
var is_in_sight := false

var _passes: Passes
var _get_twin: Callable
var _signature := []
var _meshes: Array[Mesh] = []
var _proxies: Array[RID] = []
var _offsets: Array[Transform3D] = []
var _has_overrides := false
## A sprite's own material is out of a script's reach, so this one is made to match it.
var _sprite_material: StandardMaterial3D
var _grid_bounds := AABB()
var _grid_hash := 0
var _next_grid_audit := 0
var _placed := Transform3D()


func _init(drawn: Node3D, passes: Passes, get_twin: Callable) -> void:
	node = drawn
	_passes = passes
	_get_twin = get_twin


static func can_be(drawn: Node) -> bool:
	return drawn is GeometryInstance3D or drawn is GridMap


static func list_meshes(drawn: Node3D) -> Array[Mesh]:
	var found := []
	if drawn is MeshInstance3D or drawn is CPUParticles3D:
		found = [drawn.get(&"mesh")]
	elif drawn is CSGShape3D:
		found = (drawn as CSGShape3D).get_meshes().slice(1)
	elif drawn is MultiMeshInstance3D and (drawn as MultiMeshInstance3D).multimesh:
		found = [(drawn as MultiMeshInstance3D).multimesh.mesh]
	elif drawn is GPUParticles3D:
		var emitter := drawn as GPUParticles3D
		found = range(emitter.draw_passes).map(emitter.get_draw_pass_mesh)
	elif drawn is GridMap and (drawn as GridMap).mesh_library:
		var library := (drawn as GridMap).mesh_library
		found = Array(library.get_item_list()).map(library.get_item_mesh)
	var meshes: Array[Mesh] = []
	for mesh: Mesh in found:
		if mesh:
			meshes.append(mesh)
	return meshes


## The material that a surface is drawn with, or null for Godot's own.
static func material_of(drawn: Node3D, mesh: Mesh, index: int) -> Material:
	if drawn is MeshInstance3D:
		return (drawn as MeshInstance3D).get_active_material(index)
	var over: Material = drawn.get(&"material_override")
	return over if over else mesh.surface_get_material(index)


## How far the nearest and the furthest of it may be from a point.
func get_span(from: Vector3) -> Vector2:
	var drawn := node as GeometryInstance3D
	var box := node.global_transform * (drawn.get_aabb() if drawn else _grid_bounds)
	var nearest := from.distance_to(from.clamp(box.position, box.end))
	return Vector2(nearest, nearest + box.size.length())


## Also looks for what is dear to find, and puts back twins that the node has taken off.
func audit(camera_layers: int) -> void:
	var grid := node as GridMap
	if grid and Engine.get_process_frames() >= _next_grid_audit:
		_next_grid_audit = Engine.get_process_frames() + GRID_AUDIT_FRAMES
		_grid_hash = grid.get_meshes().hash()
	follow(camera_layers)
	_dress(true)


## Keeps up with the node's meshes, materials and place.
func follow(camera_layers: int) -> void:
	if node is SpriteBase3D:
		_match_sprite(node)
	var meshes := list_meshes(node)
	var signature := [role, surface, _is_solid(camera_layers), meshes]
	signature += [node.get(&"material_override"), node.get(&"material_overlay")]
	signature += [node.get(&"multimesh"), _grid_hash]
	for mesh in meshes:
		for i in mesh.get_surface_count():
			signature.append(material_of(node, mesh, i))
	if signature != _signature:
		clear()
		_signature = signature
		_meshes = meshes
		_dress(true)
		if _is_solid(camera_layers):
			_add_proxies()
	elif _has_overrides:
		# Setting an override again, even to the same material, takes its twin off.
		_dress(true)
	move()


## Keeps up with its place alone.
func move() -> void:
	if _proxies:
		_move_proxies()


## Shows a Label3D whole or not at all.
func gate(is_shown: bool) -> void:
	var label := node as Label3D
	if label:
		RenderingServer.instance_set_layer_mask(label.get_instance(), label.layers * int(is_shown))


## Leaves the node as it was.
func clear() -> void:
	gate(true)
	if twins:
		_dress(false)
	for proxy in _proxies:
		RenderingServer.free_rid(proxy)
	_proxies.clear()
	_signature = []


func _match_sprite(sprite: SpriteBase3D) -> void:
	if not _sprite_material:
		_sprite_material = StandardMaterial3D.new()
		_sprite_material.vertex_color_use_as_albedo = true
		_sprite_material.vertex_color_is_srgb = true
		_sprite_material.texture_repeat = false
	var texture: Texture2D = sprite.get(&"texture")
	var moving := sprite as AnimatedSprite3D
	var frames := moving.sprite_frames if moving else null
	if frames and frames.has_animation(moving.animation):
		texture = frames.get_frame_texture(moving.animation, moving.frame)
	var values := {
		&"albedo_texture": (texture as AtlasTexture).atlas if texture is AtlasTexture else texture,
		&"transparency": SPRITE_TRANSPARENCY[sprite.alpha_cut] if sprite.transparent else 0,
		&"shading_mode": int(sprite.shaded),
		&"cull_mode": BaseMaterial3D.CULL_DISABLED if sprite.double_sided else 0,
		&"billboard_mode": sprite.billboard,
		&"billboard_keep_scale": true,
	}
	for property in SPRITE_PROPERTIES:
		values[property] = sprite.get(property)
	for property: StringName in values:
		if _sprite_material.get(property) != values[property]:
			_sprite_material.set(property, values[property])


func _is_solid(camera_layers: int) -> bool:
	if role != Role.LEVEL and role != Role.SUBJECT or not node.is_visible_in_tree():
		return false
	var drawn := node as GeometryInstance3D
	if not drawn:
		return true
	if drawn is CPUParticles3D or drawn is GPUParticles3D or drawn.transparency > 0.0:
		return false
	var is_shadow := drawn.cast_shadow == drawn.SHADOW_CASTING_SETTING_SHADOWS_ONLY
	# A stand-in for the distance would block what the near mesh leaves open.
	return drawn.layers & camera_layers and not is_shadow and drawn.visibility_range_begin == 0.0


func _dress(is_on: bool) -> void:
	if is_on and role != Role.LEVEL and role != Role.ENTITY:
		return
	var worn: Array[Twin] = []
	_has_overrides = false
	var pick := func(own: Material, source: Material) -> RID:
		if not is_on:
			return own.get_rid() if own else RID()
		_has_overrides = _has_overrides or own != null
		worn.append(_get_twin.call(source, surface))
		return worn[-1].material.get_rid()
	var drawn := node as GeometryInstance3D
	var instance := drawn.get_instance() if drawn else RID()
	if drawn and drawn.material_overlay:
		var overlay: RID = pick.call(drawn.material_overlay, drawn.material_overlay)
		RenderingServer.instance_geometry_set_material_overlay(instance, overlay)
	var is_plain := _meshes.size() == 1 and _meshes[0].get_surface_count() == 1
	var has_surfaces := node is MeshInstance3D or node is CSGShape3D
	if _sprite_material:
		var source := drawn.material_override if drawn.material_override else _sprite_material
		var over: RID = pick.call(drawn.material_override, source)
		RenderingServer.instance_geometry_set_material_override(instance, over)
	elif drawn and _meshes and (drawn.material_override or (is_plain and not has_surfaces)):
		var source := material_of(node, _meshes[0], 0) if is_plain else drawn.material_override
		var over: RID = pick.call(drawn.material_override, source)
		RenderingServer.instance_geometry_set_material_override(instance, over)
	elif has_surfaces:
		for mesh in list_meshes(node):
			for i in mesh.get_surface_count():
				var own: Material = node.get("surface_material_override/%d" % i)
				var over: RID = pick.call(own, material_of(node, mesh, i))
				RenderingServer.instance_set_surface_override_material(instance, i, over)
	else:
		# These have no override for each surface, so the mesh itself wears the twins.
		for mesh in _meshes:
			for i in mesh.get_surface_count():
				var own := mesh.surface_get_material(i)
				RenderingServer.mesh_surface_set_material(mesh.get_rid(), i, pick.call(own, own))
	twins = worn


func _add_proxies() -> void:
	# Transforms and meshes, in turn.
	var cells := []
	if node is GridMap:
		cells = (node as GridMap).get_meshes()
	elif _meshes:
		cells = [Transform3D.IDENTITY, _meshes[0]]
	_offsets.clear()
	for i in range(0, cells.size(), 2):
		_offsets.append(cells[i])
	_placed = Transform3D(Basis.from_scale(Vector3.ZERO), Vector3.INF)
	var scenario := _passes.subject if role == Role.SUBJECT else _passes.level
	var many: MultiMesh = node.get(&"multimesh")
	for cell in _offsets.size():
		var mesh: Mesh = cells[2 * cell + 1]
		var box := _offsets[cell] * mesh.get_aabb()
		_grid_bounds = _grid_bounds.merge(box) if cell else box
		var base := many.get_rid() if many else mesh.get_rid()
		var proxy := RenderingServer.instance_create2(base, scenario)
		_proxies.append(proxy)
		# A simpler mesh may have gaps.
		RenderingServer.instance_geometry_set_lod_bias(proxy, 1e6)
		for i in mesh.get_surface_count():
			var material := _passes.get_proxy_material(material_of(node, mesh, i), surface)
			if many:
				RenderingServer.instance_geometry_set_material_override(proxy, material.get_rid())
				break
			RenderingServer.instance_set_surface_override_material(proxy, i, material.get_rid())


func _move_proxies() -> void:
	var placed := node.get_global_transform_interpolated()
	if placed != _placed:
		_placed = placed
		for i in _proxies.size():
			RenderingServer.instance_set_transform(_proxies[i], placed * _offsets[i])
	var drawn := node as MeshInstance3D
	if not drawn:
		return
	if drawn.get_skin_reference():
		var skeleton := drawn.get_skin_reference().get_skeleton()
		RenderingServer.instance_attach_skeleton(_proxies[0], skeleton)
	for i in drawn.get_blend_shape_count():
		var weight := drawn.get_blend_shape_value(i)
		RenderingServer.instance_set_blend_shape_weight(_proxies[0], i, weight)
