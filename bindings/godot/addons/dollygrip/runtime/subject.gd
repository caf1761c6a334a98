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

var _previous := Vector2.ZERO
var _current := Vector2.ZERO


func _init(target: Node) -> void:
	node = target
	body = target
	while body and not (body is CollisionObject3D or body is CollisionObject2D):
		body = body.get_parent()
	id = target.get_instance_id()
	body_id = body.get_instance_id() if body else 0
	if body == target:
		_measure()
	if target is Node2D:
		_current = (target as Node2D).global_position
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
		low = minf(low, span.x)
		high = maxf(high, span.y)
	if high > low:
		bottom = low
		height = high - low
