@tool
extends RefCounted
## What the two cameras share: choosing the shot, keeping time, and running the director.

signal shot_changed(node: Node)
signal blend_finished

const Shot := preload("shot.gd")
const Subject := preload("subject.gd")

const LONGEST_FRAME := 0.05

var director: DollyDirector
## The shot that the camera is on, or on its way to.
var live: Shot
## The targets that shots have had.
var subjects: Dictionary[int, Subject] = {}
## Pixels in a metre, for a 2D camera; otherwise 0.
var scale := 0.0
## Whether the last update gave a picture.
var has_picture := false
## Whether there is anything to `announce`.
var is_arriving := false

var _leaving: Shot
var _followed: Subject
var _revision := 0
var _rail_revision := 0
var _last_tick := 0
var _last_microsecond := 0
var _last_error := ""
var _stock_transition := DollyTransition.new()


func _init(solver := DollyDirector.new()) -> void:
	director = solver


## Of the shots that can be taken, the highest priority wins, and on a tie the live one stays.
func choose(shots: Array[Shot]) -> Shot:
	var best: Shot = null
	for shot in shots:
		var wins := not best or shot.priority + int(shot == live) > best.priority
		if wins and shot.get_lack().is_empty():
			best = shot
	return best


func subject_of(target: Node) -> Subject:
	var id := target.get_instance_id()
	if not subjects.has(id):
		subjects[id] = Subject.new(target)
	return subjects[id]


## Forgets the targets that have gone, and measures again those that have changed.
func refresh_subjects() -> void:
	for id: int in subjects.keys():
		if not Shot.alive(subjects[id].node):
			subjects.erase(id)
			_revision = 0
		elif subjects[id].refresh() and live:
			live.revise()


## A 2D point in the director's space, which is in metres with Y up.
func point_of(pixel: Vector2) -> Vector3:
	return Vector3(pixel.x, -pixel.y, 0.0) / scale


## Gives the director a shot, its targets and its transition. False if its rig is refused.
func take(shot: Shot, placement: Transform3D) -> bool:
	var is_known := shot.revision == _revision and shot.rail_revision == _rail_revision
	if (not is_known or shot.recipe == "fixed") and not _request(shot, placement):
		return _fail(shot)
	if _leaving or live.transition_in:
		_set_transition()
	if _followed:
		_add_subject(_followed, 0)
	if shot.members or shot.look_at:
		_add_targets(shot)
	if _leaving and is_instance_valid(_leaving.node):
		_add_targets(_leaving)
	return true


## In place of `take`, while nothing has changed about a shot that only follows.
func keep() -> void:
	_add_subject(_followed, 0)


## Advances the camera, and returns `has_picture`. `delta` is as `_process` has it.
func update(tree: SceneTree, delta: float, size: Vector2, world: DollyWorld) -> bool:
	var time_scale := Engine.time_scale
	var unscaled := delta / time_scale if time_scale > 0.0 else _get_real_delta()
	# Smoothing between the ticks of a body that is not interpolated would make it shake on screen.
	if _followed and _followed.body_id:
		var ticks := Engine.get_physics_frames() - _last_tick
		_last_tick += ticks
		if has_picture and not _followed.node.is_physics_interpolated_and_enabled():
			delta = ticks * time_scale / Engine.physics_ticks_per_second
	if tree.paused:
		delta = 0.0
	has_picture = director.update(delta, unscaled, size.max(Vector2.ONE), world)
	if not has_picture:
		_fail(live)
	elif _last_error:
		_last_error = ""
	return has_picture


## Emits the signals, once the camera has been moved.
func announce() -> void:
	if not has_picture or director.is_blending():
		return
	is_arriving = false
	_leaving = null
	var arrived := live.node
	blend_finished.emit()
	if is_instance_valid(arrived) and arrived.has_signal(&"arrived"):
		arrived.emit_signal(&"arrived")


## Writes the trace of the last seconds, which `dollygrip report` explains.
func save_trace(path: String) -> Error:
	var bytes := director.get_trace()
	if bytes.is_empty():
		push_error("There is no trace to save. Turn on record_trace first.")
		return ERR_UNCONFIGURED
	var file := FileAccess.open(path, FileAccess.WRITE)
	if not file:
		return FileAccess.get_open_error()
	return OK if file.store_buffer(bytes) else ERR_FILE_CANT_WRITE


# With time stopped, Godot's own delta says nothing.
func _get_real_delta() -> float:
	var elapsed := Time.get_ticks_usec() - _last_microsecond
	_last_microsecond += elapsed
	return minf(elapsed * 1e-6, LONGEST_FRAME)


func _request(shot: Shot, placement: Transform3D) -> bool:
	var key := shot.node.get_instance_id()
	if shot != live or shot.rail_revision != _rail_revision:
		if not director.set_path(key, shot.rail, shot.rail_tilts, shot.rail_is_closed):
			return false
	var follow := shot.follow if shot.follow else shot.look_at
	var watched := shot.look_at if shot.look_at else follow
	var follow_id := follow.get_instance_id() if follow else 0
	var watched_id := watched.get_instance_id() if watched else 0
	if not director.set_shot(key, shot.node.name, shot.rig, placement, follow_id, watched_id):
		return false
	_revision = shot.revision
	_rail_revision = shot.rail_revision
	if not _followed or not _followed.body_id:
		_last_tick = Engine.get_physics_frames()
	_followed = subject_of(follow) if follow else null
	if shot != live:
		_change_to(shot)
	return true


func _change_to(shot: Shot) -> void:
	_leaving = live
	live = shot
	is_arriving = true
	shot_changed.emit(shot.node)


func _set_transition() -> void:
	var chosen := live.transition_in
	if not chosen and _leaving:
		chosen = _leaving.transition_out if _leaving.transition_out else _leaving.transition_in
	if not chosen:
		chosen = _stock_transition
	director.set_transition(chosen.duration, chosen.easing, chosen.way)


func _add_targets(shot: Shot) -> void:
	for member: Variant in shot.members:
		_add_target(Shot.alive(member), shot.node.get_instance_id())
	_add_target(Shot.alive(shot.follow), 0)
	_add_target(Shot.alive(shot.look_at), 0)


func _add_target(target: Node, group: int) -> void:
	if target:
		_add_subject(subject_of(target), group)


func _add_subject(subject: Subject, group: int) -> void:
	if scale == 0.0:
		director.add_node(
			subject.id, subject.body_id, group, subject.bottom, subject.height, subject.faces_back
		)
		return
	var feet := Transform3D(Basis.IDENTITY, point_of(subject.get_feet_2d()))
	director.add_target(subject.id, feet, group, subject.is_airborne_2d(), subject.height / scale)


func _fail(shot: Shot) -> bool:
	if director.get_error() != _last_error and not Engine.is_editor_hint():
		_last_error = director.get_error()
		push_warning("%s: %s" % [shot.node.name, _last_error])
	return false
