extends Node
## For run-installed: a camera with a wall behind it, and then each scene of the demo, if any.


func _ready() -> void:
	var hero := Node3D.new()
	var wall := CSGBox3D.new()
	wall.size = Vector3(20, 20, 1)
	wall.position.z = 2.5
	wall.use_collision = true
	var camera := DollyCamera3D.new()
	camera.target = hero
	var nodes: Array[Node] = [hero, wall, camera]
	for node in nodes:
		add_child(node)
	await get_tree().create_timer(1.0).timeout
	var is_right := camera.global_position.z > 1.0 and camera.global_position.z < 1.9
	print("The camera keeps out of a wall." if is_right else "ERROR: %s" % camera.global_position)
	for node in nodes:
		node.free()
	if ResourceLoader.exists("res://demo/menu.tscn"):
		await _play_demo()
	get_tree().quit(0 if is_right else 1)


func _play_demo() -> void:
	var paths: PackedStringArray = get_tree().current_scene.call(&"list_scenes")
	for path in paths:
		var scene := (load(path) as PackedScene).instantiate()
		add_child(scene)
		await get_tree().create_timer(0.5).timeout
		var cameras := get_tree().get_nodes_in_group(DollyCamera3D.GROUP)
		cameras += get_tree().get_nodes_in_group(DollyCamera2D.GROUP)
		if cameras.is_empty() or not cameras[0].call(&"get_live_shot"):
			print("ERROR: no shot in ", path)
		scene.free()
	print("The export plays %d scenes." % paths.size() if paths else "ERROR: no scenes")
