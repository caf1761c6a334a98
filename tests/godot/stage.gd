extends Node
## What a suite extends: checks, frames, and the parts of a scene.

signal frame_drawn

var problems := PackedStringArray()
var checks := 0
## Is called in each physics tick.
var on_tick := Callable()


func _ready() -> void:
	process_priority = 2000
	process_mode = PROCESS_MODE_ALWAYS
	get_window().size = Vector2i(1152, 648)


func _process(_delta: float) -> void:
	frame_drawn.emit.call_deferred()


func _physics_process(_delta: float) -> void:
	if on_tick.is_valid() and not get_tree().paused:
		on_tick.call()


func check(holds: bool, what: String) -> void:
	checks += 1
	if not holds:
		problems.append(what)


func check_near(actual: Variant, expected: Variant, slack: float, what: String) -> void:
	var gap: Variant = actual - expected
	var size: float = absf(gap) if gap is float else gap.length()
	check(size <= slack, "%s is %s, not %s" % [what, actual, expected])


func play(seconds: float) -> void:
	for frame in maxi(roundi(seconds * 144.0), 1):
		await frame_drawn


func add_solid(
	shape: Shape3D, at: Vector3, body: CollisionObject3D = StaticBody3D.new(), parent: Node = self
) -> CollisionObject3D:
	var holder := CollisionShape3D.new()
	holder.shape = shape
	body.add_child(holder)
	body.position = at
	parent.add_child(body)
	return body


func box_of(size: Vector3) -> BoxShape3D:
	var box := BoxShape3D.new()
	box.size = size
	return box


## A wall across the Z axis, whose near face is at `z`.
func add_wall(z: float) -> CollisionObject3D:
	return add_solid(box_of(Vector3(40, 40, 1)), Vector3(0, 0, z + 0.5))


## A capsule 2 m tall whose origin is at its middle, with its feet at `feet`.
func add_hero(feet := Vector3.ZERO, parent: Node = self) -> CharacterBody3D:
	var hero := CharacterBody3D.new()
	hero.motion_mode = CharacterBody3D.MOTION_MODE_FLOATING
	return add_solid(CapsuleShape3D.new(), feet + Vector3.UP, hero, parent)


## It looks level, so that it stands 4 m behind and 1.5 m above the feet.
func add_camera(target: Node3D, parent: Node = self) -> DollyCamera3D:
	var camera := DollyCamera3D.new()
	camera.target = target
	parent.add_child(camera)
	camera.set_aim(Vector2.ZERO)
	return camera


func rig_of(preset: String) -> DollyRig:
	var rig := DollyRig.new()
	rig.preset = preset
	return rig
