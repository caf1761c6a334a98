extends "../stage.gd"


func _shown(rig: DollyRig, field: String) -> Dictionary:
	for property in rig.get_property_list():
		if property["name"] == field and property["usage"] & PROPERTY_USAGE_EDITOR:
			return property
	return {}


func test_every_warning_is_an_error() -> void:
	for setting in ProjectSettings.get_property_list():
		var title: String = setting["name"]
		if title.begins_with("debug/gdscript/warnings/") and setting["type"] == TYPE_INT:
			check(ProjectSettings.get_setting(title) != 1, title + " is only a warning")


func test_a_rig_shows_only_the_fields_that_its_recipe_reads_with_their_units() -> void:
	var rig := DollyRig.new()
	check(_shown(rig, "orbit_distance")["hint_string"].contains("suffix:m"), "a length has no unit")
	var limits: PackedStringArray = _shown(rig, "lens_fov_y")["hint_string"].split(",")
	check(float(limits[0]) == 1 and float(limits[1]) == 179, "the lens's range is not in degrees")
	check(_shown(rig, "chase_distance").is_empty(), "an orbit shows a chase's field")
	rig.preset = "chase"
	check(not _shown(rig, "chase_distance").is_empty(), "a chase hides its field")


func test_a_saved_rig_comes_back_with_a_field_at_another_preset_s_value() -> void:
	var rig := rig_of("shoulder")
	rig.orbit_distance = DollyRig.new().orbit_distance
	rig.follow_pivot_offset = Vector3(1, 2, 3)
	rig.orbit_distance_by_pitch = "[[-60deg, 1.5], [0deg, 1]]"
	rig.rail_path = "caf\u00e9: \"a\""
	check(ResourceSaver.save(rig, "user://rig.tres") == OK, "it was not saved")
	var loaded: DollyRig = ResourceLoader.load(
		"user://rig.tres", "", ResourceLoader.CACHE_MODE_IGNORE
	)
	for copy: DollyRig in [loaded, rig.duplicate()]:
		check(copy.write_rig_file() == rig.write_rig_file(), "a copy differs")
		check(copy.orbit_distance == 4 and copy.orbit_shoulder == 0.5, "a field was lost")
		check(copy.rail_path == rig.rail_path, "a name was changed")
	check_near(rig.property_get_revert(&"orbit_distance"), 2.2, 1e-6, "the preset's distance")


func test_a_rig_file_is_read_and_written_and_a_fault_has_its_place() -> void:
	var rig := DollyRig.new()
	var text := "\ufeffversion: 1\r\nrigs:\r\n  a: {preset: chase}\r\n  b: {lens.fov_y: 90deg}\r\n"
	check(rig.read_rig_file(text, "hero.yaml", "b") == "", "it was refused")
	check_near(rig.lens_fov_y, PI / 2, 1e-6, "the lens")
	var copy := rig_of("rts")
	check(copy.read_rig_file(rig.write_rig_file(), "", "") == "", "its own file was refused")
	check(copy.lens_fov_y == rig.lens_fov_y and copy.get_recipe_name() == "orbit", "it differs")
	var fault := rig.read_rig_file(text.replace("90", "200"), "hero.yaml", "b")
	check(fault.begins_with("hero.yaml:4:") and rig.lens_fov_y == copy.lens_fov_y, fault)


func test_an_edit_or_an_animation_applies_while_the_game_runs() -> void:
	var camera := add_camera(add_hero())
	camera.rig = DollyRig.new()
	await play(0.1)
	camera.rig.orbit_distance = 6.0
	await play(2)
	check_near(camera.global_position, Vector3(0, 1.5, 6), 0.01, "the eye")
	var zoom := Animation.new()
	zoom.track_set_path(zoom.add_track(Animation.TYPE_VALUE), "%s:rig:lens_fov_y" % camera.name)
	zoom.track_insert_key(0, 0.0, deg_to_rad(60))
	zoom.track_insert_key(0, 1.0, deg_to_rad(30))
	var player := AnimationPlayer.new()
	player.add_animation_library(&"", AnimationLibrary.new())
	player.get_animation_library(&"").add_animation(&"zoom", zoom)
	add_child(player)
	player.play(&"zoom")
	await play(0.5)
	check_near(camera.fov, 45.0, 1.0, "the lens")


func test_a_mistake_is_a_configuration_warning() -> void:
	var camera := DollyCamera3D.new()
	add_child(camera)
	await play(0.1)
	check(camera._get_configuration_warnings()[0].contains("needs a target"), "no target passes")
	camera.set_process(false)
	camera.target = add_hero()
	check(camera._get_configuration_warnings().is_empty(), "a good camera is warned of")
	camera.rig = DollyRig.new()
	camera.rig.aim_pitch_min = 1.5
	check(camera._get_configuration_warnings()[0].contains("aim.pitch_min"), "a bad rig passes")
