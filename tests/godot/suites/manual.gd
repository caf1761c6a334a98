extends "../stage.gd"

## What a block of the manual may use. It becomes the body of the function.
const GIVEN := """extends CharacterBody3D
var camera: DollyCamera3D
var shot: DollyShot3D
var rig: DollyRig
func block() -> void:
"""
## Otherwise a misspelt member of a class would pass as a dynamic one.
const STRICT := "debug/gdscript/warnings/unsafe_%s_access"


func _set_strictness(level: int) -> void:
	for member: String in ["property", "method"]:
		ProjectSettings.set_setting(STRICT % member, level)
	await play(0.02)


func _compiles(block: String) -> bool:
	var script := GDScript.new()
	script.source_code = GIVEN + block.indent("\t")
	return script.reload() == OK


func test_every_gdscript_block_of_the_manual_compiles() -> void:
	var folder := OS.get_environment("MANUAL")
	var fence := RegEx.create_from_string("(?ms)^```gdscript\\n(.*?)^```")
	await _set_strictness(2)
	var count := 0
	for page in DirAccess.get_files_at(folder):
		if page.ends_with(".md"):
			for found in fence.search_all(FileAccess.get_file_as_string(folder.path_join(page))):
				count += 1
				check(_compiles(found.get_string(1)), "%s:\n%s" % [page, found.get_string(1)])
	check(count > 0, "no block was found")
	Engine.print_error_messages = false
	for wrong: String in ["camera.shaek()", "rig.orbit_distanse = 1.0"]:
		check(not _compiles(wrong), wrong + " passes")
	Engine.print_error_messages = true
	await _set_strictness(0)
