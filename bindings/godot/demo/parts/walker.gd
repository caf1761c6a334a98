extends CharacterBody3D
## Walks the way that the stick points on screen.

signal landed

const SPEED := 5.0
const JUMP_SPEED := 6.0
const GRAVITY := 18.0

@export var camera: DollyCamera3D
## Goes before the names of its actions, for a second player.
@export var action_prefix := ""


func _physics_process(delta: float) -> void:
	var move := action_prefix + "move_"
	var stick := Input.get_vector(move + "left", move + "right", move + "forward", move + "back")
	var way := camera.get_movement(stick)
	velocity = way * SPEED + Vector3.UP * (velocity.y - GRAVITY * delta)
	if is_on_floor() and Input.is_action_just_pressed(action_prefix + "jump"):
		velocity.y = JUMP_SPEED
	if way:
		rotation.y = lerp_angle(rotation.y, atan2(-way.x, -way.z), minf(12.0 * delta, 1.0))
	var is_falling := velocity.y < -JUMP_SPEED / 2.0
	move_and_slide()
	if is_falling and is_on_floor():
		landed.emit()
