@tool
extends RefCounted
## The first frame that a shot or a camera would give, solved without touching the scene.

const Colliders := preload("../runtime/colliders.gd")
const Operator := preload("../runtime/operator.gd")
const Shot := preload("../runtime/shot.gd")

## Why there is no picture, or "".
var problem := ""
var shot: Shot
## The game's viewport, or the camera's part of a split screen.
var size := Vector2.ONE
## In 3D.
var eye := Transform3D.IDENTITY
var pivot := Vector3.ZERO
## As [method DollyDirector.get_lens] gives it.
var lens := Vector3.ONE
var is_orthographic := false
## In 2D: from the viewport's pixels to the world's.
var view := Transform2D.IDENTITY
## The camera that would take the shot, or null.
var camera: Node

var _operator := Operator.new()


## With no [param colliders], walls are left out.
func _init(node: Node, colliders: Colliders = null) -> void:
	shot = node.call(&"describe")
	camera = _camera_for(node)
	if node is DollyShot2D and camera:
		shot = (node as DollyShot2D).describe((camera as DollyCamera2D).describe().rig.lens_height)
	size = _size_for(camera if camera else node)
	problem = "\n".join(shot.get_warnings())
	if problem:
		return
	var is_solved := _solve_2d(node) if node is Node2D else _solve_3d(node, colliders)
	if not is_solved:
		problem = _operator.director.get_error()


static func can_show(node: Object) -> bool:
	return (
		node is DollyCamera3D or node is DollyShot3D or node is DollyCamera2D or node is DollyShot2D
	)


## The corners of the view in the world, clockwise from the top left, so far in front of the eye.
func get_corners(depth: float) -> PackedVector3Array:
	var half := lens.x / 2.0 if is_orthographic else depth * tan(lens.x / 2.0)
	var corners := PackedVector3Array()
	for corner: Vector2 in [Vector2(-1, 1), Vector2(1, 1), Vector2(1, -1), Vector2(-1, -1)]:
		corners.append(eye * Vector3(corner.x * half * size.aspect(), corner.y * half, -depth))
	return corners


## Poses a renderer's camera. Godot's own previews then show the shot, and the node is as it was.
func apply_to(drawn: RID) -> void:
	RenderingServer.camera_set_transform(drawn, eye)
	if is_orthographic:
		RenderingServer.camera_set_orthogonal(drawn, lens.x, lens.y, lens.z)
	else:
		RenderingServer.camera_set_perspective(drawn, rad_to_deg(lens.x), lens.y, lens.z)


static func _camera_for(node: Node) -> Node:
	if node is Camera3D or node is Camera2D:
		return node
	var group := DollyCamera2D.GROUP if node is Node2D else DollyCamera3D.GROUP
	for each in node.get_tree().get_nodes_in_group(group):
		if each.get(&"channels") & node.get(&"channels"):
			return each
	return null


static func _size_for(node: Node) -> Vector2:
	var viewport := node.get_viewport() as SubViewport
	if viewport and viewport.owner:
		return viewport.size.max(Vector2i.ONE)
	return Vector2(
		ProjectSettings.get_setting("display/window/size/viewport_width"),
		ProjectSettings.get_setting("display/window/size/viewport_height")
	)


func _solve_3d(node: Node3D, colliders: Colliders) -> bool:
	var director := _operator.director
	var yaw := (camera as Node3D if camera else node).global_rotation.y
	director.set_aim(Vector2(yaw, shot.rig.aim_rest_pitch), 0.0)
	if not _advance(node.global_transform, null):
		return false
	# The open shot says where the walls that matter are.
	if colliders:
		_find_walls(node.get_world_3d(), colliders)
		director.cut()
		if not _advance(node.global_transform, colliders.world):
			return false
	eye = director.get_transform()
	pivot = director.get_pivot()
	lens = director.get_lens()
	is_orthographic = director.is_orthographic()
	return true


func _find_walls(physics: World3D, colliders: Colliders) -> void:
	var ignored: Array[RID] = []
	for target: Node in [shot.follow, shot.look_at] + Array(shot.members):
		var body := _operator.subject_of(target).body if target else null
		if body is CollisionObject3D and (body == target or body is not StaticBody3D):
			ignored.append((body as CollisionObject3D).get_rid())
	var centre := _operator.director.get_pivot()
	var boom := centre.distance_to(_operator.director.get_transform().origin)
	var reach := DollyCamera3D.REACH_BOOMS * boom + DollyCamera3D.REACH_MARGIN
	colliders.set_filter(ignored, (camera as DollyCamera3D).collision_mask if camera else 1)
	colliders.survey(physics, centre, reach)


func _solve_2d(node: Node2D) -> bool:
	var director := _operator.director
	var flat := camera as DollyCamera2D
	director.set_flat(true)
	_operator.scale = flat.get_meter(size) if flat else size.y / DollyCamera2D.STOCK_HEIGHT
	if flat:
		DollyCamera2D.send_rooms(flat.get_rooms(), _operator)
	if not _advance(DollyCamera2D.placement_of(node, _operator), null):
		return false
	var placed := director.get_transform()
	var centre := Vector2(placed.origin.x, -placed.origin.y) * _operator.scale
	var pixel := Vector2.ONE * director.get_lens().x * _operator.scale / size.y
	var angle := -atan2(placed.basis.x.y, placed.basis.x.x)
	view = Transform2D(angle, pixel, 0.0, centre).translated_local(-size / 2.0)
	return true


func _advance(placement: Transform3D, world: DollyWorld) -> bool:
	return _operator.take(shot, placement) and _operator.director.update(0.0, 0.0, size, world)
