@tool
@icon("icons/shot_3d.svg")
class_name DollyShot3D
extends Node3D
## A shot that a [DollyCamera3D] blends to while it has the highest priority.
##
## With no rig it frames its [member members], or rides its [member path], or orbits what it
## follows, or locks on from that to what it watches. Otherwise it is a fixed camera at this node.

## A camera has arrived at this shot, by a blend or a cut.
@warning_ignore("unused_signal")
signal arrived

const Shot := preload("runtime/shot.gd")

const GROUP := &"dolly_shots_3d"

## Whether it competes for the camera. A [DollyArea3D] sets this.
@export var active := true
## The highest wins, and on a tie the live shot stays. The camera's own shot has 0.
@export var priority := 1
## With none, a rig is chosen to suit the targets.
@export var rig: DollyRig:
	set(value):
		rig = value
		update_configuration_warnings()

@export_group("Targets")
@export var follow: Node3D:
	set(value):
		follow = value
		update_configuration_warnings()
## What a fixed camera or a rail turns to, a lock-on's enemy, or the other actor of a dialogue.
@export var watch: Node3D:
	set(value):
		watch = value
		update_configuration_warnings()
## Are all kept in view.
@export var members: Array[Node3D] = []:
	set(value):
		members = value
		update_configuration_warnings()
## The rail, for a rail rig.
@export var path: Path3D:
	set(value):
		path = value
		update_configuration_warnings()

@export_group("Transitions", "transition_")
## To this shot. With none it is half a second, or the last shot's way out.
@export var transition_in: DollyTransition
## From this shot, to one with no transition of its own. With none it is the way in.
@export var transition_out: DollyTransition

@export_group("Split Screen")
## It is for the cameras that share a channel with it.
@export_flags("1", "2", "3", "4", "5", "6", "7", "8") var channels := 1

var _shot := Shot.new(self)
var _rail_source := []
var _has_had_target := false


func _enter_tree() -> void:
	add_to_group(GROUP)


func _get_configuration_warnings() -> PackedStringArray:
	return describe().get_warnings()


## What the shot asks of a camera now.
func describe() -> Shot:
	_shot.priority = priority
	_shot.transition_in = transition_in
	_shot.transition_out = transition_out
	_shot.set_targets(follow, watch, members)
	_read_rail(Shot.alive(path) as Path3D)
	_has_had_target = _has_had_target or _shot.follow or _shot.members
	var is_watching := "true" if _shot.look_at or _shot.follow else "false"
	if rig:
		_shot.rig = rig
	elif members:
		_shot.use_stock_rig("group")
	elif _shot.rail:
		var drive := "nearest" if _shot.follow else "distance"
		var look := "target" if is_watching == "true" else "tangent"
		_shot.use_stock_rig("follow", {"recipe": "rail", "rail.drive": drive, "rail.look": look})
	elif _has_had_target and not (Engine.is_editor_hint() and not follow):
		# One whose target has gone drops out, and does not turn into a fixed camera.
		_shot.use_stock_rig("lock-on" if _shot.look_at else "third-person")
		_shot.fit_stock_rig()
	else:
		_shot.use_stock_rig("follow", {"recipe": "fixed", "fixed.track_target": is_watching})
	return _shot


func _read_rail(from: Path3D) -> void:
	var curve := from.curve if from else null
	var source := [curve, from.global_transform] if curve else []
	if source == _rail_source:
		return
	_rail_source = source
	_shot.rail_revision += 1
	_shot.rail.clear()
	_shot.rail_tilts.clear()
	if not curve:
		return
	if not curve.changed.is_connected(_forget_rail):
		curve.changed.connect(_forget_rail)
	var placed := from.global_transform
	_shot.rail_is_closed = curve.closed
	for i in curve.point_count:
		_shot.rail.append(placed * curve.get_point_position(i))
		_shot.rail.append(placed.basis * curve.get_point_in(i))
		_shot.rail.append(placed.basis * curve.get_point_out(i))
		_shot.rail_tilts.append(curve.get_point_tilt(i))


func _forget_rail() -> void:
	_rail_source = [null]
	update_configuration_warnings()
