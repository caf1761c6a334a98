extends "../stage.gd"


func _add_shot(at: Vector3, parent: Node = self) -> DollyShot3D:
	var shot := DollyShot3D.new()
	shot.position = at
	parent.add_child(shot)
	return shot


func _sees(camera: Camera3D, point: Vector3) -> bool:
	return camera.is_position_in_frustum(point)


func test_the_highest_shot_is_blended_to_and_can_be_awaited() -> void:
	var camera := add_camera(add_hero())
	await play(0.1)
	var changes := []
	camera.shot_changed.connect(changes.append)
	var shot := _add_shot(Vector3(8, 5, 0))
	shot.rotation = Vector3(-0.4, 1.2, 0.02)
	shot.transition_in = DollyTransition.new()
	shot.transition_in.duration = 1.0
	_add_shot(Vector3(0, 9, 9)).priority = -1
	var start := Engine.get_process_frames()
	await shot.arrived
	check_near((Engine.get_process_frames() - start) / 144.0, 1.0, 0.03, "the blend's time")
	check(camera.global_transform.is_equal_approx(shot.global_transform), "it is not at the shot")
	shot.active = false
	await camera.blend_finished
	check_near(camera.global_position.distance_to(Vector3(0, 1.5, 0)), 4.0, 0.01, "the boom")
	check_near(camera.global_rotation.y, 0.0, 0.01, "the yaw that it returns to")
	check(changes == [shot, camera], "the changes were %s" % [changes])


func test_a_cut_can_be_awaited_too_and_many_shots_take_turns() -> void:
	var camera := add_camera(add_hero())
	await play(0.1)
	for i in 20:
		var shot := _add_shot(Vector3(i, 5, 0))
		shot.priority = i + 1
		shot.transition_in = DollyTransition.new()
		shot.transition_in.duration = 0.1 * (i % 2)
		await shot.arrived
		check_near(camera.global_position, shot.position, 1e-4, "the eye")


func test_a_shot_with_no_rig_suits_its_targets() -> void:
	var hero := add_hero()
	var foe := add_hero(Vector3(14, 0, 3))
	var camera := add_camera(hero)
	var shot := _add_shot(Vector3(0, 6, -9))
	shot.watch = foe
	await play(1)
	check(
		camera.global_position.is_equal_approx(shot.position) and _sees(camera, foe.position),
		"fixed"
	)
	shot.follow = hero
	await play(1)
	check(
		_sees(camera, foe.position) and _sees(camera, hero.position) and camera.global_position.x < 0,
		"lock-on"
	)
	shot.members = [hero, foe, add_hero(Vector3(-12, 0, 0))]
	await play(1)
	for member in shot.members:
		check(_sees(camera, member.position), "a member is out of the picture")


func test_a_shot_rides_a_path_beside_its_target_and_follows_its_edits() -> void:
	var hero := add_hero(Vector3(4, 0, 0))
	var camera := add_camera(hero)
	var shot := _add_shot(Vector3.ZERO)
	shot.follow = hero
	shot.path = Path3D.new()
	shot.path.curve = Curve3D.new()
	shot.path.curve.add_point(Vector3(-10, 3, 0))
	shot.path.curve.add_point(Vector3(10, 3, 0))
	shot.path.position.z = 6
	add_child(shot.path)
	await play(1)
	check_near(camera.global_position, Vector3(4, 3, 6), 0.01, "the eye")
	for i in 2:
		shot.path.curve.set_point_position(i, Vector3(20 * i - 10, 5, 0))
	await play(1)
	check_near(camera.global_position, Vector3(4, 5, 6), 0.01, "the eye on the raised rail")


func test_an_area_switches_its_shot_for_the_camera_s_target_alone() -> void:
	var hero := add_hero()
	var camera := add_camera(hero)
	var area := DollyArea3D.new()
	var shot := _add_shot(Vector3(0, 3, 0), area)
	add_solid(box_of(Vector3.ONE * 4), Vector3(9, 0, 0), area)
	add_hero(area.position)
	await play(0.2)
	check(camera.get_live_shot() == camera, "a stranger switched it")
	for is_inside: bool in [true, false]:
		hero.position.x = 8 if is_inside else 4
		await play(0.2)
		check((camera.get_live_shot() == shot) == is_inside, "the area did not switch")


func test_freed_targets_and_shots_leave_a_good_picture() -> void:
	var hero := add_hero()
	var other := add_hero(Vector3(6, 0, 0))
	var camera := add_camera(hero)
	var shot := _add_shot(Vector3.ZERO)
	shot.follow = other
	await play(0.2)
	other.free()
	await play(1)
	check_near(camera.global_position, Vector3(0, 1.5, 4), 0.01, "the eye after its shot's target")
	shot.free()
	shot = _add_shot(Vector3(9, 9, 9))
	await play(0.2)
	shot.free()
	await play(1)
	hero.queue_free()
	await play(0.5)
	check_near(camera.global_position, Vector3(0, 1.5, 4), 0.01, "the eye with no target")
	camera.target = add_hero(Vector3(50, 0, 0))
	await play(1)
	check_near(camera.global_position, Vector3(50, 1.5, 4), 0.01, "the eye on a new one")


func test_an_emitter_shakes_the_cameras_within_its_radius() -> void:
	var near := add_camera(add_hero())
	var far := add_camera(add_hero(Vector3(50, 0, 0)))
	var shake := DollyShake3D.new()
	shake.radius = 20
	add_child(shake)
	await play(0.1)
	shake.emit()
	var most := 0.0
	for frame in 40:
		await play(0)
		most = maxf(most, near.global_rotation.length())
		check(far.global_rotation.is_zero_approx(), "a far camera shook")
	await play(1)
	check(most > 0.01 and near.global_rotation.is_zero_approx(), "it did not shake and settle")


func test_a_saved_trace_replays_and_names_the_shot() -> void:
	var camera := add_camera(add_hero())
	camera.record_trace = true
	add_wall(3)
	await play(0.3)
	_add_shot(Vector3(2, 2, 2)).name = "Balcony"
	await play(0.3)
	var path := ProjectSettings.globalize_path("user://run.dgtrace")
	check(camera.save_trace(path) == OK, "it was not saved")
	var said := []
	for words: Array in [
		["replay", path],
		["report", path, "--out", path + ".html"],
		["explain", path, "--frame", "70"],
	]:
		check(OS.execute(OS.get_environment("DOLLYGRIP"), words, said, true) == 0, str(said))
	check(str(said).contains("Balcony"), "the shot is not named in %s" % [said])


func test_the_stock_rig_frames_a_small_or_a_large_body() -> void:
	for height: float in [0.6, 5.0]:
		var hero := add_hero()
		var capsule: CapsuleShape3D = hero.get_child(0).shape
		capsule.radius = 0.2
		capsule.height = height
		hero.position.y = height / 2.0
		var camera := add_camera(hero)
		await play(0.1)
		var share := camera.director.get_pivot().y / height
		check(share > 0.6 and share < 1.0, "the pivot is at %.2f of %.1f m" % [share, height])
		camera.free()
		hero.free()


func test_a_cutscene_gives_the_aim_back_and_a_walk_under_it_keeps_the_new_yaw() -> void:
	var hero := add_hero()
	var camera := add_camera(hero)
	var shot := DollyShot3D.new()
	shot.position = Vector3(6, 12, 0)
	shot.watch = hero
	shot.active = false
	add_child(shot)
	for walked: float in [0.0, 2.0]:
		await play(0.1)
		shot.active = true
		await play(1.5)
		hero.position.x -= walked
		await play(0.5)
		shot.active = false
		await play(1)
		check_near(camera.get_aim(), Vector2(PI / 2 if walked else 0.0, 0), 0.05, "the aim")


func test_an_area_lets_its_shot_go_when_it_stops_or_is_freed() -> void:
	var holder := Node3D.new()
	add_child(holder)
	add_hero(Vector3.ZERO, holder)
	add_camera(holder)
	var shot := DollyShot3D.new()
	add_child(shot)
	var area := DollyArea3D.new()
	area.shot = shot
	add_solid(box_of(Vector3.ONE * 4), Vector3.ZERO, area)
	for monitors: bool in [true, false, true]:
		area.monitoring = monitors
		await play(0.2)
		check(shot.active == monitors, "with monitoring %s" % monitors)
	area.free()
	check(not shot.active, "it outlives its area")


func test_a_chase_stands_behind_a_vehicle_body() -> void:
	var car := VehicleBody3D.new()
	car.gravity_scale = 0
	car.linear_velocity = Vector3(0, 0, 20)
	add_solid(box_of(Vector3(2, 1, 4)), Vector3.ZERO, car)
	var camera := add_camera(car)
	camera.rig = rig_of("chase")
	await play(2)
	check(camera.global_position.z < car.position.z - 3, "it is at %s" % camera.global_position)


func test_a_pause_stops_the_camera_s_children_and_a_late_rig_gives_the_pitch() -> void:
	var camera := DollyCamera3D.new()
	var level := Node3D.new()
	level.process_mode = PROCESS_MODE_PAUSABLE
	add_child(level)
	level.add_child(camera)
	camera.target = add_hero()
	camera.rig = rig_of("first-person")
	var weapon := Node.new()
	camera.add_child(weapon)
	await play(0.1)
	check_near(camera.get_aim().y, 0.0, 1e-4, "the pitch")
	get_tree().paused = true
	var shot := DollyShot3D.new()
	shot.rig = rig_of("photo")
	level.add_child(shot)
	await play(0.1)
	check(not weapon.can_process() and camera.get_live_shot() == shot, "in a pause")
