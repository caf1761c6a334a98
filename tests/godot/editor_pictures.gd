@tool
extends "editor_stage.gd"
## Writes the manual's pictures of the editor to the folder that follows "--".


func drive() -> int:
	var scene := await open("third_person")
	EditorInterface.set_main_screen_editor("3D")
	await select(scene.get_node("Camera"))
	var view := EditorInterface.get_editor_viewport_3d().get_camera_3d()
	view.look_at_from_position(Vector3(3.6, 3.6, 6.8), Vector3(0, 1.6, 1.5))
	await _save("godot-editor")
	scene = await open("platformer")
	EditorInterface.set_main_screen_editor("2D")
	await select(scene.get_node("Camera"))
	await select(scene.get_node("Hall"))
	EditorInterface.inspect_object(scene.get_node("Camera").rig, "", true)
	await wait(0.2)
	var inspector := EditorInterface.get_inspector()
	var sections := inspector.find_children("*", "EditorInspectorSection", true, false)
	sections[0].call(&"unfold")
	await _save("godot-editor-2d")
	return 0


func _save(title: String) -> void:
	await wait(1.0)
	root.get_texture().get_image().save_png(OS.get_cmdline_user_args()[0].path_join(title + ".png"))
