@tool
extends SceneTree
## What a script that drives the editor extends. Run it with --editor --script.


func _initialize() -> void:
	_start.call_deferred()


func _start() -> void:
	await wait(0.5)
	while EditorInterface.get_resource_filesystem().is_scanning():
		await process_frame
	await wait(0.5)
	quit(await call(&"drive"))


func wait(seconds: float) -> void:
	await create_timer(seconds).timeout
	await process_frame


func open(title: String) -> Node:
	EditorInterface.open_scene_from_path("res://demo/%s.tscn" % title)
	await wait(0.1)
	return EditorInterface.get_edited_scene_root()


func select(node: Node) -> void:
	EditorInterface.get_selection().clear()
	EditorInterface.get_selection().add_node(node)
	EditorInterface.edit_node(node)
	await wait(0.15)


func find_plugin() -> EditorPlugin:
	for plugin in root.find_children("*", "EditorPlugin", true, false):
		if plugin.get_script() == load("res://addons/dollygrip/editor/plugin.gd"):
			return plugin
	return null
