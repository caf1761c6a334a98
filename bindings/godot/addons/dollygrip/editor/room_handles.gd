@tool
extends RefCounted
## Drags the corners of the selected [DollyRoom2D], in whole pixels.

const RADIUS := 6.0

var room: DollyRoom2D

var _held := -1
var _before: Dictionary[StringName, Variant] = {}


func draw(overlay: Control) -> void:
	for corner in _to_screen() * _corners():
		overlay.draw_circle(corner, RADIUS * EditorInterface.get_editor_scale(), Color.ORANGE)


## Whether it took the event.
func handle(event: InputEvent) -> bool:
	var button := event as InputEventMouseButton
	if button and button.button_index == MOUSE_BUTTON_LEFT:
		return _grab(button.position) if button.pressed else _release()
	if event is not InputEventMouseMotion or _held < 0:
		return false
	var point := (_to_screen().affine_inverse() * (event as InputEventMouse).position).round()
	if room.polygon.size() > 2:
		var corners := room.polygon.duplicate()
		corners[_held] = point
		room.polygon = corners
		return true
	var box := Rect2(Vector2.ZERO, room.size)
	box = box.grow_side(SIDE_LEFT, -point.x) if _held in [0, 3] else box
	box = box.grow_side(SIDE_TOP, -point.y) if _held in [0, 1] else box
	box = box.grow_side(SIDE_RIGHT, point.x - room.size.x) if _held in [1, 2] else box
	box = box.grow_side(SIDE_BOTTOM, point.y - room.size.y) if _held in [2, 3] else box
	if box.has_area():
		room.position = room.transform * box.position
		room.size = box.size
	return true


func _grab(cursor: Vector2) -> bool:
	var corners := _to_screen() * _corners()
	for i in corners.size():
		if corners[i].distance_to(cursor) <= 2.0 * RADIUS * EditorInterface.get_editor_scale():
			_held = i
			_before = {&"position": room.position, &"size": room.size, &"polygon": room.polygon}
	return _held >= 0


func _release() -> bool:
	if _held < 0:
		return false
	_held = -1
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action("Resize Room")
	for property in _before:
		history.add_do_property(room, property, room.get(property))
		history.add_undo_property(room, property, _before[property])
	history.commit_action()
	return true


func _corners() -> PackedVector2Array:
	if room.polygon.size() > 2:
		return room.polygon
	return [Vector2.ZERO, Vector2(room.size.x, 0.0), room.size, Vector2(0.0, room.size.y)]


func _to_screen() -> Transform2D:
	return room.get_viewport_transform() * room.global_transform
