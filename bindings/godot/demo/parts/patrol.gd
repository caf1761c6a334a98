extends Node3D
## Goes round an ellipse from where it starts.

@export var radii := Vector2(3, 3)
@export_custom(PROPERTY_HINT_NONE, "suffix:s") var period := 10.0

var _angle := 0.0

@onready var _start := position


func _physics_process(delta: float) -> void:
	_angle += TAU * delta / period
	position = _start + Vector3(radii.x * sin(_angle), 0.0, radii.y * (cos(_angle) - 1.0))
