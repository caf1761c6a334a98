extends SceneTree
## Loads every script, so that none hides a warning, and runs each test_ function of tests/suites.

## An error ends a coroutine in silence, so a test that takes more frames than this ends the run.
const MOST_FRAMES := 144 * 90

var _running := ""
var _started := 0


func _initialize() -> void:
	_run.call_deferred()


func _process(_delta: float) -> bool:
	if Engine.get_process_frames() - _started > MOST_FRAMES:
		print("FAILED %s: it never ended" % _running)
		quit(1)
	return false


func _run() -> void:
	var failures := 0
	var count := 0
	for path in _scripts_in("res://"):
		var loaded: GDScript = load(path)
		if not loaded or not loaded.can_instantiate():
			quit(1)
			return
	for path in _scripts_in("res://tests/suites/"):
		var script: GDScript = load(path)
		for method in script.get_script_method_list():
			var title: String = method["name"]
			if not title.begins_with("test_") or not title.match(OS.get_cmdline_user_args()[0]):
				continue
			var stage: Node = script.new()
			_running = title
			_started = Engine.get_process_frames()
			root.add_child(stage)
			await stage.call(title)
			var problems: PackedStringArray = stage.get(&"problems")
			if not stage.get(&"checks"):
				problems.append("it checked nothing")
			for problem in problems.slice(0, 3):
				print("FAILED %s: %s" % [title, problem])
			failures += mini(problems.size(), 1)
			count += 1
			await process_frame
			stage.free()
			paused = false
			Engine.time_scale = 1.0
			physics_interpolation = true
	print("%d tests, %d failures" % [count, failures])
	quit(1 if failures or not count else 0)


func _scripts_in(folder: String) -> PackedStringArray:
	var found := PackedStringArray()
	for entry in ResourceLoader.list_directory(folder):
		if entry.ends_with("/"):
			found += _scripts_in(folder + entry)
		elif entry.ends_with(".gd"):
			found.append(folder + entry)
	return found
