@tool
@icon("icons/interest_3d.svg")
class_name DollyInterest3D
extends Node3D
## A point of interest, which draws the view while the target is near. Hide it to turn it off.

const GROUP := &"dolly_interests_3d"

## It starts to draw from this far away, and draws fully from half as far.
@export_range(0.01, 100.0, 0.01, "or_greater", "suffix:m") var radius := 15.0
## The share of the way that it draws the view.
@export_range(0.0, 1.0, 0.01) var weight := 0.7


func _enter_tree() -> void:
	add_to_group(GROUP)
