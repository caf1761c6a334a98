extends SceneTree
## Writes one picture of all the demo's scenes, after a short walk in each, to the folder that
## follows "--".

const Menu := preload("res://demo/menu.gd")

const COLUMNS := 4
const TILE := Vector2i(320, 180)


func _initialize() -> void:
	_run.call_deferred()


func _run() -> void:
	var paths := Menu.list_scenes()
	var rows := ceili(paths.size() / float(COLUMNS))
	var sheet := Image.create_empty(COLUMNS * TILE.x, rows * TILE.y, false, Image.FORMAT_RGB8)
	Input.action_press(&"move_forward")
	for i in paths.size():
		var scene := (load(paths[i]) as PackedScene).instantiate()
		root.add_child(scene)
		for hint: Label in scene.find_children("Hint", "Label"):
			hint.text = paths[i].get_file().get_basename().capitalize()
			hint.add_theme_font_size_override(&"font_size", 48)
		await create_timer(2.4 if paths[i].contains("dialogue") else 0.5).timeout
		await RenderingServer.frame_post_draw
		var tile := root.get_texture().get_image()
		tile.convert(Image.FORMAT_RGB8)
		tile.resize(TILE.x, TILE.y, Image.INTERPOLATE_LANCZOS)
		var place := Vector2i(i % COLUMNS, floori(i / float(COLUMNS)))
		sheet.blit_rect(tile, Rect2i(Vector2i.ZERO, TILE), place * TILE)
		scene.free()
	quit(sheet.save_png(OS.get_cmdline_user_args()[0].path_join("godot-demo.png")))
