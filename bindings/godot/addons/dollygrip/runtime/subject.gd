@tool
extends RefCounted
## Where a target node's feet are, as it is drawn. 2D is in pixels, with Y down.

var node: Node
## The physics body that it is, or is part of; or null.
var body: Node
var id := 0
var body_id := 0
## From its origin up to the bottom of its collision shapes, and from there to their top.
var bottom := 0.0
var height := 0.0
## A vehicle drives along +Z.
var faces_back := false

var _scale := -1.0
var _previous := Vector2.ZERO
var _current := Vector2.ZERO


func _init(target: Node) -> void:
	node = target
	id = target.get_instance_id()
	refresh()
	reset_2d()


## Measures it again if it has been scaled, or given to another body. False if it has not.
func refresh() -> bool:
	var found := node
	while found and not (found is CollisionObject3D or found is CollisionObject2D):
		found = found.get_parent()
	var found_id := found.get_instance_id() if found else 0
	var flat := node as Node2D
	var solid := node as Node3D
	var scale := flat.global_transform.y.length() if flat else solid.global_basis.y.length()
	if found_id == body_id and absf(scale - _scale) < 0.01 * scale:
		return false
	body = found
	body_id = found_id
	faces_back = body is VehicleBody3D
	_scale = scale
	if body == node:
		_measure()
	return true


## The character or vehicle that it is part of. A static body may be the level, so is not.
func get_whole() -> Node:
	return body if is_instance_valid(body) and body is not StaticBody3D else node


## Forgets where a 2D node was in the last tick.
func reset_2d() -> void:
	if node is Node2D:
		_current = (node as Node2D).global_position
		_previous = _current


func is_airborne_2d() -> bool:
	if not is_instance_valid(body):
		return false
	var sprite := body as CharacterBody2D
	return sprite and sprite.motion_mode == sprite.MOTION_MODE_GROUNDED and not sprite.is_on_floor()


## Godot does not say where it draws an interpolated 2D node, so call this after each tick.
func note_tick_2d() -> void:
	_previous = _current
	_current = (node as Node2D).global_position


func get_feet_2d() -> Vector2:
	var drawn := (node as Node2D).global_position
	if node.is_physics_interpolated_and_enabled() and drawn == _current:
		drawn = _previous.lerp(_current, Engine.get_physics_interpolation_fraction())
	return drawn - Vector2(0.0, bottom)


func _measure() -> void:
	var low := INF
	var high := -INF
	for child in node.get_children():
		var span := Vector2(INF, -INF)
		var solid := child as CollisionShape3D
		var flat := child as CollisionShape2D
		if solid and solid.shape and not solid.disabled:
			var placed := solid.global_transform
			placed.origin -= (node as Node3D).global_position
			var box := placed * solid.shape.get_debug_mesh().get_aabb()
			span = Vector2(box.position.y, box.end.y)
		elif flat and flat.shape and not flat.disabled:
			var placed := flat.global_transform
			placed.origin -= (node as Node2D).global_position
			var box := placed * flat.shape.get_rect()
			span = Vector2(-box.end.y, -box.position.y)
		for corner in _corners_of(child):
			span = Vector2(minf(span.x, corner), maxf(span.y, corner))
		low = minf(low, span.x)
		high = maxf(high, span.y)
	if high > low:
		bottom = low
		height = high - low


## The heights of a polygon's corners above the node.
func _corners_of(child: Node) -> PackedFloat32Array:
	var heights := PackedFloat32Array()
	var flat := child as CollisionPolygon2D
	if flat and not flat.disabled:
		for corner in flat.polygon:
			heights.append((node as Node2D).global_position.y - flat.to_global(corner).y)
	return heights
