extends SceneTree
## `dollygrip run`, through a DollyCamera3D in a level of Godot's physics. It reads only
## an OBJ of triangles, and a route's t, x, y, z, yaw, pitch and cut.
## With --bench it times the frames of that camera beside those of a SpringArm3D instead.

const USAGE := """usage: godot-camera run --level OBJ --route CSV --out CSV [--stats JSON]
    [--rig PRESET] [--set FIELD=VALUE]..."""

var _options: Dictionary[String, String] = {}
var _camera := DollyCamera3D.new()
var _hero := Node3D.new()


func _initialize() -> void:
	_run.call_deferred()


func _run() -> void:
	physics_interpolation = false
	var problem := _read_arguments()
	if not problem:
		problem = _add_level(_options.get("--level", ""))
	if not problem and not FileAccess.file_exists(_options.get("--route", "")):
		problem = "--route must name a file"
	if problem:
		printerr(problem)
		quit(2)
		return
	root.size = Vector2i(1920, 1080)
	root.add_child(_hero)
	_camera.target = _hero
	_camera.input_enabled = false
	root.add_child(_camera)
	_camera.set_process(false)
	await physics_frame
	if _options.has("--bench"):
		await _bench()
	else:
		await _play()
	quit()


func _read_arguments() -> String:
	var words := OS.get_cmdline_user_args()
	if words.is_empty() or words[0] != "run" or words.size() % 2 != 1:
		return USAGE
	var settings := PackedStringArray()
	for i in range(1, words.size(), 2):
		if words[i] not in ["--level", "--route", "--out", "--stats", "--rig", "--set", "--bench"]:
			return "unknown option " + words[i]
		_options[words[i]] = words[i + 1]
		if words[i] == "--set":
			settings.append(words[i + 1])
	_camera.rig = DollyRig.new()
	_camera.rig.preset = _options.get("--rig", "third-person")
	# A route gives the aim outright.
	_camera.rig.aim_pitch_min = -PI / 2
	_camera.rig.aim_pitch_max = PI / 2
	for setting in settings:
		var problem := _camera.rig.set_field(setting.get_slice("=", 0), setting.get_slice("=", 1))
		if problem:
			return problem
	return _camera.rig.get_problem()


func _add_level(path: String) -> String:
	var vertices := PackedVector3Array()
	var corners := PackedVector3Array()
	for line in FileAccess.get_file_as_string(path).split("\n") if path else PackedStringArray():
		var words := line.strip_edges().split(" ", false)
		if line.begins_with("v "):
			vertices.append(Vector3(float(words[1]), float(words[2]), float(words[3])))
		elif line.begins_with("f "):
			for i in range(2, words.size() - 1):
				for word: String in [words[1], words[i], words[i + 1]]:
					var index := int(word.get_slice("/", 0))
					corners.append(vertices[index - 1 if index > 0 else index])
	if corners.is_empty():
		return "--level must name an OBJ file with triangles"
	var shape := ConcavePolygonShape3D.new()
	shape.backface_collision = true
	shape.set_faces(corners)
	var holder := CollisionShape3D.new()
	holder.shape = shape
	var body := StaticBody3D.new()
	body.add_child(holder)
	root.add_child(body)
	return ""


func _read_route() -> Array[Dictionary]:
	var file := FileAccess.open(_options["--route"], FileAccess.READ)
	var columns := file.get_csv_line()
	var rows: Array[Dictionary] = []
	while not file.eof_reached():
		var cells := file.get_csv_line()
		if cells.size() == columns.size():
			rows.append({})
			for i in cells.size():
				rows[-1][columns[i]] = float(cells[i])
	return rows


func _place(row: Dictionary) -> void:
	_hero.position = Vector3(row["x"], row["y"], row["z"])
	_hero.rotation.y = deg_to_rad(row["yaw"])
	_camera.set_aim(Vector2(deg_to_rad(row["yaw"]), deg_to_rad(row["pitch"])))
	if row.get("cut", 0.0):
		_camera.cut()


func _play() -> void:
	var out := FileAccess.open(_options.get("--out", "/dev/stdout"), FileAccess.WRITE)
	out.store_line("t,x,y,z,qx,qy,qz,qw,fov_y,near,cut")
	var rows := _read_route()
	var stats := {"failed_updates": 0, "queries_max": 0, "queries_mean": 0.0, "ns_per_update": 0.0}
	for i in rows.size():
		_place(rows[i])
		var start := Time.get_ticks_usec()
		_camera.advance(rows[i]["t"] - rows[maxi(i - 1, 0)]["t"])
		stats["ns_per_update"] += 1e3 * (Time.get_ticks_usec() - start) / rows.size()
		stats["failed_updates"] += int(not _camera._operator.has_picture)
		stats["queries_mean"] += float(_camera.director.get_queries()) / rows.size()
		stats["queries_max"] = maxi(stats["queries_max"], _camera.director.get_queries())
		var at := _camera.global_position
		var turn := _camera.global_basis.get_rotation_quaternion()
		var cells := [rows[i]["t"], at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w]
		cells += [_camera.fov, _camera.near, int(i > 0 and _camera.director.has_cut())]
		out.store_line(JSON.stringify(cells, "", true, true).trim_prefix("[").trim_suffix("]"))
		await physics_frame
	if _options.has("--stats"):
		FileAccess.open(_options["--stats"], FileAccess.WRITE).store_string(JSON.stringify(stats))


## Each takes its turn in every row, and is timed by the notifications that make up its frame.
func _bench() -> void:
	var arm := SpringArm3D.new()
	var ball := SphereShape3D.new()
	ball.radius = 0.2
	arm.shape = ball
	arm.spring_length = 4
	arm.add_child(Camera3D.new())
	root.add_child(arm)
	arm.set_physics_process_internal(false)
	_camera.set_physics_process(false)
	_camera.input_enabled = true
	var rows := _read_route()
	var ours := 0
	var theirs := 0
	for i in rows.size():
		await physics_frame
		_place(rows[i])
		var start := Time.get_ticks_usec()
		_camera.notification(Node.NOTIFICATION_PHYSICS_PROCESS)
		_camera.advance(1.0 / 60)
		var middle := Time.get_ticks_usec()
		arm.position = _hero.position + Vector3.UP * 1.5
		arm.rotation = Vector3(deg_to_rad(rows[i]["pitch"]), _hero.rotation.y, 0)
		arm.notification(Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS)
		# The first frames copy the level.
		if i >= 10:
			ours += middle - start
			theirs += Time.get_ticks_usec() - middle
	var frames := float(rows.size() - 10)
	var figures := [_options["--bench"], ours / frames, theirs / frames, float(ours) / theirs]
	print("%s: %.1f us a frame, against %.1f for a spring arm: %.2f times" % figures)
