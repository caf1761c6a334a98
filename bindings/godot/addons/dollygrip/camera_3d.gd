@tool
@icon("icons/camera_3d.svg")
class_name DollyCamera3D
extends Camera3D
## A camera that follows a target, keeps out of walls and takes the player's input.
##
## Pick a [member target], and play. For other shots, add [DollyShot3D] nodes anywhere in the world.

## The camera has set out for another shot: a shot node, or the camera itself.
signal shot_changed(shot: Node)
## It has arrived, by a blend or a cut.
signal blend_finished
## The picture does not continue from the last frame's.
signal jumped

const Colliders := preload("runtime/colliders.gd")
const Fader := preload("runtime/fader.gd")
const Operator := preload("runtime/operator.gd")
const PlayerInput := preload("runtime/player_input.gd")
const Shot := preload("runtime/shot.gd")
const Understudy := preload("runtime/understudy.gd")

const GROUP := &"dolly_cameras_3d"
## Walls count within this many booms of the pivot, and this many metres more.
const REACH_BOOMS := 2.0
const REACH_MARGIN := 6.0
## The bodies in reach are checked in one of this many ticks, and whenever one enters the tree.
const SURVEY_TICKS := 8

## What to follow. A physics body is followed from the bottom of its shapes, and any other node from
## its origin.
@export var target: Node3D:
	set(value):
		target = value
		_unsettle()
		update_configuration_warnings()
## How to follow it. With none, it is the third-person preset.
@export var rig: DollyRig:
	set(value):
		rig = value
		_unsettle()
		update_configuration_warnings()
## The physics layers that the camera keeps out of. The target's own bodies never count.
@export_flags_3d_physics var collision_mask := 1:
	set(value):
		collision_mask = value
		_filtered_for = 0
## Dithers the target away when a wall brings the camera close.
@export var fade_target := true
## For players who ask for it: no shake, and slower turns of the camera's own.
@export var reduced_motion := false:
	set(value):
		reduced_motion = value
		director.set_reduced_motion(value)
## Keeps the last seconds for [method save_trace].
@export var record_trace := false:
	set(value):
		record_trace = value
		director.set_recording(value)

@export_group("Input")
@export var input_enabled := true
## Whether the mouse, touch and keys count. Turn it off for the second player of a split screen.
@export var use_mouse := true:
	set(value):
		use_mouse = value
		_player.uses_mouse = value
## A click captures the mouse, and Escape frees it. Otherwise the right button drags the view.
@export var capture_mouse := true:
	set(value):
		capture_mouse = value
		_player.captures_mouse = value
## The gamepad whose sticks count, or -1 for none.
@export_range(-1, 15) var joypad := 0:
	set(value):
		joypad = value
		_player.joypad = value
## Actions named with this and then [code]left[/code], [code]right[/code], [code]up[/code],
## [code]down[/code], [code]zoom_in[/code] and so on take the place of the gamepad.
@export var action_prefix := "camera_":
	set(value):
		action_prefix = value
		_player.prefix = value
@export_range(0.1, 4.0, 0.01, "or_greater") var sensitivity := 1.0:
	set(value):
		sensitivity = value
		_player.gain = Vector2(value, -value if invert_y else value)
@export var invert_y := false:
	set(value):
		invert_y = value
		_player.gain.y = -sensitivity if value else sensitivity

@export_group("Split Screen")
## It takes the shots and shakes that share a channel with it.
@export_flags("1", "2", "3", "4", "5", "6", "7", "8") var channels := 1

## The solver, for what this node does not offer.
var director := DollyDirector.new()

var _operator := Operator.new(director)
var _colliders := Colliders.new()
var _player := PlayerInput.new()
var _fader := Fader.new()
var _own_shot := Shot.new(self)
var _viewport: Viewport
## The shot's revision when its targets' bodies were last listed.
var _filtered_for := 0
## The own shot's revision, while it is live and there is nothing to ask for anew.
var _settled_at := -1
var _centre := Vector3.ZERO
var _surveyed_at := Vector3.INF
var _ticks_to_survey := 0
var _has_aim := false
var _is_threaded: bool = ProjectSettings.get_setting("physics/3d/run_on_separate_thread")


func _init() -> void:
	_operator.shot_changed.connect(shot_changed.emit)
	_operator.blend_finished.connect(blend_finished.emit)


func _enter_tree() -> void:
	add_to_group(GROUP)
	_viewport = get_viewport()
	if not Engine.is_editor_hint():
		get_tree().node_added.connect(_note_new_node)


func _exit_tree() -> void:
	_fader.restore()
	if not Engine.is_editor_hint():
		get_tree().node_added.disconnect(_note_new_node)


func _ready() -> void:
	var runs := not Engine.is_editor_hint()
	set_process(runs)
	set_physics_process(runs)
	set_process_unhandled_input(runs)
	if not runs:
		return
	# It comes after all that moves, is placed in every frame, and may go on in a pause.
	process_priority = 1000
	add_child(Understudy.new(), false, INTERNAL_MODE_BACK)
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	top_level = true
	keep_aspect = KEEP_HEIGHT
	if not _has_aim:
		director.set_aim(Vector2(global_rotation.y, describe().rig.aim_rest_pitch), 0.0)


func _unhandled_input(event: InputEvent) -> void:
	if _takes_input(get_tree()):
		_player.handle(event, _operator.live.recipe)


func _physics_process(_delta: float) -> void:
	_ticks_to_survey -= 1
	if _ticks_to_survey <= 0 and _operator.live:
		_survey()


func _process(delta: float) -> void:
	advance(delta)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := describe().get_warnings()
	if target and (target == self or is_ancestor_of(target)):
		warnings.append("The target moves with the camera, which would chase it for ever.")
	if not target and is_inside_tree() and get_tree().has_group(DollyShot3D.GROUP):
		return PackedStringArray()
	return warnings


## Runs one frame. To call it yourself, turn processing off first.
func advance(delta: float) -> void:
	var tree := get_tree()
	var shot := _own_shot
	if shot.revision == _settled_at and not tree.has_group(DollyShot3D.GROUP):
		_operator.keep()
	else:
		shot = _take_shot()
	if not shot:
		_player.drop()
		return
	if tree.has_group(DollyInterest3D.GROUP):
		_add_interests()
	if _takes_input(tree):
		_player.send(director, _viewport, shot.recipe, delta)
	else:
		_player.drop()
	if not _follow_walls(shot):
		return
	if _operator.update(tree, delta, _viewport.get_visible_rect().size, _colliders.world):
		_show_picture(shot)
	if _operator.is_arriving:
		_operator.announce()


## The camera's own shot.
func describe() -> Shot:
	_own_shot.set_targets(target)
	if rig:
		_own_shot.rig = rig
	else:
		_own_shot.use_stock_rig("third-person")
		_own_shot.fit_stock_rig()
	return _own_shot


## The shot that the camera is on, or on its way to: a [DollyShot3D], this camera, or null.
func get_live_shot() -> Node:
	return Shot.alive(_operator.live.node) if _operator.live else null


## Where a movement stick, as [method Input.get_vector] gives it, points in the world. It holds
## steady while the camera moves by itself.
func get_movement(input: Vector2) -> Vector3:
	return director.get_movement(input)


## The player's yaw and pitch, in radians.
func get_aim() -> Vector2:
	return director.get_aim()


## Turns to a yaw and a pitch, half way in each [param half_life] seconds.
func set_aim(angles: Vector2, half_life := 0.0) -> void:
	_has_aim = true
	director.set_aim(angles, half_life)


## Starts afresh in the next frame, as after a respawn.
func cut() -> void:
	director.cut()


## Shakes this camera. A strength of 1 is strong, and a duration of 0 is the kind's own.
func shake(strength := 1.0, kind := DollyShake3D.Kind.HIT, duration := 0.0) -> void:
	director.shake(kind, strength, duration)


## Writes the last seconds to a file that [code]dollygrip report[/code] explains.
func save_trace(path: String) -> Error:
	return _operator.save_trace(path)


func _takes_input(tree: SceneTree) -> bool:
	var live := _operator.live
	return input_enabled and live and is_current() and (not tree.paused or live.recipe == "flight")


func _take_shot() -> Shot:
	var shots: Array[Shot] = [describe()]
	for node: DollyShot3D in get_tree().get_nodes_in_group(DollyShot3D.GROUP):
		if node.active and node.channels & channels and node.get_world_3d() == get_world_3d():
			shots.append(node.describe())
	_settled_at = -1
	# The rig may have been set since the node was ready.
	if not _has_aim:
		set_aim(Vector2(get_aim().x, _own_shot.rig.aim_rest_pitch))
	if _own_shot.follow:
		director.set_player(target.global_position)
	var shot := _operator.choose(shots)
	if not shot or not _operator.take(shot, (shot.node as Node3D).global_transform):
		return null
	if shot == _own_shot and shot.follow and shot.recipe != "fixed" and not _operator.is_arriving:
		_settled_at = shot.revision
		if not target.tree_exiting.is_connected(_unsettle):
			target.tree_exiting.connect(_unsettle, CONNECT_ONE_SHOT)
	return shot


func _unsettle() -> void:
	_settled_at = -1


func _add_interests() -> void:
	for point: DollyInterest3D in get_tree().get_nodes_in_group(DollyInterest3D.GROUP):
		if point.is_visible_in_tree() and point.get_world_3d() == get_world_3d():
			director.add_interest(point.global_position, point.radius, point.weight)


func _note_new_node(node: Node) -> void:
	if node is CollisionObject3D or node is CSGShape3D or node is GridMap:
		_ticks_to_survey = 0
		_filtered_for = 0


## False if the walls cannot be known before the next tick.
func _follow_walls(shot: Shot) -> bool:
	if shot.follow:
		_centre = (shot.follow as Node3D).global_position
	elif _operator.has_picture:
		_centre = director.get_pivot()
	else:
		_centre = (shot.node as Node3D).global_position
	var is_new := shot.revision != _filtered_for
	if is_new:
		_filtered_for = shot.revision
		is_new = _colliders.set_filter(_bodies_of(shot), collision_mask)
	# After a jump the walls are needed before the next tick.
	var strayed := _centre.distance_to(_surveyed_at)
	if is_new or strayed > REACH_MARGIN / 2.0:
		if _is_threaded and not Engine.is_in_physics_frame():
			_ticks_to_survey = 0
			return strayed < REACH_MARGIN
		_survey()
	return true


func _survey() -> void:
	_ticks_to_survey = SURVEY_TICKS
	_surveyed_at = _centre
	var boom := global_position.distance_to(director.get_pivot()) if _operator.has_picture else 0.0
	var reach := REACH_BOOMS * clampf(boom, _operator.live.boom, 1e3) + REACH_MARGIN
	_colliders.survey(get_world_3d(), _centre, reach)
	_operator.refresh_subjects()


func _bodies_of(shot: Shot) -> Array[RID]:
	var rids: Array[RID] = []
	for each: Node in [shot.follow, shot.look_at] + shot.members:
		if not each:
			continue
		var root := _operator.subject_of(each).get_whole()
		for part: Node in [root] + root.find_children("*", "CollisionObject3D", true, false):
			if part is CollisionObject3D:
				rids.append((part as CollisionObject3D).get_rid())
	return rids


func _show_picture(shot: Shot) -> void:
	director.place(get_instance_id())
	var fade := director.get_fade() if fade_target and shot.follow else 0.0
	# A game that is all in the first person shows what it chooses of the character.
	if fade > 0.0 and not (shot == _own_shot and shot.recipe == "first-person"):
		_fader.fade(_operator.subject_of(shot.follow).get_whole(), fade, shot.rig, self)
	elif _fader.is_fading:
		_fader.restore()
	if director.has_cut():
		_ticks_to_survey = 0
		jumped.emit()
