@tool
@icon("icons/room_2d.svg")
class_name DollyRoom2D
extends Node2D
## A room that all of a [DollyCamera2D]'s view stays inside while its target is there. The view
## slides from room to room. Hide it to turn it off.

const GROUP := &"dolly_rooms_2d"

## From this node, which is its top left corner.
@export_custom(PROPERTY_HINT_NONE, "suffix:px") var size := Vector2(1152, 648):
	set(value):
		size = value
		queue_redraw()
## Three or more corners take the place of the rectangle. It may be concave.
@export var polygon := PackedVector2Array():
	set(value):
		polygon = value
		queue_redraw()


func _enter_tree() -> void:
	add_to_group(GROUP)


func _draw() -> void:
	if not Engine.is_editor_hint():
		return
	if polygon.size() > 2:
		draw_polyline(polygon + polygon.slice(0, 1), Color.ORANGE)
	else:
		draw_rect(Rect2(Vector2.ZERO, size), Color.ORANGE, false)


## In the world: the polygon, or two opposite corners of the upright rectangle.
func get_outline() -> PackedVector2Array:
	if polygon.size() > 2:
		return global_transform * polygon
	var box := global_transform * Rect2(Vector2.ZERO, size)
	return [box.position, box.end]
