extends Node
## Runs its parent while a pause stops that, for a photo mode. The parent's other children stay
## paused.


func _init() -> void:
	process_mode = PROCESS_MODE_WHEN_PAUSED
	process_priority = 1000


func _process(delta: float) -> void:
	if _stands_in() and get_parent().is_processing():
		get_parent().call(&"_process", delta)


func _physics_process(delta: float) -> void:
	if _stands_in():
		get_parent().call(&"_physics_process", delta)


func _unhandled_input(event: InputEvent) -> void:
	if _stands_in():
		get_parent().call(&"_unhandled_input", event)


func _stands_in() -> bool:
	return not get_parent().can_process() and get_parent().process_mode != PROCESS_MODE_DISABLED
