@tool
@icon("icons/shot_2d.svg")
class_name DollyShot2D
extends Node2D
## A shot that a [DollyCamera2D] blends to while it has the highest priority.
##
## With no rig it frames its [member members], or follows its target, or else is centred on this
## node.

## A camera has arrived at this shot, by a blend or a cut.
@warning_ignore("unused_signal")
signal arrived

const Shot := preload("runtime/shot.gd")

const GROUP := &"dolly_shots_2d"

## Whether it competes for the camera. A [DollyArea2D] sets this.
@export var active := true
## The highest wins, and on a tie the live shot stays. The camera's own shot has 0.
@export var priority := 1
## With none, a rig is chosen to suit the targets.
@export var rig: DollyRig:
	set(value):
		rig = value
		update_configuration_warnings()

@export_group("Targets")
@export var follow: Node2D:
	set(value):
		follow = value
		update_configuration_warnings()
## Are all kept in view.
@export var members: Array[Node2D] = []:
	set(value):
		members = value
		update_configuration_warnings()
## For a shot with no rig: how much nearer it is than the camera's own.
@export_range(0.1, 8.0, 0.01, "or_greater") var zoom := 1.0

@export_group("Transitions", "transition_")
## To this shot. With none it is half a second, or the last shot's way out.
@export var transition_in: DollyTransition
## From this shot, to one with no transition of its own. With none it is the way in.
@export var transition_out: DollyTransition

@export_group("Split Screen")
## It is for the cameras that share a channel with it.
@export_flags("1", "2", "3", "4", "5", "6", "7", "8") var channels := 1

var _shot := Shot.new(self)
var _has_had_target := false


func _enter_tree() -> void:
	add_to_group(GROUP)


func _get_configuration_warnings() -> PackedStringArray:
	return describe().get_warnings()


## What the shot asks of a camera whose own rig shows this many metres.
func describe(own_height := DollyCamera2D.STOCK_HEIGHT) -> Shot:
	_shot.priority = priority
	_shot.transition_in = transition_in
	_shot.transition_out = transition_out
	_shot.set_targets(follow, null, members)
	_has_had_target = _has_had_target or _shot.follow != null
	var height := "%f" % (own_height / zoom)
	if rig:
		_shot.rig = rig
	elif members:
		var fields: Dictionary[String, String] = {"recipe": "group", "group.pitch": "0"}
		fields.merge({"group.height_min": height, "group.height_max": "1000"})
		_shot.use_stock_rig("platformer", fields)
	elif _has_had_target and not (Engine.is_editor_hint() and not follow):
		_shot.use_stock_rig("platformer", {"lens.height": height})
	else:
		_shot.use_stock_rig("platformer", {"recipe": "fixed", "lens.height": height})
	return _shot
