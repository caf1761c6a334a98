extends "../stage.gd"


func _add_sprite(at: Vector2) -> CharacterBody2D:
	var hero := CharacterBody2D.new()
	var holder := CollisionShape2D.new()
	holder.shape = CapsuleShape2D.new()
	hero.add_child(holder)
	hero.position = at
	add_child(hero)
	return hero


func _add_view(target: Node2D, zoom := 1.0) -> DollyCamera2D:
	var camera := DollyCamera2D.new()
	camera.target = target
	camera.zoom = Vector2.ONE * zoom
	add_child(camera)
	return camera


func _shown() -> Rect2:
	return get_viewport().canvas_transform.affine_inverse() * get_viewport().get_visible_rect()


func test_a_2d_camera_keeps_its_zoom_and_its_limits_and_leads_a_run() -> void:
	var hero := _add_sprite(Vector2(40, 900))
	var camera := _add_view(hero, 3)
	camera.limit_left = 0
	camera.limit_bottom = 930
	await play(0.2)
	check_near(_shown().size, Vector2(1152, 648) / 3, 0.01, "the view's size")
	check_near(Vector2(_shown().position.x, _shown().end.y), Vector2(0, 930), 0.01, "its corner")
	on_tick = func() -> void: hero.position.x += 2
	await play(5)
	check(
		_shown().has_point(hero.position) and _shown().get_center().x > hero.position.x, "it lags"
	)


func test_a_2d_run_is_steady_with_interpolation_on_or_off() -> void:
	for is_interpolated: bool in [true, false]:
		get_tree().physics_interpolation = is_interpolated
		var hero := _add_sprite(Vector2.ZERO)
		var camera := _add_view(hero)
		on_tick = func() -> void: hero.position.x += 5
		await play(6)
		var gaps: Array[float] = []
		for frame in 30:
			await play(0)
			var fraction := Engine.get_physics_interpolation_fraction()
			var behind := 5 * (1 - fraction) if is_interpolated else 0.0
			gaps.append(hero.position.x - behind - _shown().position.x)
		check_near(
			gaps.max(), gaps.min(), 0.05,
			"the hero's pixel, with interpolation %s," % is_interpolated
		)
		camera.free()


func test_a_snapped_view_is_on_whole_pixels_and_its_target_does_not_shimmer() -> void:
	get_tree().physics_interpolation = false
	var hero := _add_sprite(Vector2.ZERO)
	_add_view(hero, 4).pixel_snap = true
	on_tick = func() -> void: hero.position.x += 1.37
	await play(6)
	var gap := roundf(hero.position.x) - _shown().position.x
	for frame in 60:
		await play(0)
		check_near(_shown().position, _shown().position.round(), 0.01, "the corner")
		check_near(roundf(hero.position.x) - _shown().position.x, gap, 0.01, "the hero's pixel")


func test_the_view_stays_in_a_room_and_slides_to_the_next() -> void:
	var hero := _add_sprite(Vector2(1100, 600))
	_add_view(hero)
	for i in 2:
		var room := DollyRoom2D.new()
		room.position.x = 1152 * i
		add_child(room)
	await play(0.2)
	check_near(_shown().position, Vector2.ZERO, 0.01, "the corner")
	on_tick = func() -> void: hero.position.x = minf(hero.position.x + 3, 1300)
	await play(2)
	check_near(_shown().position, Vector2(1152, 0), 0.01, "the corner in the next room")


func test_2d_shots_are_fixed_or_frame_a_group_and_an_area_switches_them() -> void:
	var hero := _add_sprite(Vector2.ZERO)
	var camera := _add_view(hero)
	var area := DollyArea2D.new()
	var shot := DollyShot2D.new()
	var holder := CollisionShape2D.new()
	holder.shape = CircleShape2D.new()
	shot.position = Vector2(100, -50)
	shot.zoom = 2
	area.add_child(holder)
	area.add_child(shot)
	add_child(area)
	await shot.arrived
	check_near(_shown().get_center(), shot.position, 0.01, "the centre")
	check_near(camera.zoom.x, 2.0, 1e-4, "the zoom")
	shot.members = [hero, _add_sprite(Vector2(2500, 900))]
	await play(1)
	for member in shot.members:
		check(_shown().has_point(member.position), "a member is out of the picture")
	var still := _shown()
	camera.shake()
	await play(0.1)
	check(not _shown().is_equal_approx(still), "it did not shake")


func test_a_2d_camera_takes_a_tween_of_its_zoom() -> void:
	var camera := _add_view(_add_sprite(Vector2.ZERO))
	await play(0.1)
	await create_tween().tween_property(camera, "zoom", Vector2(2, 2), 0.3).finished
	await play(0.5)
	check_near(_shown().size, Vector2(1152, 648) / 2, 0.01, "the view's size")


func test_a_2d_camera_keeps_its_custom_viewport_inside_its_limits() -> void:
	var half := SubViewport.new()
	half.size = Vector2i(400, 300)
	half.world_2d = get_viewport().world_2d
	add_child(half)
	var camera := _add_view(_add_sprite(Vector2(20, 0)))
	camera.limit_left = 0
	camera.custom_viewport = half
	camera.make_current()
	await play(0.2)
	check_near(half.canvas_transform.origin.x, 0.0, 0.01, "the view's left edge")
	camera.free()


func test_a_2d_zoom_is_the_camera_s_own_and_outlasts_a_respawn() -> void:
	var hero := _add_sprite(Vector2.ZERO)
	var camera := _add_view(hero)
	var other := _add_view(hero)
	camera.rig = rig_of("top-down")
	other.rig = camera.rig
	await play(0.1)
	camera.zoom = Vector2(2, 2)
	hero.free()
	await play(0.1)
	camera.target = _add_sprite(Vector2.ZERO)
	other.target = camera.target
	await play(2)
	check_near(Vector2(camera.zoom.x, other.zoom.x), Vector2(2, 1), 0.01, "the zooms")
	var shot := DollyShot2D.new()
	shot.zoom = 1.5
	add_child(shot)
	await play(2)
	check_near(camera.zoom.x, 3.0, 0.01, "under a nearer shot, the zoom")


func test_a_2d_cut_is_to_the_new_place_and_a_copy_keeps_the_limits() -> void:
	var hero := _add_sprite(Vector2.ZERO)
	var camera := _add_view(hero)
	camera.limit_left = 0
	await play(0.2)
	await get_tree().physics_frame
	hero.position.x = 3000
	camera.cut()
	await play(0.001)
	check_near(camera.global_position.x, 3000.0, 200, "after the cut, the centre")
	hero.position.x = 0
	var copy: DollyCamera2D = camera.duplicate()
	copy.target = hero
	add_child(copy)
	camera.use_limits = false
	await play(2)
	check(copy.global_position.x > 570 and camera.global_position.x < 200, "the limits")
