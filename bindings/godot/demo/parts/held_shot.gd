@tool
extends DollyShot3D
## A shot that is active while the player holds the aim action.


func _process(_delta: float) -> void:
	if not Engine.is_editor_hint():
		active = Input.is_action_pressed(&"aim")
