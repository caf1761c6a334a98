@tool
extends Node3D
## Rooms and corridors of plain boxes and StandardMaterial3D, with nothing marked for the cutaway.

## A letter is 2 m square: # is rock, o a protected pillar, and $ the floor of the sealed room.
const PLAN: Array[String] = [
	"###########",
	"#....#....#",
	"#.o.......#",
	"#....#....#",
	"##.#####.##",
	"##.#$$##.##",
	"##.#$$##.##",
	"##.#####.##",
	"##.......##",
	"###########",
]
const CELL := 2.0
const HEIGHT := 3.0


func _ready() -> void:
	var wall := _tiles(Color(0.78, 0.7, 0.58))
	var ground := _tiles(Color(0.36, 0.44, 0.5))
	var gold := _tiles(Color(1.0, 0.8, 0.1))
	var size := Vector3(PLAN[0].length() * CELL, 1.0, PLAN.size() * CELL)
	var middle := (size - Vector3(CELL, 1.0, CELL)) / 2.0
	_add_box(size, middle + Vector3.DOWN * 0.5, ground)
	_add_box(size, middle + Vector3.UP * (HEIGHT + 0.5), wall)
	for row in PLAN.size():
		for column in PLAN[row].length():
			var at := Vector3(column * CELL, HEIGHT / 2.0, row * CELL)
			match PLAN[row][column]:
				"#":
					_add_box(Vector3(CELL, HEIGHT, CELL), at, wall)
				"o":
					_add_box(Vector3(0.7, HEIGHT, 0.7), at, _tiles(Color(0.4, 0.55, 0.9)), 2)
				"$":
					_add_box(Vector3.ONE, at + Vector3.DOWN, gold)


static func _tiles(color: Color) -> StandardMaterial3D:
	var image := Image.create_empty(2, 2, false, Image.FORMAT_RGB8)
	image.fill(Color.WHITE)
	image.set_pixel(0, 0, Color(0.88, 0.88, 0.88))
	image.set_pixel(1, 1, Color(0.88, 0.88, 0.88))
	var material := StandardMaterial3D.new()
	material.albedo_color = color
	material.albedo_texture = ImageTexture.create_from_image(image)
	material.texture_filter = BaseMaterial3D.TEXTURE_FILTER_NEAREST
	material.uv1_triplanar = true
	material.uv1_world_triplanar = true
	material.uv1_scale = Vector3.ONE / CELL
	material.uv1_offset = Vector3.ONE / 8.0
	return material


func _add_box(size: Vector3, at: Vector3, material: Material, layers := 1) -> void:
	var mesh := BoxMesh.new()
	mesh.size = size
	mesh.material = material
	var drawn := MeshInstance3D.new()
	drawn.mesh = mesh
	var box := BoxShape3D.new()
	box.size = size
	var solid := CollisionShape3D.new()
	solid.shape = box
	var body := StaticBody3D.new()
	body.position = at
	body.collision_layer = layers
	body.add_child(drawn)
	body.add_child(solid)
	add_child(body)
