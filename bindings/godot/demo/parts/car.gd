extends CharacterBody3D
## An arcade car, which slides a little.

signal crashed

const TOP_SPEED := 30.0
const GRAVITY := 18.0
## Radians for each metre driven, at full lock.
const LOCK := 0.07


func _physics_process(delta: float) -> void:
	var stick := Input.get_vector(&"move_left", &"move_right", &"move_back", &"move_forward")
	var speed := -basis.z.dot(velocity)
	rotate_y(-stick.x * LOCK * speed * delta)
	var slide := basis.x * basis.x.dot(velocity) * exp(-4.0 * delta)
	speed = move_toward(speed, stick.y * TOP_SPEED, 14.0 * delta)
	velocity = -basis.z * speed + slide + Vector3.UP * (velocity.y - GRAVITY * delta)
	move_and_slide()
	if absf(speed) - velocity.length() > 5.0:
		crashed.emit()
