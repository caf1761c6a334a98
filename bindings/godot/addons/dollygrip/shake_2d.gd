@tool
@icon("icons/shake_2d.svg")
class_name DollyShake2D
extends Node2D
## Shakes the cameras near it. Call [method emit] from a signal, or an animation's method track.

@export var kind := DollyShake3D.Kind.HIT
## 1 is strong.
@export_range(0.0, 4.0, 0.01, "or_greater") var strength := 1.0
## How long it takes to die away. 0 is the kind's own.
@export_range(0.0, 5.0, 0.01, "or_greater", "suffix:s") var duration := 0.0
## It fades to nothing this far from a camera. At 0 it is felt everywhere.
@export_range(0.0, 2000.0, 0.01, "or_greater", "suffix:px") var radius := 0.0
## It is for the cameras that share a channel with it.
@export_flags("1", "2", "3", "4", "5", "6", "7", "8") var channels := 1


func emit() -> void:
	for camera: DollyCamera2D in get_tree().get_nodes_in_group(DollyCamera2D.GROUP):
		if not camera.channels & channels or camera.get_world_2d() != get_world_2d():
			continue
		var distance := camera.global_position.distance_to(global_position)
		var felt := 1.0 - smoothstep(0.0, radius, distance) if radius > 0.0 else 1.0
		if felt > 0.0:
			camera.shake(strength * felt, kind, duration)
