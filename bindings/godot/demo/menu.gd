extends Control
## Lists the scenes of this folder, and plays one until the player asks for the menu.

const FOLDER := "res://demo/"

var _playing: Node

@onready var _list: Container = %List


func _ready() -> void:
	for path in list_scenes():
		var button := Button.new()
		button.text = path.get_file().get_basename().capitalize()
		button.custom_minimum_size = Vector2(240, 56)
		button.pressed.connect(_play.bind(path))
		_list.add_child(button)
	(_list.get_child(0) as Button).grab_focus()


func _input(event: InputEvent) -> void:
	if _playing and event.is_action_pressed(&"menu"):
		get_viewport().set_input_as_handled()
		_playing.queue_free()
		_playing = null
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
		show()
		(_list.get_child(0) as Button).grab_focus()


static func list_scenes() -> PackedStringArray:
	var paths := PackedStringArray()
	for entry in ResourceLoader.list_directory(FOLDER):
		if entry.ends_with(".tscn") and entry != "menu.tscn":
			paths.append(FOLDER + entry)
	return paths


func _play(path: String) -> void:
	_playing = (load(path) as PackedScene).instantiate()
	add_sibling(_playing)
	hide()
