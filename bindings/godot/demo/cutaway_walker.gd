extends CharacterBody3D
## Walks a round. With a camera, it is the player's from the first press of WASD or an arrow.

@export var camera: DollyCamera3D
@export var corners := PackedVector3Array()
@export var speed := 3.0

var _next := 0
var _is_played := false


func _physics_process(delta: float) -> void:
	var stick := Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down")
	stick += Vector2(_key(KEY_D) - _key(KEY_A), _key(KEY_S) - _key(KEY_W))
	_is_played = _is_played or (camera and stick != Vector2.ZERO)
	var way := camera.get_movement(stick.limit_length()) if _is_played else _follow_round()
	velocity = Vector3(way.x * speed, velocity.y, way.z * speed) + get_gravity() * delta
	move_and_slide()


static func _key(key: Key) -> float:
	return float(Input.is_physical_key_pressed(key))


func _follow_round() -> Vector3:
	if corners.is_empty():
		return Vector3.ZERO
	var gap := (corners[_next] - position).slide(Vector3.UP)
	if gap.length() < 0.2:
		_next = (_next + 1) % corners.size()
	return gap.normalized()
