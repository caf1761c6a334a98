@tool
@icon("icons/camera_2d.svg")
class_name DollyCamera2D
extends Camera2D
## A 2D camera that leads its target, holds its height through a jump, and keeps inside rooms.
##
## Pick a [member target], and play. It starts at the [member Camera2D.zoom] that you give it, and
## keeps inside its limits, or inside any [DollyRoom2D] nodes.

## The camera has set out for another shot: a shot node, or the camera itself.
signal shot_changed(shot: Node)
## It has arrived, by a blend or a cut.
signal blend_finished
## The picture does not continue from the last frame's.
signal jumped

const Operator := preload("runtime/operator.gd")
const Shot := preload("runtime/shot.gd")

const GROUP := &"dolly_cameras_2d"
## The metres that the platformer preset shows.
const STOCK_HEIGHT := 12.0
## What Godot's limits are until they are set.
const NO_LIMIT := 10000000
## How far in front of the plane a fixed shot stands, in metres.
const FIXED_DISTANCE := 10.0

## What to follow. A physics body is followed from the bottom of its shapes.
@export var target: Node2D:
	set(value):
		target = value
		update_configuration_warnings()
## How to follow it. With none it is the platformer preset, or for a floating body the top-down one.
@export var rig: DollyRig:
	set(value):
		rig = value
		update_configuration_warnings()
## What a rig's metre is. At 0 it is such that the rig's lens shows what the starting zoom does.
@export_range(0.0, 512.0, 0.1, "or_greater", "suffix:px") var pixels_per_meter := 0.0
## Moves the view in whole pixels of the world, for pixel art.
@export var pixel_snap := false
## For players who ask for it: no shake, and slower zooms.
@export var reduced_motion := false:
	set(value):
		reduced_motion = value
		director.set_reduced_motion(value)
## Keeps the last seconds for [method save_trace].
@export var record_trace := false:
	set(value):
		record_trace = value
		director.set_recording(value)

@export_group("Split Screen")
## It takes the shots and shakes that share a channel with it.
@export_flags("1", "2", "3", "4", "5", "6", "7", "8") var channels := 1

## Takes the place of [member Camera2D.limit_enabled] while the game runs.
@export_storage var use_limits := false

## The solver, for what this node does not offer. It works in metres, with Y up.
var director := DollyDirector.new()

var _operator := Operator.new(director)
var _own_shot := Shot.new(self)
var _rooms: Array[PackedVector2Array] = []
var _has_jumped := false
var _last_corner := Vector2.ZERO
var _last_feet := Vector2.ZERO
var _shown_zoom := Vector2.ZERO
var _snapped := Vector2.ZERO


func _init() -> void:
	_operator.shot_changed.connect(shot_changed.emit)
	_operator.blend_finished.connect(blend_finished.emit)
	director.set_flat(true)
	# It is placed in every frame.
	if not Engine.is_editor_hint():
		physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF


func _enter_tree() -> void:
	add_to_group(GROUP)


func _ready() -> void:
	var runs := not Engine.is_editor_hint()
	set_process(runs)
	set_physics_process(runs)
	if not runs:
		return
	# It comes after all that moves.
	process_priority = 1000
	process_physics_priority = 1000
	top_level = true
	ignore_rotation = false
	anchor_mode = ANCHOR_MODE_DRAG_CENTER
	position_smoothing_enabled = false
	rotation_smoothing_enabled = false
	drag_horizontal_enabled = false
	drag_vertical_enabled = false
	_take_limits()


func _physics_process(_delta: float) -> void:
	_operator.refresh_subjects()
	for subject: Operator.Subject in _operator.subjects.values():
		subject.note_tick_2d()


func _process(delta: float) -> void:
	advance(delta)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := describe().get_warnings()
	if rig and rig.lens_projection != 2:
		warnings.append("A 2D camera needs an orthographic rig, such as platformer or top-down.")
	if target and (target == self or is_ancestor_of(target)):
		warnings.append("The target moves with the camera, which would chase it for ever.")
	if not target and is_inside_tree() and get_tree().has_group(DollyShot2D.GROUP):
		return PackedStringArray()
	return warnings


## Runs one frame. To call it yourself, turn processing off first.
func advance(delta: float) -> void:
	var viewport := custom_viewport as Viewport if custom_viewport else get_viewport()
	var size := viewport.get_visible_rect().size
	var shots: Array[Shot] = [describe()]
	if pixels_per_meter > 0.0 or _operator.scale == 0.0:
		_operator.scale = get_meter(size)
	# The game has set the zoom, perhaps by a tween.
	if _shown_zoom and zoom != _shown_zoom:
		director.set_zoom(absf(zoom.y) * _operator.live.rig.lens_height * _operator.scale / size.y)
	if limit_enabled:
		_take_limits()
	if _has_jumped:
		_has_jumped = false
		_operator.refresh_subjects()
		for subject: Operator.Subject in _operator.subjects.values():
			subject.reset_2d()
	for node: DollyShot2D in get_tree().get_nodes_in_group(DollyShot2D.GROUP):
		if node.active and node.channels & channels and node.get_world_2d() == get_world_2d():
			shots.append(node.describe(_own_shot.rig.lens_height))
	var shot := _operator.choose(shots)
	if not shot or not _operator.take(shot, placement_of(shot.node as Node2D, _operator)):
		return
	for point: DollyInterest2D in get_tree().get_nodes_in_group(DollyInterest2D.GROUP):
		if point.is_visible_in_tree() and point.get_world_2d() == get_world_2d():
			var place := _operator.point_of(point.global_position)
			director.add_interest(place, point.radius / _operator.scale, point.weight)
	var rooms := get_rooms()
	if rooms != _rooms or pixels_per_meter > 0.0:
		_rooms = rooms
		send_rooms(rooms, _operator)
	if _operator.update(get_tree(), delta, size, null) and director.is_orthographic():
		_show_picture(size, shot)
	if _operator.is_arriving:
		_operator.announce()


## The camera's own shot.
func describe() -> Shot:
	_own_shot.set_targets(target)
	var walker := _own_shot.follow as CharacterBody2D
	if rig:
		_own_shot.rig = rig
	elif walker and walker.motion_mode == CharacterBody2D.MOTION_MODE_FLOATING:
		_own_shot.use_stock_rig("top-down", {"lens.height": str(STOCK_HEIGHT)})
	elif _own_shot.follow or not _own_shot.rig:
		_own_shot.use_stock_rig("platformer")
	return _own_shot


## The shot that the camera is on, or on its way to: a [DollyShot2D], this camera, or null.
func get_live_shot() -> Node:
	return Shot.alive(_operator.live.node) if _operator.live else null


## Starts afresh in the next frame, as after a respawn.
func cut() -> void:
	_has_jumped = true
	director.cut()


## Shakes this camera. A strength of 1 is strong, and a duration of 0 is the kind's own.
func shake(strength := 1.0, kind := DollyShake3D.Kind.HIT, duration := 0.0) -> void:
	director.shake(kind, strength, duration)


## Writes the last seconds to a file that [code]dollygrip report[/code] explains.
func save_trace(path: String) -> Error:
	return _operator.save_trace(path)


## The pixels in a metre, if the camera were to start now in a viewport of this size.
func get_meter(size: Vector2) -> float:
	if pixels_per_meter > 0.0:
		return pixels_per_meter
	return maxf(size.y, 1.0) / absf(zoom.y) / describe().rig.lens_height


## Where a fixed shot at this node stands, for an operator's director.
static func placement_of(node: Node2D, operator: Operator) -> Transform3D:
	var place := operator.point_of(node.global_position) + Vector3.BACK * FIXED_DISTANCE
	return Transform3D(Basis(Vector3.FORWARD, node.global_rotation), place)


## The outline of each [DollyRoom2D] that it keeps inside, or else of its limits.
func get_rooms() -> Array[PackedVector2Array]:
	var rooms: Array[PackedVector2Array] = []
	for room: DollyRoom2D in get_tree().get_nodes_in_group(DollyRoom2D.GROUP):
		if room.is_visible_in_tree() and room.get_world_2d() == get_world_2d():
			rooms.append(room.get_outline())
	var limits := Rect2i(limit_left, limit_top, limit_right - limit_left, limit_bottom - limit_top)
	var is_limited := limits != Rect2i(Vector2i.ONE * -NO_LIMIT, Vector2i.ONE * 2 * NO_LIMIT)
	if rooms.is_empty() and (use_limits or limit_enabled) and is_limited and limits.has_area():
		rooms.append(PackedVector2Array([limits.position, limits.end]))
	return rooms


## Gives those outlines to an operator's director.
static func send_rooms(rooms: Array[PackedVector2Array], operator: Operator) -> void:
	operator.director.clear_rooms()
	for room in rooms:
		var corners := Transform2D.FLIP_Y.scaled(Vector2.ONE / operator.scale) * room
		if corners.size() == 2:
			corners = [corners[0].min(corners[1]), corners[0].max(corners[1])]
		operator.director.add_room(corners)


# The solver keeps to the limits, and Godot's own clamp would spoil its zoom and its shake.
func _take_limits() -> void:
	use_limits = use_limits or limit_enabled
	limit_enabled = false


func _show_picture(size: Vector2, shot: Shot) -> void:
	var placed := director.get_transform()
	var centre := Vector2(placed.origin.x, -placed.origin.y) * _operator.scale
	zoom = Vector2.ONE * size.y / (director.get_lens().x * _operator.scale)
	_shown_zoom = zoom
	if pixel_snap:
		var feet := _operator.subject_of(shot.follow).get_feet_2d() if shot.follow else Vector2.ZERO
		centre = _snap(centre - size / zoom / 2.0, feet) + size / zoom / 2.0
	global_position = centre
	global_rotation = -atan2(placed.basis.x.y, placed.basis.x.x)
	force_update_scroll()
	if director.has_cut():
		jumped.emit()


# While the view goes along with its target it is the gap between them that is rounded, or the
# target would shimmer. A view that has not moved keeps its pixel.
func _snap(corner: Vector2, feet: Vector2) -> Vector2:
	for axis in 2:
		var moved := absf(corner[axis] - _last_corner[axis])
		if moved > 1e-3 or absf(_snapped[axis] - corner[axis]) > 1.0:
			var is_carried := absf(moved - absf(feet[axis] - _last_feet[axis])) < 0.5 * moved
			var anchor := feet[axis] if is_carried else 0.0
			_snapped[axis] = roundf(anchor) + roundf(corner[axis] - anchor)
	_last_corner = corner
	_last_feet = feet
	return _snapped
