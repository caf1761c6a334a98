extends SceneTree
## Runs each test_ function of cutaway.gd on a stage of its own.

const Suite := preload("cutaway.gd")


func _initialize() -> void:
	_run.call_deferred()


func _run() -> void:
	var failures := 0
	var count := 0
	for method in (Suite as GDScript).get_script_method_list():
		var title: String = method["name"]
		if not title.begins_with("test_") or not title.match(OS.get_cmdline_user_args()[0]):
			continue
		var stage := Suite.new()
		stage.name = title
		root.add_child(stage)
		await stage.call(title)
		if not stage.checks:
			stage.problems.append("it checked nothing")
		for problem in stage.problems:
			print("FAILED %s: %s" % [title, problem])
		failures += mini(stage.problems.size(), 1)
		count += 1
		await process_frame
		stage.free()
	print("%d picture tests, %d failures" % [count, failures])
	quit(1 if failures or not count else 0)
