@tool
extends RefCounted
## What a shot node or a camera asks for, in terms that serve 2D and 3D alike.

const NO_FIELDS: Dictionary[String, String] = {}

const Subject := preload("subject.gd")

## The presets' pivot, in metres above the feet.
const STOCK_PIVOT := 1.5

static var _last_revision := 0

## The node that asks.
var node: Node
## Changes with the rig, its fields and the targets, and is never the same for two shots.
var revision := 0
var rig: DollyRig:
	set(value):
		if value == rig:
			return
		if rig:
			rig.changed.disconnect(_read_rig)
		rig = value
		rig.changed.connect(_read_rig)
		_read_rig()
## The name of the rig's recipe, and its orbit's distance.
var recipe := ""
var boom := 0.0
var priority := 0
var follow: Node
var look_at: Node
var members: Array[Node] = []
var transition_in: DollyTransition
var transition_out: DollyTransition
## A position and two handles for each point of its rail, in the world.
var rail := PackedVector3Array()
var rail_tilts := PackedFloat32Array()
var rail_is_closed := false
## Changes whenever the rail does.
var rail_revision := 0

var _stock_rig := DollyRig.new()
var _stock_preset := ""
var _stock_fields := NO_FIELDS
var _fitted_to := 0
var _target_count := 0


func _init(asker: Node) -> void:
	node = asker


## The node itself, or null if it has been freed or has left the tree.
static func alive(candidate: Variant) -> Node:
	if not is_instance_valid(candidate):
		return null
	var found: Node = candidate
	return found if found.is_inside_tree() and not found.is_queued_for_deletion() else null


## Of the targets that are given, it keeps those that are alive.
func set_targets(followed: Variant, watched: Variant = null, group: Array = []) -> void:
	var found := alive(followed)
	var seen: Node = alive(watched) if watched else null
	# A freed node is equal to null, so its going is told by the count.
	var count := int(found != null) + int(seen != null)
	var is_unchanged := found == follow and seen == look_at
	if group or members:
		var kept: Array[Node] = []
		kept.assign(group.map(alive).filter(is_instance_valid))
		is_unchanged = is_unchanged and kept == members
		members = kept
	if not is_unchanged or count != _target_count:
		follow = found
		look_at = seen
		_target_count = count
		revise()


## What the rig lacks, in words, or "" if the shot can be taken.
func get_lack() -> String:
	if follow and recipe == "orbit":
		return ""
	if recipe in ["external", "sequence", "mix"]:
		return "A %s rig cannot be used here. Animate a fixed shot, or blend shots." % recipe
	if recipe == "group":
		return "A group rig needs some members." if members.is_empty() else ""
	if recipe == "rail" and rail.size() < 6:
		return "A rail rig needs a path of at least two points."
	if follow or recipe in ["flight", "strategy", "viewer"]:
		return ""
	if recipe == "fixed" and (look_at or not rig.fixed_track_target):
		return ""
	if recipe == "rail" and rig.rail_drive != 3 and (look_at or rig.rail_look != 1):
		return ""
	return "A %s rig needs a target to follow." % recipe


## For a node with no rig: a preset, with some fields as a rig file spells them.
func use_stock_rig(preset: String, fields := NO_FIELDS) -> void:
	if preset != _stock_preset or fields != _stock_fields:
		_stock_preset = preset
		_stock_fields = fields
		_stock_rig.preset = preset
		for field in fields:
			_stock_rig.set_field(field, fields[field])
	rig = _stock_rig


## Moves a stock 3D rig's pivot to the shoulders of a body that is not of a person's height.
func fit_stock_rig() -> void:
	if follow and (revision != _fitted_to or Engine.is_editor_hint()):
		var height := Subject.new(follow).height
		var fitted := clampf(STOCK_PIVOT, 0.7 * height, 0.9 * height)
		_stock_rig.follow_pivot_height = fitted if height > 0.0 else STOCK_PIVOT
		_fitted_to = revision


## For an editor's configuration warnings.
func get_warnings() -> PackedStringArray:
	var warnings := PackedStringArray()
	for problem: String in [rig.get_problem(), get_lack()]:
		if problem:
			warnings.append(problem)
	return warnings


func _read_rig() -> void:
	recipe = rig.get_recipe_name()
	boom = rig.orbit_distance
	revise()


## Has a camera ask for it anew.
func revise() -> void:
	_last_revision += 1
	revision = _last_revision
