@tool
extends "editor_stage.gd"
## Tests the editor's tools, in the editor, on the demo's scenes.

const Menu := preload("res://demo/menu.gd")
const Plugin := preload("res://addons/dollygrip/editor/plugin.gd")

var _plugin: Plugin
var _failures := 0


func drive() -> int:
	_plugin = find_plugin()
	for path in Menu.list_scenes():
		await _previewing_and_saving_leave_a_scene_as_it_was(path)
	await _the_preview_meets_walls_and_follows_an_edited_rig()
	await _a_rig_file_goes_out_and_in_and_can_be_undone()
	await _a_2d_preview_keeps_to_a_room_whose_corner_can_be_dragged()
	print("the editor: %d failures" % _failures)
	return mini(_failures, 1)


func _check(holds: bool, what: String) -> void:
	if not holds:
		_failures += 1
		print("FAILED in the editor: " + what)


func _undo(object: Object) -> void:
	var history := EditorInterface.get_editor_undo_redo()
	history.get_history_undo_redo(history.get_object_history_id(object)).undo()


# Godot gives files and nodes ids of its own when it saves.
func _text_of(path: String) -> String:
	var ids := RegEx.create_from_string(' uid="[^"]*"| unique_id=\\d+')
	return ids.sub(FileAccess.get_file_as_string(path), "", true)


func _previewing_and_saving_leave_a_scene_as_it_was(path: String) -> void:
	var before := _text_of(path)
	var scene := await open(path.get_file().get_basename())
	for node in scene.find_children("*"):
		if Plugin.Picture.can_show(node):
			await select(node)
			var picture := _plugin._preview.picture
			_check(picture and picture.shot.node == node, "%s is not previewed" % node)
			var warnings: PackedStringArray = node.call(&"_get_configuration_warnings")
			_check(warnings.is_empty(), "%s in %s: %s" % [node, path, warnings])
	EditorInterface.save_scene_as(path, false)
	_check(_text_of(path) == before, "saving changed " + path)
	EditorInterface.close_scene()


func _the_preview_meets_walls_and_follows_an_edited_rig() -> void:
	var scene := await open("third_person")
	var camera: DollyCamera3D = scene.get_node("Camera")
	await select(camera)
	camera.rig.aim_rest_pitch = 0.0
	await wait(0.2)
	var eye := _plugin._preview.picture.eye.origin
	_check(eye.distance_to(Vector3(0, 1.5, 4)) < 0.01, "the open eye is at %s" % eye)
	# The house's front wall is 0.4 m thick, about z = -9.
	camera.target.position = Vector3(3, 0, -11)
	await wait(0.2)
	eye = _plugin._preview.picture.eye.origin
	_check(eye.z < -9.2, "the eye is at %s, outside the house" % eye)
	var warned := []
	node_configuration_warning_changed.connect(func(node: Node) -> void: warned.append(node))
	await select(scene.get_node("Aim"))
	await wait(0.3)
	warned.clear()
	camera.rig.aim_pitch_min = 1.5
	await wait(0.8)
	_check(camera in warned, "a bad rig did not refresh its camera's warning")
	await select(camera)
	_check(_plugin._preview.picture.problem.contains("aim.pitch_min"), "no problem is shown")


func _a_rig_file_goes_out_and_in_and_can_be_undone() -> void:
	var scene := await open("third_person")
	var rig: DollyRig = scene.get_node("Aim").rig
	var other := DollyRig.new()
	other.orbit_distance = 7.0
	var own := rig.orbit_distance
	_check(Plugin.RigInspector.export_rig(other, "user://rig.yaml") == "", "it was not exported")
	_check(Plugin.RigInspector.import_rig(rig, "user://rig.yaml") == "", "it was not imported")
	_check(rig.orbit_distance == 7.0, "the imported rig differs")
	_undo(rig)
	_check(rig.orbit_distance == own, "the import was not undone")
	for path: String in ["res://project.godot", "res://nothing.yaml"]:
		var problem := Plugin.RigInspector.import_rig(rig, path)
		_check(problem.begins_with(path) and rig.orbit_distance == own, path + " was imported")


func _a_2d_preview_keeps_to_a_room_whose_corner_can_be_dragged() -> void:
	var scene := await open("platformer")
	await select(scene.get_node("Camera"))
	var picture := _plugin._preview.picture
	var shown := picture.view * Rect2(Vector2.ZERO, picture.size)
	_check(shown.position.length() < 0.01, "the view is %s, not in the hall's corner" % shown)
	_check(absf(shown.size.y - picture.size.y / 3.0) < 0.01, "the view is not at the camera's zoom")
	var room: DollyRoom2D = scene.get_node("Hall")
	await select(room)
	var click := InputEventMouseButton.new()
	click.button_index = MOUSE_BUTTON_LEFT
	click.position = room.get_viewport_transform() * Vector2.ZERO
	var drag := InputEventMouseMotion.new()
	drag.position = room.get_viewport_transform() * Vector2(-40, 16)
	for is_pressed: bool in [true, false]:
		click.pressed = is_pressed
		_plugin._forward_canvas_gui_input(click)
		_plugin._forward_canvas_gui_input(drag)
	var outline: PackedVector2Array = [Vector2(-40, 16), Vector2(640, 216)]
	_check(room.get_outline() == outline, "the dragged room is %s" % room.get_outline())
	_undo(room)
	_check(room.position == Vector2.ZERO and room.size == outline[1], "the drag was not undone")
