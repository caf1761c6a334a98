extends "../stage.gd"
## A room with a thick wall at +Z, a sealed room beyond it, and ways to compare pictures of them.
##
## The hero's room is within 4 m of the origin. The wall runs on to z = 5.5, the sealed room to 9.

const SIZE := Vector2i(192, 108)
const HEIGHT := 4.0
const SKY := Color.MAGENTA
## Places for the hero's feet, from which the camera is in the open, the wall and the sealed room.
const IN_THE_OPEN := Vector3(0, 0, -2.5)
const IN_THE_WALL := Vector3(0, 0, 1.0)
const IN_THE_SECRET := Vector3(0, 0, 3.4)

var view := SubViewport.new()
var level := Node3D.new()
var stone := paint(Color(0.6, 0.55, 0.5))
var hero: CharacterBody3D
var figure := MeshInstance3D.new()
var camera: DollyCamera3D
var cutaway := DollyCutaway.new()


func _ready() -> void:
	view.size = SIZE
	view.own_world_3d = true
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	add_child(view)
	view.add_child(level)
	for y: float in [-0.5, HEIGHT + 0.5]:
		add_wall_box(Vector3(10, 1, 15), Vector3(0, y, 2.5))
	for x: float in [-4.5, 4.5]:
		add_wall_box(Vector3(1, HEIGHT, 15), Vector3(x, HEIGHT / 2.0, 2.5))
	for span: Vector2 in [Vector2(-5, -4), Vector2(4, 5.5), Vector2(9, 10)]:
		var middle := Vector3(0, HEIGHT / 2.0, (span.x + span.y) / 2.0)
		add_wall_box(Vector3(8, HEIGHT, span.y - span.x), middle)
	var light := DirectionalLight3D.new()
	light.rotation = Vector3(-0.9, 0.5, 0.0)
	light.light_energy = 0.5
	view.add_child(light)

	hero = add_hero(IN_THE_OPEN, view)
	figure.mesh = CapsuleMesh.new()
	figure.material_override = paint(Color.GREEN, false)
	hero.add_child(figure)
	camera = add_camera(hero, view)
	camera.rig = rig_of("cutaway")
	camera.collision_mask = 3
	camera.set_process(false)
	camera.environment = Environment.new()
	camera.environment.background_mode = Environment.BG_COLOR
	camera.environment.background_color = SKY
	camera.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	camera.environment.ambient_light_color = Color(0.6, 0.6, 0.6)
	view.add_child(cutaway)


static func paint(color: Color, is_lit := true) -> StandardMaterial3D:
	var material := StandardMaterial3D.new()
	material.albedo_color = color
	if not is_lit:
		material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	return material


static func box_mesh(size: Vector3, material: Material) -> BoxMesh:
	var mesh := BoxMesh.new()
	mesh.size = size
	mesh.material = material
	return mesh


## A box with no collider.
func add_box(size: Vector3, at: Vector3, material: Material, parent: Node = level) -> Node3D:
	var drawn := MeshInstance3D.new()
	drawn.mesh = box_mesh(size, material)
	drawn.position = at
	parent.add_child(drawn)
	return drawn


func add_wall_box(size: Vector3, at: Vector3, material: Material = stone, layers := 1) -> Node3D:
	var body := add_solid(box_of(size), at, StaticBody3D.new(), level)
	body.collision_layer = layers
	return add_box(size, Vector3.ZERO, material, body)


## Puts the hero's feet somewhere, and runs the camera to rest there without drawing.
func stand(feet: Vector3, yaw := 0.0, pitch := -0.2) -> void:
	hero.position = feet + Vector3.UP
	hero.reset_physics_interpolation()
	await get_tree().physics_frame
	await get_tree().process_frame
	camera.set_aim(Vector2(yaw, pitch))
	camera.cut()
	settle()


func settle() -> void:
	for i in 60:
		camera.advance(1.0 / 30.0)


## The next frame.
func shoot() -> Image:
	await RenderingServer.frame_post_draw
	var image := view.get_texture().get_image()
	image.convert(Image.FORMAT_RGB8)
	return image


## The next frame, with the cutaway started afresh or turned off.
func shoot_afresh(is_cut := true) -> Image:
	cutaway.enabled = false
	var image := await shoot()
	cutaway.enabled = true
	return await shoot() if is_cut else image


static func count(image: Image, color: Color) -> int:
	var found := 0
	for y in image.get_height():
		for x in image.get_width():
			found += int(_gap(image.get_pixel(x, y), color) < 0.03)
	return found


## How many pixels differ by more than this many steps of 255.
static func differences(one: Image, other: Image, steps := 0) -> int:
	var found := 0
	for y in one.get_height():
		for x in one.get_width():
			found += int(_gap(one.get_pixel(x, y), other.get_pixel(x, y)) * 255.0 > steps + 0.5)
	return found


func check_same(one: Image, other: Image, what: String, steps := 0) -> void:
	var found := differences(one, other, steps)
	check(found == 0, "%s changes %d pixels" % [what, found])
	if found:
		one.save_png("res://%s-%d-a.png" % [name, checks])
		other.save_png("res://%s-%d-b.png" % [name, checks])


static func _gap(one: Color, other: Color) -> float:
	return maxf(absf(one.r - other.r), maxf(absf(one.g - other.g), absf(one.b - other.b)))
