@tool
@icon("icons/area_2d.svg")
class_name DollyArea2D
extends Area2D
## Makes a shot active while the target of a camera is inside. Give it a collision shape, and a
## mask that has the target's layer.

const Occupancy := preload("runtime/occupancy.gd")

## With none, it is the first child that is a shot.
@export var shot: DollyShot2D:
	set(value):
		shot = value
		update_configuration_warnings()


func _ready() -> void:
	set_physics_process(not Engine.is_editor_hint())
	if not Engine.is_editor_hint():
		Occupancy.note(self, _find_shot(), false)


func _physics_process(_delta: float) -> void:
	var switched := _find_shot()
	var is_inside := false
	for camera: DollyCamera2D in get_tree().get_nodes_in_group(DollyCamera2D.GROUP):
		var target := camera.describe().follow
		if monitoring and switched and target and camera.channels & switched.channels:
			is_inside = is_inside or Occupancy.holds(get_overlapping_bodies(), target)
	Occupancy.note(self, switched, is_inside)


func _exit_tree() -> void:
	if not Engine.is_editor_hint():
		Occupancy.note(self, _find_shot(), false)


func _get_configuration_warnings() -> PackedStringArray:
	return [] if _find_shot() else ["Pick a shot, or add a DollyShot2D as a child."]


func _find_shot() -> DollyShot2D:
	if is_instance_valid(shot):
		return shot
	for child in get_children():
		if child is DollyShot2D:
			return child
	return null
