extends RefCounted
## Reads the mouse, a gamepad and the keys for a camera. An action of the InputMap, where there is
## one, takes the place of the device that it stands for.

const DRAG := 1
const TURN := 2
const BOOST := 4
const HAS_CURSOR := 8
## Notches a second for a held zoom, and for each doubling of a pinch.
const ZOOM_RATE := 8.0
const PINCH_NOTCHES := 6.0
## The recipes that the mouse steers with no cursor.
const AIMED: Array[String] = ["orbit", "first-person", "flight", "lock-on", "chase"]
const PANNED: Array[String] = ["flight", "strategy", "viewer"]

var prefix: String:
	set(value):
		prefix = value
		_look = _actions(["left", "right", "down", "up"])
		_move = _actions(["move_left", "move_right", "move_back", "move_forward"])
		_zooming = _actions(["zoom_out", "zoom_in"])
var joypad := 0
var uses_mouse := true
var captures_mouse := true
## The sensitivity, with a negative Y to invert it.
var gain := Vector2.ONE

var _mouse := Vector2.ZERO
var _zoom := 0.0
var _dragged := 0
var _look: Array[StringName]
var _move: Array[StringName]
var _zooming: Array[StringName]


func _init() -> void:
	prefix = "camera_"


func handle(event: InputEvent, recipe: String) -> void:
	if not uses_mouse:
		return
	var is_captured := Input.mouse_mode == Input.MOUSE_MODE_CAPTURED
	var button := event as InputEventMouseButton
	if event is InputEventMouseMotion:
		if is_captured or _dragged & TURN:
			_mouse += (event as InputEventMouseMotion).screen_relative
	elif event is InputEventScreenDrag and recipe in AIMED:
		_mouse += (event as InputEventScreenDrag).screen_relative
	elif event is InputEventMagnifyGesture:
		_zoom += PINCH_NOTCHES * log((event as InputEventMagnifyGesture).factor) / log(2.0)
	elif button and button.pressed:
		_press(button, recipe)
	elif captures_mouse and is_captured and event.is_action_pressed(&"ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE


## Gives the director all that has happened since the last call.
func send(director: DollyDirector, viewport: Viewport, recipe: String, delta: float) -> void:
	if _dragged and Input.get_mouse_button_mask() == 0:
		_dragged = 0
	var look := _vector(_look, JOY_AXIS_RIGHT_X)
	if InputMap.has_action(_zooming[1]):
		_zoom += ZOOM_RATE * delta * _strength(_zooming[0], _zooming[1])
	if recipe in PANNED:
		_send_panning(director, viewport, look)
	elif look or _mouse or _zoom:
		director.set_input(_mouse * gain, look * gain, Vector3.ZERO, _zoom, 0.0, Vector2.ZERO, 0)
	_mouse = Vector2.ZERO
	_zoom = 0.0


func drop() -> void:
	_mouse = Vector2.ZERO
	_zoom = 0.0


func _send_panning(director: DollyDirector, viewport: Viewport, look: Vector2) -> void:
	var pad := _vector(_move, JOY_AXIS_LEFT_X)
	if uses_mouse and not InputMap.has_action(_move[0]):
		pad += Vector2(_keys(KEY_A, KEY_D), _keys(KEY_S, KEY_W))
	var move := Vector3(pad.x, _axis("move_down", "move_up", KEY_CTRL, KEY_SPACE), -pad.y)
	var roll := _axis("roll_left", "roll_right", KEY_Q, KEY_E)
	var buttons := _dragged | (BOOST if _axis("", "boost", KEY_NONE, KEY_SHIFT) > 0.0 else 0)
	var cursor := viewport.get_mouse_position()
	if uses_mouse and (_dragged or _is_pointed_at(viewport, cursor)):
		buttons |= HAS_CURSOR
	director.set_input(_mouse * gain, look * gain, move, _zoom, roll, cursor, buttons)


func _press(button: InputEventMouseButton, recipe: String) -> void:
	var notches := button.factor if button.factor > 0.0 else 1.0
	var is_touch := button.device == InputEvent.DEVICE_ID_EMULATION
	match button.button_index:
		MOUSE_BUTTON_WHEEL_UP:
			_zoom += notches
		MOUSE_BUTTON_WHEEL_DOWN:
			_zoom -= notches
		MOUSE_BUTTON_RIGHT:
			_dragged = DRAG if recipe == "viewer" else TURN
		MOUSE_BUTTON_MIDDLE:
			_dragged = DRAG
		MOUSE_BUTTON_LEFT:
			if recipe == "viewer":
				_dragged = TURN
			elif captures_mouse and recipe in AIMED and not is_touch:
				Input.mouse_mode = Input.MOUSE_MODE_CAPTURED


# A cursor that has never moved, or has left the window, must not scroll a map's edge.
func _is_pointed_at(viewport: Viewport, cursor: Vector2) -> bool:
	var is_inside := cursor != Vector2.ZERO and viewport.get_visible_rect().has_point(cursor)
	return is_inside and viewport.get_window().has_focus()


func _vector(actions: Array[StringName], stick: JoyAxis) -> Vector2:
	if InputMap.has_action(actions[0]):
		return Vector2(_strength(actions[0], actions[1]), _strength(actions[2], actions[3]))
	if joypad < 0:
		return Vector2.ZERO
	var down := (stick + 1) as JoyAxis
	return Vector2(Input.get_joy_axis(joypad, stick), -Input.get_joy_axis(joypad, down))


func _axis(negative: String, positive: String, low: Key, high: Key) -> float:
	if InputMap.has_action(prefix + positive):
		return _strength(prefix + negative, prefix + positive)
	return _keys(low, high) if uses_mouse else 0.0


# The rig has its own dead zone, so an action's is left out.
func _strength(negative: StringName, positive: StringName) -> float:
	var back := Input.get_action_raw_strength(negative) if InputMap.has_action(negative) else 0.0
	var on := Input.get_action_raw_strength(positive) if InputMap.has_action(positive) else 0.0
	return on - back


func _keys(low: Key, high: Key) -> float:
	return float(Input.is_physical_key_pressed(high)) - float(Input.is_physical_key_pressed(low))


func _actions(suffixes: Array[String]) -> Array[StringName]:
	var names: Array[StringName] = []
	for suffix in suffixes:
		names.append(prefix + suffix)
	return names
