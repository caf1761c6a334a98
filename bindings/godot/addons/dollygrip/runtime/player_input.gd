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

var prefix := "camera_":
	set(value):
		prefix = value
		_actions.clear()
var joypad := 0
var uses_mouse := true
var captures_mouse := true
var sensitivity := 1.0
var inverts_y := false

var _mouse := Vector2.ZERO
var _zoom := 0.0
var _dragged := 0
var _actions: Dictionary[StringName, StringName] = {}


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
	if Input.get_mouse_button_mask() == 0:
		_dragged = 0
	var look := _vector(&"left", &"right", &"down", &"up", JOY_AXIS_RIGHT_X)
	var zoom := _zoom + ZOOM_RATE * delta * _axis(&"zoom_out", &"zoom_in", KEY_NONE, KEY_NONE)
	var move := Vector3.ZERO
	var cursor := Vector2.ZERO
	var roll := 0.0
	var buttons := _dragged
	if recipe in PANNED:
		var pad := _vector(&"move_left", &"move_right", &"move_back", &"move_forward", JOY_AXIS_LEFT_X)
		if uses_mouse and not InputMap.has_action(_action(&"move_left")):
			pad += Vector2(_keys(KEY_A, KEY_D), _keys(KEY_S, KEY_W))
		move = Vector3(pad.x, _axis(&"move_down", &"move_up", KEY_CTRL, KEY_SPACE), -pad.y)
		roll = _axis(&"roll_left", &"roll_right", KEY_Q, KEY_E)
		buttons |= BOOST if _axis(&"", &"boost", KEY_NONE, KEY_SHIFT) > 0.0 else 0
		cursor = viewport.get_mouse_position()
		if uses_mouse and (_dragged or _is_pointed_at(viewport, cursor)):
			buttons |= HAS_CURSOR
	var gain := Vector2(sensitivity, -sensitivity if inverts_y else sensitivity)
	director.set_input(_mouse * gain, look * gain, move, zoom, roll, cursor, buttons)
	drop()


func drop() -> void:
	_mouse = Vector2.ZERO
	_zoom = 0.0


func _press(button: InputEventMouseButton, recipe: String) -> void:
	var notches := button.factor if button.factor > 0.0 else 1.0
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
			elif captures_mouse and recipe in AIMED and button.device != InputEvent.DEVICE_ID_EMULATION:
				Input.mouse_mode = Input.MOUSE_MODE_CAPTURED


# A cursor that has never moved, or has left the window, must not scroll a map's edge.
func _is_pointed_at(viewport: Viewport, cursor: Vector2) -> bool:
	return cursor != Vector2.ZERO and viewport.get_visible_rect().has_point(cursor) and viewport.get_window().has_focus()


func _vector(left: StringName, right: StringName, down: StringName, up: StringName, stick: JoyAxis) -> Vector2:
	if InputMap.has_action(_action(left)):
		return Vector2(_axis(left, right, KEY_NONE, KEY_NONE), _axis(down, up, KEY_NONE, KEY_NONE))
	if joypad < 0:
		return Vector2.ZERO
	return Vector2(Input.get_joy_axis(joypad, stick), -Input.get_joy_axis(joypad, (stick + 1) as JoyAxis))


# The rig has its own dead zone, so an action's is left out.
func _axis(negative: StringName, positive: StringName, low: Key, high: Key) -> float:
	if not InputMap.has_action(_action(positive)):
		return _keys(low, high) if uses_mouse and high != KEY_NONE else 0.0
	var back := Input.get_action_raw_strength(_action(negative)) if InputMap.has_action(_action(negative)) else 0.0
	return Input.get_action_raw_strength(_action(positive)) - back


func _keys(low: Key, high: Key) -> float:
	return float(Input.is_physical_key_pressed(high)) - float(Input.is_physical_key_pressed(low))


func _action(suffix: StringName) -> StringName:
	if not _actions.has(suffix):
		_actions[suffix] = StringName(prefix + suffix)
	return _actions[suffix]
