@tool
extends EditorInspectorPlugin
## Puts buttons for rig files above a [DollyRig]'s properties.


func _can_handle(object: Object) -> bool:
	return object is DollyRig


func _parse_begin(object: Object) -> void:
	var row := HBoxContainer.new()
	for saves: bool in [false, true]:
		var button := Button.new()
		button.text = "Export…" if saves else "Import…"
		button.tooltip_text = "Write this rig to a rig file." if saves else "Read a rig file."
		button.icon = EditorInterface.get_editor_theme().get_icon(
			&"Save" if saves else &"Load", &"EditorIcons"
		)
		button.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		button.pressed.connect(_ask_for_file.bind(object, saves))
		row.add_child(button)
	add_custom_control(row)


## Reads a rig, or with no name the file's first, as one step to undo. Returns the error, or "".
static func import_rig(rig: DollyRig, path: String, rig_name := "") -> String:
	var file := FileAccess.open(path, FileAccess.READ)
	if not file:
		return "%s: %s" % [path, error_string(FileAccess.get_open_error())]
	var read: DollyRig = rig.duplicate()
	var problem := read.read_rig_file(file.get_as_text(), path, rig_name)
	if problem.is_empty():
		var history := EditorInterface.get_editor_undo_redo()
		history.create_action("Import Rig")
		history.add_do_property(rig, &"changes", read.changes)
		history.add_undo_property(rig, &"changes", rig.changes)
		history.commit_action()
	return problem


## Returns the error, or "".
static func export_rig(rig: DollyRig, path: String) -> String:
	if rig.get_problem():
		return rig.get_problem()
	var file := FileAccess.open(path, FileAccess.WRITE)
	if not file:
		return "%s: %s" % [path, error_string(FileAccess.get_open_error())]
	return "" if file.store_string(rig.write_rig_file()) else "%s: it could not be written" % path


func _ask_for_file(rig: DollyRig, saves: bool) -> void:
	var dialog := EditorFileDialog.new()
	var rig_name := LineEdit.new()
	rig_name.placeholder_text = "The rig's name, if it is not the file's first"
	rig_name.visible = not saves
	dialog.get_vbox().add_child(rig_name)
	dialog.access = EditorFileDialog.ACCESS_FILESYSTEM
	dialog.file_mode = dialog.FILE_MODE_SAVE_FILE if saves else dialog.FILE_MODE_OPEN_FILE
	dialog.add_filter("*.yaml, *.yml" if saves else "*.yaml, *.yml, *.json", "Rig files")
	dialog.canceled.connect(dialog.queue_free)
	dialog.file_selected.connect(
		func(path: String) -> void:
			var problem := export_rig(rig, path) if saves else import_rig(rig, path, rig_name.text)
			if problem:
				var toaster := EditorInterface.get_editor_toaster()
				toaster.push_toast(problem, EditorToaster.SEVERITY_ERROR)
			dialog.queue_free()
	)
	EditorInterface.get_base_control().add_child(dialog)
	dialog.popup_file_dialog()
