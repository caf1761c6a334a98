@tool
extends EditorPlugin
## The editor's tools. The cameras run without them.

const Colliders := preload("../runtime/colliders.gd")
const Gizmos := preload("gizmos.gd")
const Picture := preload("picture.gd")
const Preview := preload("preview.gd")
const RigInspector := preload("rig_inspector.gd")
const RoomHandles := preload("room_handles.gd")

## A shot depends on targets, walls, paths and rigs, most of which send no signal, so it is polled.
const POLL_SECONDS := 0.05

var _gizmos: Gizmos
var _inspector: RigInspector
var _dock: EditorDock
var _preview: Preview
var _room_handles := RoomHandles.new()
var _colliders: Colliders
## It stays in the preview while other nodes are selected, so that its target can be moved.
var _previewed: Node
## What each node last showed, by its id. Drawing only on a change lets the editor sleep.
var _seen: Dictionary[int, Array] = {}
var _turn := 0
var _wait := 0.0


func _enter_tree() -> void:
	_gizmos = Gizmos.new()
	_inspector = RigInspector.new()
	_preview = Preview.new()
	_dock = EditorDock.new()
	_dock.title = "Shot"
	_dock.layout_key = "dollygrip"
	_dock.default_slot = EditorDock.DOCK_SLOT_LEFT_BR
	_dock.available_layouts = EditorDock.DOCK_LAYOUT_ALL
	_dock.closable = true
	_dock.transient = true
	_dock.add_child(_preview)
	add_dock(_dock)
	_dock.close()
	add_node_3d_gizmo_plugin(_gizmos)
	add_inspector_plugin(_inspector)
	set_force_draw_over_forwarding_enabled()


func _exit_tree() -> void:
	remove_inspector_plugin(_inspector)
	remove_node_3d_gizmo_plugin(_gizmos)
	remove_dock(_dock)
	_dock.free()


func _has_room() -> bool:
	return is_instance_valid(_room_handles.room) and _room_handles.room.is_inside_tree()


func _handles(object: Object) -> bool:
	return Picture.can_show(object) or object is DollyRoom2D


func _edit(object: Object) -> void:
	_room_handles.room = object as DollyRoom2D
	if Picture.can_show(object):
		_set_previewed(object)
	update_overlays()


func _process(delta: float) -> void:
	_wait -= delta
	if _wait > 0.0:
		return
	_wait = POLL_SECONDS
	if is_instance_valid(_previewed) and _previewed.is_inside_tree():
		_poll(_previewed)
	elif _preview.picture:
		_set_previewed(null)
	# The others take turns, so that a scene with many shots costs no more.
	var nodes: Array[Node] = []
	for group: StringName in [
		DollyCamera3D.GROUP, DollyShot3D.GROUP, DollyCamera2D.GROUP, DollyShot2D.GROUP
	]:
		nodes += get_tree().get_nodes_in_group(group)
	_turn += 1
	if nodes and not is_same(nodes[_turn % nodes.size()], _previewed):
		_poll(nodes[_turn % nodes.size()])


func _forward_canvas_gui_input(event: InputEvent) -> bool:
	var is_taken := _has_room() and _room_handles.handle(event)
	if is_taken:
		update_overlays()
	return is_taken


func _forward_canvas_force_draw_over_viewport(overlay: Control) -> void:
	if _has_room():
		_room_handles.draw(overlay)
	var picture := _preview.picture
	if picture and not picture.problem and is_instance_valid(_previewed) and _previewed is Node2D:
		var editor_view := EditorInterface.get_editor_viewport_2d().global_canvas_transform
		var square: PackedVector2Array = [
			Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN, Vector2.ZERO
		]
		var placed := editor_view * picture.view.scaled_local(picture.size)
		overlay.draw_polyline(placed * square, Color("7dff9b"), 2.0)


func _set_previewed(node: Node) -> void:
	if is_instance_valid(_previewed) and _previewed is Node3D:
		(_previewed as Node3D).update_gizmos()
	_previewed = node
	_seen.clear()
	_gizmos.previewed = null
	_colliders = Colliders.new() if node is Node3D else null
	if node:
		_dock.title = "Shot: " + node.name
		_dock.make_visible()
	else:
		_preview.clear()
		_dock.close()
		update_overlays()


func _poll(node: Node) -> void:
	var is_previewed := is_same(node, _previewed)
	var picture := Picture.new(node, _colliders if is_previewed else null)
	var rig := picture.shot.rig
	var now := [
		picture.problem, picture.eye, picture.pivot, picture.view, picture.size,
		picture.shot.rail_revision, rig.preset, rig.changes,
		node.get(&"global_transform"), node.call(&"_get_configuration_warnings"),
	]
	if now == _seen.get(node.get_instance_id(), []):
		return
	_seen[node.get_instance_id()] = now
	node.update_configuration_warnings()
	if is_previewed:
		_gizmos.previewed = picture
		_preview.show_picture(picture)
		update_overlays()
	if node is Node3D:
		(node as Node3D).update_gizmos()
	if node is Camera3D and not picture.problem:
		picture.apply_to((node as Camera3D).get_camera_rid())
