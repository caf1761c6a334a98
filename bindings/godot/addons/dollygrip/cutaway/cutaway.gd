@tool
@icon("cutaway.svg")
class_name DollyCutaway
extends Node
## Cuts a view to the character through the walls that a [DollyCamera3D] goes into.
##
## Add it beside or under a camera whose rig is the [code]cutaway[/code] preset. Only what the
## character has a line to is opened, so a sealed room and the outside of a level never show.
## [br][br]
## The camera's target shows whole. What hangs from any other [CharacterBody3D] is an entity, which
## shows only where the character sees it. All else is level. To choose otherwise for a node and its
## descendants, put it in the group [code]dolly_entities[/code], [code]dolly_level[/code] or
## [code]dolly_uncut[/code].
## [br][br]
## Materials need nothing, unless a shader's [code]fragment()[/code] is in an included file. End
## that with [code]DOLLY_CUTAWAY[/code], from [code]cutaway.gdshaderinc[/code].

const Passes := preload("passes.gd")
const Piece := preload("piece.gd")
const Pieces := preload("pieces.gd")
const Twin := preload("twin.gd")

const GROUP := &"dolly_cutaways"
## Walls are followed in every frame within this many metres, or as far as the cut reaches.
const LEAST_REACH := 10.0
const MOST_WARNINGS := 5

## With none, it is the parent, or the first [DollyCamera3D] beside this node.
@export var camera: DollyCamera3D:
	set(value):
		camera = value
		update_configuration_warnings()
## While it is off, the scene is drawn as if this node were not there.
@export var enabled := true
## The colour of cut rock.
@export_color_no_alpha var cap_color := Color(0.52, 0.44, 0.38)
## The colour of the line round it.
@export_color_no_alpha var outline_color := Color(1.0, 0.72, 0.36)
## Texels across each face of the map of what the character sees. More give finer edges.
@export_range(32, 1024) var face_size := 160:
	set(value):
		face_size = clampi(value, 32, 1024)

var _passes: Passes
var _pieces: Pieces
var _view: Viewport
var _world: World3D
var _is_open := false
var _eye := Vector3.ZERO


func _enter_tree() -> void:
	add_to_group(GROUP)
	if not Engine.is_editor_hint():
		# By then everything has moved, whatever its priority, and in a pause too.
		RenderingServer.frame_pre_draw.connect(_prepare_frame)


func _exit_tree() -> void:
	if not Engine.is_editor_hint():
		RenderingServer.frame_pre_draw.disconnect(_prepare_frame)
	_stop()


func _physics_process(_delta: float) -> void:
	if _pieces and get_camera():
		_pieces.look_for_labels(_world.direct_space_state, _eye, get_camera().collision_mask)


func _get_configuration_warnings() -> PackedStringArray:
	var found := get_camera()
	if not found:
		return ["Put this beside or under a DollyCamera3D, or pick its camera."]
	var warnings := PackedStringArray()
	var shots := get_tree().get_nodes_in_group(DollyShot3D.GROUP) + [found]
	if not shots.any(_has_cutaway_rig):
		warnings.append("Nothing is cut until the camera or a shot has the cutaway preset's rig.")
	if RenderingServer.get_current_rendering_method() == "mobile":
		warnings.append("The Mobile renderer's images are too coarse for the cutaway.")
	if _get_rival(found):
		warnings.append("A world has one cutaway, and %s has it." % _get_rival(found).name)
	var subject := _body_of(found.target)
	for node in (owner if owner else get_parent()).find_children("*", "Node3D", true, false):
		var is_cut := Piece.can_be(node) and Pieces.role_of(node, subject) >= Piece.Role.ENTITY
		var lack := _get_lack(node) if is_cut else ""
		if lack and warnings.size() < MOST_WARNINGS:
			warnings.append("%s %s." % [node.name, lack])
	return warnings


## The camera that it cuts for, or null.
func get_camera() -> DollyCamera3D:
	if is_instance_valid(camera):
		return camera
	if get_parent():
		for node: Node in [get_parent()] + get_parent().get_children():
			if node is DollyCamera3D:
				return node
	return null


## Whether the last frame had a cut in it.
func is_open() -> bool:
	return _is_open


static func _has_cutaway_rig(shot: Node) -> bool:
	var rig: DollyRig = shot.get(&"rig")
	return rig and rig.cutaway_enabled


## A marker on a character stands for all of the character.
static func _body_of(target: Node) -> Node:
	var at := target
	while at and at is not CharacterBody3D and at is not RigidBody3D:
		at = at.get_parent()
	return at if at else target


static func _get_lack(drawn: Node3D) -> String:
	for mesh in Piece.list_meshes(drawn):
		for i in mesh.get_surface_count():
			var lack := Twin.get_lack(Piece.material_of(drawn, mesh, i))
			if lack:
				return lack
	return ""


func _is_wanted(found: DollyCamera3D) -> bool:
	if not enabled or not found or not found.is_inside_tree():
		return false
	return found.current or Engine.is_editor_hint()


## An earlier cutaway in the same world, whose materials this one would take off.
func _get_rival(found: DollyCamera3D) -> DollyCutaway:
	for other: DollyCutaway in get_tree().get_nodes_in_group(GROUP):
		if other == self:
			break
		var its := other.get_camera()
		if other._is_wanted(its) and its.get_world_3d() == found.get_world_3d():
			return other
	return null


func _prepare_frame() -> void:
	var found := get_camera()
	var shot := found.get_live_shot() if _is_wanted(found) and not _get_rival(found) else null
	var cut := found.director.get_cut(face_size) if shot else PackedFloat32Array()
	# It is all zeros until the camera has a picture.
	if not shot or cut[Passes.FACE_SIZE] == 0.0:
		_stop()
		return
	if found.get_viewport() != _view or found.get_world_3d() != _world:
		_start(found)
	var live: DollyCamera3D.Shot = shot.call(&"describe")
	var masks := Vector2i(found.cull_mask, live.rig.cutaway_protected_mask & found.collision_mask)
	var reach := cut[Passes.REACH]
	_set_open(Passes.is_open(cut))
	var near := maxf(reach, LEAST_REACH)
	_eye = Passes.eye_of(cut)
	var sight := _pieces.follow(_body_of(live.follow), masks, _eye, near, _is_open)
	_passes.describe(found, cut, cap_color, outline_color)
	if _is_open or sight > 0.0:
		_passes.draw_eye_map(cut, minf(maxf(near, sight), found.far))
	if _is_open:
		_passes.draw_starts(found, found.director.get_fade() == 0.0)


func _set_open(opens: bool) -> void:
	# A wall that is cut must not cull what is behind it.
	if opens != _is_open and is_instance_valid(_view):
		var culls := _view.use_occlusion_culling and not opens
		RenderingServer.viewport_set_use_occlusion_culling(_view.get_viewport_rid(), culls)
	_is_open = opens


func _start(found: DollyCamera3D) -> void:
	_stop()
	# One that is handing over must take its materials off first.
	for other: DollyCutaway in get_tree().get_nodes_in_group(GROUP):
		if other._world == found.get_world_3d():
			other._stop()
	_view = found.get_viewport()
	_world = found.get_world_3d()
	_passes = Passes.new(found)
	_pieces = Pieces.new(_passes)
	for node in get_tree().root.find_children("*", "Node3D", true, false):
		_note_added(node)
	get_tree().node_added.connect(_note_added)
	get_tree().node_removed.connect(_note_removed)


func _stop() -> void:
	if not _pieces:
		return
	get_tree().node_added.disconnect(_note_added)
	get_tree().node_removed.disconnect(_note_removed)
	_set_open(false)
	_pieces.clear()
	_pieces = null
	_passes = null
	_view = null
	_world = null


func _note_added(node: Node) -> void:
	if Piece.can_be(node) and node.get_viewport().find_world_3d() == _world:
		_pieces.add(node)


func _note_removed(node: Node) -> void:
	if Piece.can_be(node):
		_pieces.remove(node)
