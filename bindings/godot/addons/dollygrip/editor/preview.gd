@tool
extends AspectRatioContainer
## Draws the edited scene as a shot sees it, with the rig's framing zones over it.

const Picture := preload("picture.gd")

const ZONES: Dictionary[String, Color] = {
	"hard": Color("ff6b6b"), "soft": Color("6bb8ff"), "dead": Color("7dff9b")
}

var picture: Picture

var _viewport := SubViewport.new()
var _camera := Camera3D.new()
var _screen := TextureRect.new()
var _message := Label.new()


func _init() -> void:
	custom_minimum_size = Vector2(240, 160) * EditorInterface.get_editor_scale()
	_viewport.size_2d_override_stretch = true
	_viewport.gui_disable_input = true
	_viewport.add_child(_camera)
	add_child(_viewport)
	_screen.texture = _viewport.get_texture()
	_screen.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	_screen.clip_contents = true
	_screen.draw.connect(_draw_zones)
	_screen.resized.connect(func() -> void: _viewport.size = _screen.size.max(Vector2(2, 2)))
	add_child(_screen)
	_message.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_message.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	_message.clip_text = true
	add_child(_message)


## A zone in shares of the viewport. It has no area if the rig has no such zone.
static func get_zone(rig: DollyRig, zone: String) -> Rect2:
	var extent := Vector2(rig.get("framing_%s_width" % zone), rig.get("framing_%s_height" % zone))
	return Rect2(Vector2(rig.framing_x, rig.framing_y) - extent / 2.0, extent)


func show_picture(shown: Picture) -> void:
	picture = shown
	_message.text = picture.problem
	_screen.visible = picture.problem.is_empty()
	if not _screen.visible:
		return
	ratio = picture.size.aspect()
	_viewport.size_2d_override = picture.size
	_viewport.disable_3d = picture.shot.node is Node2D
	_viewport.canvas_cull_mask = 0xffffffff if _viewport.disable_3d else 0
	if _viewport.disable_3d:
		_show_2d(picture.shot.node)
	else:
		_show_3d(picture.shot.node)
	_screen.queue_redraw()


## Lets go of the scene's worlds, so that a closed scene is not kept.
func clear() -> void:
	picture = null
	_viewport.world_3d = null
	_viewport.world_2d = World2D.new()


func _show_2d(node: Node2D) -> void:
	if _viewport.world_2d != node.get_world_2d():
		_viewport.world_2d = node.get_world_2d()
	_viewport.canvas_transform = picture.view.affine_inverse()
	_viewport.canvas_item_default_texture_filter = (
		node.get_viewport().canvas_item_default_texture_filter
	)


func _show_3d(node: Node3D) -> void:
	if _viewport.find_world_3d() != node.get_world_3d():
		_viewport.world_3d = node.get_world_3d()
	var source := picture.camera as Camera3D
	# The layers above the twentieth hold the editor's grid and gizmos.
	_camera.cull_mask = (source.cull_mask if source else -1) & 0xfffff
	_camera.environment = source.environment if source else null
	picture.apply_to(_camera.get_camera_rid())


func _draw_zones() -> void:
	if not picture or not _is_framed(picture.shot.rig):
		return
	var rig := picture.shot.rig
	for title in ZONES:
		var zone := get_zone(rig, title)
		if zone.size != Vector2.ZERO:
			var drawn := Transform2D.IDENTITY.scaled(_screen.size) * zone
			_screen.draw_rect(drawn, Color(ZONES[title], 0.1))
			_screen.draw_rect(drawn, ZONES[title], false)
	_screen.draw_circle(Vector2(rig.framing_x, rig.framing_y) * _screen.size, 3.0, Color.YELLOW)


static func _is_framed(rig: DollyRig) -> bool:
	for property in rig.get_property_list():
		if property["name"] == "framing_x":
			return property["usage"] & PROPERTY_USAGE_EDITOR != 0
	return false
