extends "../stage.gd"


func _send(event: InputEvent) -> void:
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func _hold(button: MouseButton, is_down: bool) -> void:
	var click := InputEventMouseButton.new()
	click.button_index = button
	click.pressed = is_down
	click.button_mask = MOUSE_BUTTON_MASK_RIGHT if is_down and button == MOUSE_BUTTON_RIGHT else 0
	_send(click)


func _drag(by: Vector2) -> void:
	var motion := InputEventMouseMotion.new()
	motion.screen_relative = by
	_send(motion)


func test_a_running_body_holds_still_on_screen_with_interpolation_on_or_off() -> void:
	for is_interpolated: bool in [true, false]:
		get_tree().physics_interpolation = is_interpolated
		var hero := add_hero()
		var camera := add_camera(hero)
		camera.rig = DollyRig.new()
		camera.rig.follow_half_life = 0.15
		on_tick = func() -> void: hero.position.x += 0.1
		await play(3)
		var last := camera.unproject_position(hero.get_global_transform_interpolated().origin)
		for frame in 30:
			await play(0)
			var now := camera.unproject_position(hero.get_global_transform_interpolated().origin)
			check_near(
				now, last, 0.05, "the hero's pixel, with interpolation %s," % is_interpolated
			)
			last = now
		camera.free()


func test_a_blend_goes_by_the_time_scale_and_waits_in_a_pause() -> void:
	var camera := add_camera(add_hero())
	await play(0.1)
	var shot := DollyShot3D.new()
	shot.position = Vector3(9, 5, 0)
	add_child(shot)
	Engine.time_scale = 0.25
	await play(1)
	get_tree().paused = true
	await play(0)
	var held := camera.global_position
	check(camera.director.is_blending(), "a slowed blend has ended")
	await play(2)
	check_near(camera.global_position, held, 1e-5, "the paused eye")
	get_tree().paused = false
	await play(1.1)
	check_near(camera.global_position, shot.position, 1e-4, "the eye")


func test_the_mouse_and_the_wheel_steer_unless_input_is_off_or_paused() -> void:
	var camera := add_camera(add_hero())
	camera.rig = DollyRig.new()
	await play(0.1)
	_drag(Vector2(100, 0))
	_hold(MOUSE_BUTTON_RIGHT, true)
	_drag(Vector2(200, 0))
	await play(0.1)
	var yaw := -200 * camera.rig.aim_mouse_sensitivity
	check_near(camera.global_rotation.y, yaw, 1e-4, "the yaw")
	check_near(
		camera.get_movement(Vector2.UP), Vector3.FORWARD.rotated(Vector3.UP, yaw), 1e-4, "forward"
	)
	for is_paused: bool in [true, false]:
		get_tree().paused = is_paused
		camera.input_enabled = is_paused
		_drag(Vector2(200, 0))
		await play(0.1)
	camera.input_enabled = true
	_hold(MOUSE_BUTTON_RIGHT, false)
	_hold(MOUSE_BUTTON_WHEEL_UP, true)
	_hold(MOUSE_BUTTON_WHEEL_UP, false)
	await play(2)
	check_near(camera.get_aim().x, yaw, 1e-4, "the yaw")
	check_near(
		camera.global_position.distance_to(Vector3(0, 1.5, 0)), 4 - camera.rig.aim_zoom_step, 0.01,
		"the boom"
	)


func test_each_half_of_a_split_screen_has_its_own_actions_and_shots() -> void:
	var cameras: Array[DollyCamera3D] = []
	for player in 2:
		var half := SubViewport.new()
		half.size = Vector2i(576, 648)
		add_child(half)
		cameras.append(add_camera(add_hero(Vector3(9 * player, 0, 0)), half))
		cameras[player].action_prefix = "p%d_" % player
		cameras[player].channels = 1 << player
	for action: String in ["p1_left", "p1_right"]:
		InputMap.add_action(action)
	Input.action_press(&"p1_left")
	await play(0.5)
	Input.action_release(&"p1_left")
	check(cameras[0].get_aim().x == 0 and cameras[1].get_aim().x > 0.5, "the wrong one turned")
	add_child(DollyShot3D.new())
	await play(0.1)
	check(
		cameras[0].get_live_shot() != cameras[0] and cameras[1].get_live_shot() == cameras[1],
		"channels"
	)


func test_a_photo_shot_is_entered_and_flown_in_a_pause() -> void:
	var camera := add_camera(add_hero())
	await play(0.1)
	get_tree().paused = true
	var photo := DollyShot3D.new()
	photo.rig = rig_of("photo")
	add_child(photo)
	await photo.arrived
	check_near(camera.global_position, Vector3(0, 1.5, 4), 1e-3, "the eye")
	InputMap.add_action(&"camera_move_up")
	Input.action_press(&"camera_move_up")
	await play(1)
	Input.action_release(&"camera_move_up")
	InputMap.erase_action(&"camera_move_up")
	check(camera.global_position.y > 3, "it did not fly")


func test_every_3d_preset_shows_its_target() -> void:
	add_solid(box_of(Vector3(200, 1, 200)), Vector3(0, -0.5, 0))
	var hero := add_hero(Vector3(20, 0, 5))
	for preset: String in [
		"shoulder", "adventure", "mmo", "follow", "chase", "aircraft",
		"lock-on", "rts", "viewer", "cutaway", "top-down",
	]:
		var camera := DollyCamera3D.new()
		camera.target = hero
		camera.rig = rig_of(preset)
		add_child(camera)
		await play(0.3)
		check(camera.is_position_in_frustum(hero.position), preset + " does not")
		camera.free()
