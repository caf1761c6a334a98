extends "stage.gd"
## What the cutaway draws. Each oracle is another picture: without the node, or without the level.

const OWN_SHADER := """
shader_type spatial;
#include "res://addons/dollygrip/cutaway/cutaway.gdshaderinc"
uniform vec3 tint : source_color;
void fragment() {
	ALBEDO = tint;
	DOLLY_CUTAWAY
}
"""
const PLAIN_SHADERS: Array[String] = [
	"shader_type spatial;",
	"""shader_type spatial; // void fragment() {
	render_mode cull_disabled, unshaded;
	uniform vec3 tint : source_color; /* } */
	void fragment() { if (UV.x >= 0.0) { for (int i = 0; i < 2; i++) { ALBEDO = tint; } } }
	void light() { DIFFUSE_LIGHT = vec3(1.0); }""",
]


func test_the_whole_subject_shows_from_inside_a_wall() -> void:
	# A step that the feet are sunk in, which only the subject's own image takes away.
	add_box(Vector3(2, 0.3, 2), IN_THE_WALL + Vector3.UP * 0.15, stone)
	for feet: Vector3 in [IN_THE_WALL, IN_THE_SECRET]:
		await stand(feet)
		check(camera.position.z > 4.0, "the camera stays out of the wall: %s" % camera.position)
		var cut := await shoot_afresh()
		var plain := await shoot_afresh(false)
		level.visible = false
		var whole := count(await shoot_afresh(false), Color.GREEN)
		level.visible = true
		var shown := count(cut, Color.GREEN)
		check(whole > 200 and shown == whole, "%d of %d pixels show" % [shown, whole])
		check(count(plain, Color.GREEN) < whole, "nothing hides the subject without the node")
	check(count(await shoot(), cutaway.outline_color) > 20, "no cap has an outline")


func test_a_wall_in_the_open_gets_a_window_with_a_rim() -> void:
	# It comes after the camera, which would otherwise count as having come through it.
	await stand(IN_THE_OPEN)
	var blue := paint(Color.BLUE, false)
	add_wall_box(Vector3(4, 2.4, 0.2), IN_THE_OPEN + Vector3(0, 1.2, 1.5), blue)
	for i in 2:
		await get_tree().physics_frame
	await get_tree().process_frame
	settle()
	var cut := await shoot()
	var plain := await shoot_afresh(false)
	check(count(plain, Color.GREEN) == 0 and count(cut, Color.GREEN) > 200, "it is not cut")
	check(count(cut, Color.BLUE) > 0.2 * count(plain, Color.BLUE), "all of the wall is gone")
	await shoot()
	cutaway.cap_color = Color.RED
	check(differences(cut, await shoot()) > 20, "it has no rim")


func test_a_posed_subject_shows_whole_to_an_orthogonal_camera() -> void:
	var skeleton := Skeleton3D.new()
	skeleton.add_bone("root")
	hero.add_child(skeleton)
	var maker := SurfaceTool.new()
	maker.begin(Mesh.PRIMITIVE_TRIANGLES)
	maker.set_bones([0, 0, 0, 0])
	maker.set_weights([1.0, 0.0, 0.0, 0.0])
	for vertex in BoxMesh.new().get_faces():
		maker.add_vertex(vertex)
	figure.mesh = maker.commit()
	figure.skeleton = figure.get_path_to(skeleton)
	# Sunk in a plinth, and well aside from where its mesh is.
	skeleton.set_bone_pose_position(0, Vector3(1.5, -0.4, -1.0))
	add_box(Vector3(1.4, 0.6, 1.4), IN_THE_WALL + Vector3(1.5, 0.3, -1.0), stone)
	await stand(IN_THE_WALL)
	camera.set_orthogonal(5.0, 0.1, 100.0)
	var shown := count(await shoot(), Color.GREEN)
	level.visible = false
	var whole := count(await shoot_afresh(false), Color.GREEN)
	check(whole > 200 and shown == whole, "%d of %d pixels show" % [shown, whole])


func test_a_sealed_room_changes_no_pixel() -> void:
	var secrets := _furnish_the_sealed_room()
	for yaw: float in [0.0, 0.5]:
		await stand(IN_THE_SECRET, yaw)
		var pictures: Array[Image] = []
		for is_furnished: bool in [false, true]:
			secrets.visible = is_furnished
			pictures.append_array([await shoot_afresh(), await shoot_afresh(false)])
		check_same(pictures[0], pictures[2], "the sealed room")
		check(differences(pictures[1], pictures[3]) > 500, "it is secret without the node too")


func test_the_outside_does_not_show_in_the_frame_after_a_jump() -> void:
	_furnish_the_sealed_room()
	await stand(Vector3(3, 0, 3))
	# A pass that was a frame late would be of quite another view.
	for step in 8:
		var turn := step * PI / 2.0
		await stand(Vector3(3, 0, 3).rotated(Vector3.UP, turn), turn + 0.2 * step, -0.1 * step)
		var image := await shoot()
		var leaks := count(image, SKY) + count(image, Color.YELLOW)
		check(leaks == 0, "%d pixels leak in view %d" % [leaks, step])
		check(count(image, Color.GREEN) > 200, "the subject is hidden in view %d" % step)
	await stand(Vector3(3, 0, 3), PI / 4.0)
	check(count(await shoot_afresh(false), SKY) > 0, "no outside shows without the node either")


func test_an_enemy_behind_a_wall_is_hidden() -> void:
	var enemy := add_hero(Vector3(2.2, 0, -2.0), view)
	add_box(Vector3(0.6, 1.8, 0.6), Vector3.ZERO, paint(Color.RED, false), enemy)
	await stand(Vector3(1.5, 0, -0.2), 0.0, -0.5)
	# The camera sees over these screens, and the hero does not. The sheet faces away from both.
	var sheet := MeshInstance3D.new()
	sheet.mesh = QuadMesh.new()
	sheet.scale = Vector3(3, 2, 1)
	sheet.rotation.y = PI
	var screens := _boxes_of_other_kinds(Vector3(3, 2, 0.2), stone)
	screens.append(sheet)
	for screen in screens:
		screen.position = Vector3(2.2, 1.0, -1.0)
		level.add_child(screen)
		await get_tree().process_frame
		check(count(await shoot(), Color.RED) == 0, "it shows behind a %s" % screen.get_class())
		check(count(await shoot_afresh(false), Color.RED) > 5, "the camera cannot see it anyway")
		await shoot()
		screen.free()
	enemy.position = Vector3(-1.0, 1.2, -0.5)
	enemy.reset_physics_interpolation()
	var seen := count(await shoot(), Color.RED)
	var whole := count(await shoot_afresh(false), Color.RED)
	check(whole > 50 and seen == whole, "%d of its %d pixels show in the open" % [seen, whole])


func test_a_label_and_a_shader_that_the_hero_sees_are_drawn_as_they_were() -> void:
	await stand(IN_THE_WALL)
	var box := MeshInstance3D.new()
	box.mesh = box_mesh(Vector3.ONE, _shaded_by(PLAIN_SHADERS[1]))
	for thing: Node3D in [_label(), box]:
		thing.position = Vector3(1.5, 2, -2)
		level.add_child(thing)
		for i in 2:
			await shoot()
			await get_tree().physics_frame
		var shown := count(await shoot(), Color.YELLOW)
		for body in level.get_children():
			(body as Node3D).visible = body == thing
		var whole := count(await shoot_afresh(false), Color.YELLOW)
		check(whole > 20 and shown == whole, "%d of %d pixels show" % [shown, whole])
		thing.free()
		level.propagate_call(&"set", [&"visible", true])


func test_a_shut_aperture_leaves_the_picture_as_it_was() -> void:
	var lamp := OmniLight3D.new()
	lamp.position = Vector3(1, 3, -1)
	lamp.shadow_enabled = true
	view.add_child(lamp)
	var samples := _sample_materials()
	for i in samples.size():
		var at := Vector3(-2.4 + 0.95 * (i % 6), 0.5 + 1.2 * floorf(i / 6.0), -3.4)
		add_box(Vector3.ONE * 0.8, at, samples[i]).rotation = Vector3(0.3, 0.4, 0.0)
	var sprite := _sprite(Color(0.3, 0.6, 0.9, 0.7))
	sprite.position = Vector3(-1.5, 0.5, -2.0)
	sprite.scale *= 1.5
	level.add_child(sprite)
	await stand(IN_THE_OPEN)
	var plain := await shoot_afresh(false)
	var dressed := await shoot()
	check(not cutaway.is_open(), "the aperture is open")
	check_same(plain, dressed, "the node")
	samples[0].set(&"albedo_color", Color.BLUE)
	dressed = await shoot()
	check(differences(plain, dressed) > 20, "a material's change is not drawn at once")
	check_same(await shoot_afresh(false), dressed, "the node, after a change,")


func test_the_level_is_left_as_it_was() -> void:
	_furnish_the_sealed_room()
	await stand(IN_THE_SECRET)
	var before := await shoot_afresh(false)
	check(differences(before, await shoot()) > 1000, "nothing is cut")
	for drawn: MeshInstance3D in level.find_children("*", "MeshInstance3D", true, false):
		check(drawn.get_surface_override_material(0) == null, "%s has an override" % drawn)
	await get_tree().process_frame
	cutaway.free()
	check_same(before, await shoot(), "a node that has gone")


func test_a_wall_that_is_cut_still_casts_its_shadow() -> void:
	var sun: DirectionalLight3D = view.find_children("*", "DirectionalLight3D", true, false)[0]
	sun.rotation = Vector3(-0.4, 0.0, 0.0)
	await stand(IN_THE_SECRET)
	var floor_at := Vector2i(camera.unproject_position(Vector3(1.5, 0.0, 1.0)))
	var lit := (await shoot()).get_pixelv(floor_at)
	sun.shadow_enabled = true
	var shaded := (await shoot()).get_pixelv(floor_at)
	sun.visible = false
	var dark := (await shoot()).get_pixelv(floor_at)
	check(lit.r > dark.r + 0.02, "the sun does not reach the floor with no shadows")
	check_near(shaded.r, dark.r, 0.005, "the floor behind the cut wall")


func test_a_protected_pillar_is_spared() -> void:
	var blue := paint(Color.BLUE, false)
	var pillar := add_wall_box(Vector3(0.4, HEIGHT, 0.4), Vector3(0.8, 2, 2.2), blue)
	# The camera would go round a protected one, so it is placed first.
	await stand(IN_THE_WALL + Vector3.RIGHT * 0.3)
	var cut := count(await shoot(), Color.BLUE)
	(pillar.get_parent() as StaticBody3D).collision_layer = 2
	var spared := count(await shoot_afresh(), Color.BLUE)
	for body in level.get_children():
		(body as Node3D).visible = body == pillar.get_parent()
	var whole := count(await shoot_afresh(false), Color.BLUE)
	check(spared >= 0.99 * whole, "%d of its %d pixels show" % [spared, whole])
	check(cut < 0.9 * whole, "it is not cut when it is not protected either")


func test_a_material_that_is_set_again_is_still_cut() -> void:
	var secret: MeshInstance3D = add_box(Vector3(4, 3, 0.2), Vector3(0, 1.5, 6), null)
	var yellow := paint(Color.YELLOW, false)
	for i in 40:
		add_box(Vector3.ONE, Vector3(0, -5, 0), stone)
	await stand(IN_THE_SECRET)
	for i in 3:
		secret.material_override = yellow
		check(count(await shoot(), Color.YELLOW) == 0, "it shows in frame %d" % i)


func test_other_views_are_uncut_and_a_resized_one_is_right() -> void:
	_furnish_the_sealed_room()
	var other := SubViewport.new()
	other.size = SIZE
	other.world_3d = view.find_world_3d()
	other.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var watcher := Camera3D.new()
	watcher.position = Vector3(0, 2, 3)
	other.add_child(watcher)
	add_child(other)
	await stand(IN_THE_SECRET)
	await shoot_afresh(false)
	var plain := other.get_texture().get_image()
	await shoot()
	check_same(plain, other.get_texture().get_image(), "another camera's cutaway")
	view.size = Vector2i(101, 150)
	view.msaa_3d = Viewport.MSAA_4X
	view.scaling_3d_scale = 0.75
	camera.environment.tonemap_mode = Environment.TONE_MAPPER_REINHARDT
	var image := await shoot()
	check(count(image, SKY) + count(image, Color.YELLOW) == 0, "a resized view leaks")
	check(count(image, Color.GREEN) > 200, "a resized view hides the subject")


func test_mistakes_in_set_up_are_warned_of() -> void:
	check(cutaway._get_configuration_warnings().is_empty(), "a good set-up is warned of")
	var plain := ShaderMaterial.new()
	plain.shader = Shader.new()
	var other := "res://addons/dollygrip/cutaway/packing.gdshaderinc"
	plain.shader.code = 'shader_type spatial;\n#include "%s"' % other
	add_box(Vector3.ONE, Vector3.ZERO, plain)
	stone.heightmap_enabled = true
	camera.rig = rig_of("third-person")
	var said := "\n".join(cutaway._get_configuration_warnings())
	check("cutaway preset" in said and "heightmap_enabled" in said, said)
	stone.heightmap_enabled = false
	check("is not cut" in "\n".join(cutaway._get_configuration_warnings()), "no include")
	await stand(IN_THE_WALL)
	await shoot()
	await get_tree().process_frame
	camera.free()
	await RenderingServer.frame_post_draw
	check("beside or under" in cutaway._get_configuration_warnings()[0], "no camera")


## Something of each kind of node and material, between the camera and the hero.
func _furnish_the_sealed_room() -> Node3D:
	var secrets := Node3D.new()
	level.add_child(secrets)
	var yellow := paint(Color.YELLOW, false)
	var size := Vector3.ONE * 0.4
	var own := _shaded_by(OWN_SHADER)
	var materials: Array[Material] = [yellow, own, null, paint(Color(1, 1, 0, 0.5))]
	materials[3].set(&"transparency", BaseMaterial3D.TRANSPARENCY_ALPHA)
	materials.append_array(PLAIN_SHADERS.map(_shaded_by))
	for i in materials.size():
		add_box(size, Vector3(0.5 * i - 1.0, 2.0, 5.9), materials[i], secrets)

	var enemy := CharacterBody3D.new()
	add_box(size, Vector3.ZERO, yellow, enemy)
	var guarded := StaticBody3D.new()
	guarded.collision_layer = 2
	add_box(size, Vector3.ZERO, yellow, guarded)
	var nodes: Array[Node3D] = _boxes_of_other_kinds(size, yellow)
	nodes.append_array([enemy, guarded, _sprite(Color.YELLOW), _label()])
	for i in nodes.size():
		nodes[i].position = Vector3(0.5 * i - 0.8, 1.4, 5.9)
		secrets.add_child(nodes[i])
	return secrets


func _shaded_by(code: String) -> ShaderMaterial:
	var made := ShaderMaterial.new()
	made.shader = Shader.new()
	made.shader.code = code
	made.set_shader_parameter(&"tint", Color.YELLOW)
	return made


func _label() -> Label3D:
	var made := Label3D.new()
	made.text = "MMM"
	made.modulate = Color.YELLOW
	made.pixel_size = 0.03
	return made


func _boxes_of_other_kinds(size: Vector3, material: Material) -> Array[Node3D]:
	var carved := CSGBox3D.new()
	carved.size = size
	carved.material = material
	var many := MultiMeshInstance3D.new()
	many.multimesh = MultiMesh.new()
	many.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	many.multimesh.mesh = box_mesh(size, material)
	many.multimesh.instance_count = 1
	many.multimesh.set_instance_transform(0, Transform3D.IDENTITY)
	var grid := GridMap.new()
	grid.cell_size = Vector3.ONE * 0.01
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_mesh(0, box_mesh(size, material))
	grid.set_cell_item(Vector3i.ZERO, 0)
	return [carved, many, grid]


func _sprite(color: Color) -> Sprite3D:
	var image := Image.create_empty(40, 40, false, Image.FORMAT_RGB8)
	image.fill(Color.WHITE)
	var sprite := Sprite3D.new()
	sprite.texture = ImageTexture.create_from_image(image)
	sprite.modulate = color
	sprite.billboard = BaseMaterial3D.BILLBOARD_ENABLED
	return sprite


func _sample_materials() -> Array[Material]:
	var image := Image.create_empty(4, 4, false, Image.FORMAT_RGBA8)
	for i in 16:
		image.set_pixel(i % 4, i >> 2, Color.from_hsv(i * 0.37, 0.6, 0.9, float(i % 3 > 0)))
	image.generate_mipmaps()
	var art := ImageTexture.create_from_image(image)
	var recipes: Array[Dictionary] = [
		{},
		{"albedo_texture": art, "uv1_scale": Vector3(2, 3, 1), "texture_filter": 0},
		{"metallic": 0.8, "metallic_texture": art, "roughness_texture": art},
		{"normal_enabled": true, "normal_texture": art, "ao_enabled": true, "ao_texture": art},
		{"emission_enabled": true, "emission": Color.DARK_RED, "emission_texture": art},
		{"albedo_texture": art, "uv1_triplanar": true, "uv1_world_triplanar": true},
		{"albedo_texture": art, "transparency": 2, "cull_mode": 2},
		{"albedo_texture": art, "transparency": 1, "billboard_mode": 2},
		{"rim_enabled": true, "clearcoat_enabled": true, "grow": true, "grow_amount": 0.05},
	]
	var made: Array[Material] = []
	for recipe in recipes:
		made.append(paint(Color.WHITE))
		for property: String in recipe:
			made[-1].set(property, recipe[property])
	var packed := ORMMaterial3D.new()
	packed.orm_texture = art
	made.append_array([packed, null])
	return made
