extends "../stage.gd"


func _check_stops_at(camera: DollyCamera3D, z: float, what: String) -> void:
	await play(2.5)
	check_near(camera.global_position.z, z - 0.125, 0.1, "the eye before " + what)


func test_it_stands_behind_a_body_s_feet_and_ignores_its_own_shapes() -> void:
	var hero := add_hero(Vector3(3, 2, 1))
	add_solid(box_of(Vector3.ONE), Vector3(0, 0.5, 2), AnimatableBody3D.new(), hero)
	var camera := add_camera(hero)
	await play(0.2)
	check_near(camera.global_position, Vector3(3, 3.5, 5), 1e-4, "the eye")


func test_the_first_frame_is_out_of_every_kind_of_shape() -> void:
	var ball := SphereShape3D.new()
	var pill := CapsuleShape3D.new()
	var drum := CylinderShape3D.new()
	var hull := ConvexPolygonShape3D.new()
	var flat := ConvexPolygonShape3D.new()
	var mesh := ConcavePolygonShape3D.new()
	var plane := WorldBoundaryShape3D.new()
	hull.points = BoxMesh.new().get_faces()
	flat.points = [
		Vector3(-2, -2, -0.5),
		Vector3(2, 2, -0.5),
		Vector3(2, -2, -0.5),
		Vector3(-2, 2, -0.5),
	]
	mesh.set_faces(hull.points)
	plane.plane = Plane(Vector3.FORWARD, 0.5)
	var hero := add_hero()
	for shape: Shape3D in [box_of(Vector3.ONE), ball, pill, drum, hull, flat, mesh, plane]:
		var body := add_solid(shape, Vector3(0, 1.5, 3))
		body.scale = Vector3.ONE * 2
		await play(0.05)
		var camera := add_camera(hero)
		await play(0)
		check(camera.global_position.z < 1.95, "the eye is in a " + shape.get_class())
		check(camera.global_position.z > 1.5, "the eye is far from a " + shape.get_class())
		camera.free()
		body.free()


func test_it_keeps_out_of_terrain_csg_and_grid_maps() -> void:
	var camera := add_camera(add_hero())
	var csg := CSGBox3D.new()
	csg.size = Vector3(20, 20, 1)
	csg.use_collision = true
	csg.position.z = 3.5
	add_child(csg)
	await _check_stops_at(camera, 3, "a CSG box")
	csg.position.z = 3
	await _check_stops_at(camera, 2.5, "a CSG box that has moved")
	csg.free()
	var grid := GridMap.new()
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_shapes(0, [box_of(Vector3(20, 20, 2)), Transform3D.IDENTITY])
	grid.set_cell_item(Vector3i(0, 0, 1), 0)
	add_child(grid)
	await _check_stops_at(camera, 2, "a grid's cell")
	grid.free()
	var terrain := HeightMapShape3D.new()
	terrain.map_width = 9
	terrain.map_depth = 9
	var heights := PackedFloat32Array()
	for i in 81:
		heights.append(90 if i >= 72 else 0)
	terrain.map_data = heights
	add_solid(terrain, Vector3.ZERO)
	await _check_stops_at(camera, 3, "a cliff")


func test_it_follows_a_wall_that_moves_is_disabled_changes_or_is_freed() -> void:
	var camera := add_camera(add_hero())
	var wall := add_wall(3)
	var holder: CollisionShape3D = wall.get_child(0)
	await _check_stops_at(camera, 3, "a wall")
	wall.position.z = 2.5
	await _check_stops_at(camera, 2, "a wall that has moved")
	(holder.shape as BoxShape3D).size.z = 0.2
	await _check_stops_at(camera, 2.4, "a thinner wall")
	for is_open: bool in [true, false]:
		holder.disabled = is_open
		await _check_stops_at(camera, 4.1 if is_open else 2.4, "a door")
	for layer: int in [2, 1]:
		wall.collision_layer = layer
		await _check_stops_at(camera, 2.4 if layer == 1 else 4.1, "a wall on layer %d" % layer)
	wall.queue_free()
	await _check_stops_at(camera, 4.1, "a freed wall")


func test_areas_never_block_and_far_walls_count_after_a_teleport() -> void:
	var hero := add_hero()
	var camera := add_camera(hero)
	add_solid(box_of(Vector3(9, 9, 1)), Vector3(0, 0, 2), Area3D.new())
	add_wall(502)
	await _check_stops_at(camera, 4.1, "an area")
	hero.position.z = 500
	hero.reset_physics_interpolation()
	for frame in 5:
		await play(0)
		check(camera.global_position.z < 501.95, "the eye is in the far wall")
	check(camera.global_position.z > 501, "the camera did not come along")


func test_a_hull_is_that_of_the_points_in_any_order() -> void:
	var dice := RandomNumberGenerator.new()
	dice.seed = 5
	for trial in 30:
		var points := PackedVector3Array()
		for i in 4 + 3 * trial:
			# On a grid, so that many lie in one plane.
			points.append(
				Vector3(dice.randi_range(-3, 3), dice.randi_range(-3, 3), dice.randi_range(-3, 3))
			)
		var world := DollyWorld.new()
		world.add_hull(1, Transform3D.IDENTITY, 1, points)
		for i in 20:
			# A huge sphere stops where a plane would.
			var way := Vector3(dice.randfn(), dice.randfn(), dice.randfn()).normalized()
			var furthest := -INF
			for point in points:
				furthest = maxf(furthest, point.dot(way))
			var stop := 1020 - 40 * world.cast_sphere(way * 1020, way * 980, 1000) - 1000
			check_near(stop, furthest, 0.03, "the hull's extent")
		var between := (points[0] + points[1] + points[2]) / 3
		check(
			world.cast_sphere(between + Vector3(0.01, 9, 0.02), between, 0.001) < 1 or trial < 2,
			"a hole"
		)


func test_a_close_camera_dithers_the_target_and_leaves_its_materials_to_the_game() -> void:
	var hero := add_hero()
	var body := MeshInstance3D.new()
	body.mesh = CapsuleMesh.new()
	body.material_override = StandardMaterial3D.new()
	hero.add_child(body)
	var camera := add_camera(hero, hero)
	camera.add_child(body.duplicate())
	var wall := add_wall(0.5)
	await play(0.5)
	var hurt := StandardMaterial3D.new()
	body.material_override = hurt
	await play(0.02)
	hurt.albedo_color = Color.RED
	await play(0.02)
	var worn := camera._fader._copies[hurt]
	check(worn.distance_fade_mode != worn.DISTANCE_FADE_DISABLED, "it is not faded")
	check(worn.albedo_color == Color.RED, "an edit does not show")
	check(camera._fader._parts == [body], "the camera's own child is faded")
	wall.free()
	await play(3)
	check(body.material_override == hurt and not camera._fader.is_fading, "it stays faded")


func test_it_keeps_out_of_mirrored_bodies() -> void:
	var camera := add_camera(add_hero())
	for mirror: Vector3 in [Vector3(-1, 1, 1), Vector3(1, 1, -1), Vector3(-2, 2, 2)]:
		var room := Node3D.new()
		room.scale = mirror
		add_child(room)
		var body := add_solid(box_of(Vector3(9, 9, 1)), Vector3.ZERO, StaticBody3D.new(), room)
		(body.get_child(0) as Node3D).position.z = (2 + absf(mirror.z) / 2) / mirror.z
		camera.cut()
		await play(0.5)
		check_near(camera.global_position.z, 1.8, 0.15, "mirrored by %s, the eye" % mirror)
		room.free()


func test_it_sees_a_doorway_filled_in_csg() -> void:
	var wall := CSGBox3D.new()
	wall.size = Vector3(20, 20, 1)
	wall.position.z = 2.5
	wall.use_collision = true
	var door := CSGBox3D.new()
	door.size = Vector3(8, 8, 2)
	door.operation = CSGShape3D.OPERATION_SUBTRACTION
	wall.add_child(door)
	add_child(wall)
	var camera := add_camera(add_hero())
	await play(1)
	check_near(camera.global_position.z, 4.0, 0.05, "through the door, the eye")
	door.free()
	await play(1)
	check(camera.global_position.z < 2, "the door is still open")
	wall.use_collision = false
	wall.use_collision = true
	await play(0.5)
	wall.use_collision = false
	await play(3)
	check_near(camera.global_position.z, 4.0, 0.05, "with no collision, the eye")


func test_a_large_height_map_is_copied_only_where_the_camera_goes() -> void:
	var ground := HeightMapShape3D.new()
	ground.map_width = 257
	ground.map_depth = 257
	add_solid(ground, Vector3.ZERO)
	var hero := add_hero()
	var camera := add_camera(hero)
	camera.set_aim(Vector2(0, 1))
	for place: Vector3 in [Vector3(0, 1, 0), Vector3(110, 1, -100)]:
		hero.position = place
		await play(0.3)
		check(camera.global_position.y > 0.05, "it is under the ground at %s" % place)
	check(camera._colliders._terrains[0]._ids.size() < 40, "it has copied most of the map")


func test_a_target_that_boards_a_car_or_grows_is_measured_again() -> void:
	var hero := add_hero()
	var seat := Marker3D.new()
	hero.add_child(seat)
	var camera := add_camera(seat)
	await play(0.5)
	var car := add_solid(box_of(Vector3(3, 6, 4)), Vector3(20, 0, 0), CharacterBody3D.new())
	seat.reparent(car, false)
	await play(3)
	check_near(camera.global_position.z, 4.0, 0.05, "aboard, the eye")
	camera.target = hero
	await play(1)
	hero.scale = Vector3.ONE * 4
	hero.position.y = 4
	await play(3)
	check_near(camera.director.get_pivot().y, 5.6, 0.05, "a giant's pivot")
