extends "../stage.gd"

const Menu := preload("res://demo/menu.gd")

## Actions to hold, and for how many seconds.
const MOVES: Array[Array] = [
	[["move_forward", "second_move_back"], 2.6],
	[["move_right", "jump", "aim", "second_camera_left"], 0.8],
	[["move_back", "move_left"], 0.8],
]
## The shots that those moves must reach.
const REACHED: Dictionary[String, Array] = {
	"third_person": ["Aim", "Corner"],
	"lock_on_and_dialogue": ["LockOn", "Talk"],
	"group": ["Everyone"],
	"rail": ["Dolly"],
}


func _press(actions: Array, strength: float) -> void:
	for action: String in actions:
		if strength > 0.0:
			Input.action_press(action, strength)
		else:
			Input.action_release(action)


func _check_picture(camera: Node, title: String) -> void:
	var shot: DollyCamera3D.Shot = camera.call(&"get_live_shot").call(&"describe")
	var recipe := shot.rig.get_recipe_name()
	for subject: Node in [shot.follow, shot.look_at] + Array(shot.members):
		var lost := "%s: %s is out of %s" % [title, subject, shot.node.name]
		if subject is Node2D:
			var pixel := (subject as Node2D).get_global_transform_with_canvas() * Vector2(0, -8)
			check(camera.get_viewport().get_visible_rect().has_point(pixel), lost)
		elif subject:
			var eye := camera as DollyCamera3D
			var head := (subject as Node3D).global_position
			head.y += 0.0 if recipe == "viewer" else 1.4
			if recipe == "first-person":
				check(eye.global_position.distance_to(head) < 0.8, lost)
			# What a new shot watches comes into view during the blend.
			elif subject == shot.follow or not eye.director.is_blending():
				check(eye.is_position_in_frustum(head), lost)
	if recipe == "strategy":
		check((camera as Camera3D).is_position_in_frustum(Vector3.ZERO), title + " lost its map")


func test_every_demo_scene_keeps_its_subject_in_the_picture() -> void:
	for path in Menu.list_scenes():
		var title := path.get_file().get_basename()
		var scene := (load(path) as PackedScene).instantiate()
		add_child(scene)
		await play(0.1)
		var cameras := get_tree().get_nodes_in_group(DollyCamera3D.GROUP)
		cameras += get_tree().get_nodes_in_group(DollyCamera2D.GROUP)
		check(not cameras.is_empty(), title + " has no camera")
		var reached: Dictionary[String, bool] = {}
		for move in MOVES:
			_press(move[0], 1.0)
			for glance in roundi(move[1] * 20.0):
				await play(0.05)
				for camera in cameras:
					_check_picture(camera, title)
					reached[camera.call(&"get_live_shot").name] = true
			_press(move[0], 0.0)
		check(reached.has_all(REACHED.get(title, [])), "%s reached only %s" % [title, reached])
		scene.free()


func test_the_demo_s_menu_starts_a_scene_and_comes_back() -> void:
	var main: PackedScene = load(ProjectSettings.get_setting("application/run/main_scene"))
	var menu: Control = main.instantiate()
	add_child(menu)
	var list := menu.get_node("%List")
	check(list.get_child_count() == Menu.list_scenes().size(), "a scene has no button")
	(list.get_child(-1) as Button).pressed.emit()
	await play(0.1)
	check(get_child_count() == 2 and not menu.visible, "the scene did not start")
	var event := InputEventAction.new()
	event.action = &"menu"
	event.pressed = true
	get_viewport().push_input(event)
	await play(0.1)
	check(get_child_count() == 1 and menu.visible, "the menu did not come back")
