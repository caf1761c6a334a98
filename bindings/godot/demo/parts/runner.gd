extends CharacterBody2D
## Runs and jumps, or if its motion mode is floating, walks in any direction.

const JUMP_SPEED := 260.0
const GRAVITY := 700.0

@export var speed := 100.0


func _physics_process(delta: float) -> void:
	var stick := Input.get_vector(&"move_left", &"move_right", &"move_forward", &"move_back")
	if motion_mode == MOTION_MODE_FLOATING:
		velocity = stick * speed
	else:
		velocity = Vector2(stick.x * speed, velocity.y + GRAVITY * delta)
		if is_on_floor() and Input.is_action_just_pressed(&"jump"):
			velocity.y = -JUMP_SPEED
	move_and_slide()
