@tool
extends RefCounted
## A height map, which becomes triangles one tile at a time, as the camera comes near.

const TILE := 16

## From the map's own space to its node's.
var _local: Transform3D
var _heights: PackedFloat32Array
var _size: Vector2i
var _tiles: Vector2i
var _copied: Dictionary[Vector2i, bool] = {}


func _init(data: Dictionary, local: Transform3D) -> void:
	_heights = data["heights"]
	_size = Vector2i(data["width"], data["depth"])
	_tiles = (Vector2(_size - Vector2i.ONE) / TILE).ceil()
	_local = local.translated_local(-Vector3(_size.x - 1, 0, _size.y - 1) / 2.0)


## The corners, in the node's space, of each new tile under a box in that space.
func cover(box: AABB) -> Array[PackedVector3Array]:
	var found: Array[PackedVector3Array] = []
	var mapped := _local.affine_inverse() * box
	var low := Vector2i((Vector2(mapped.position.x, mapped.position.z) / TILE).floor()).maxi(0)
	var high := Vector2i((Vector2(mapped.end.x, mapped.end.z) / TILE).ceil()).min(_tiles)
	for z in range(low.y, high.y):
		for x in range(low.x, high.x):
			if not _copied.has(Vector2i(x, z)):
				_copied[Vector2i(x, z)] = true
				found.append(_local * _corners(Vector2i(x, z) * TILE))
	return found


# A height that is not a number is a hole.
func _corners(first: Vector2i) -> PackedVector3Array:
	var corners := PackedVector3Array()
	for z in range(first.y, mini(first.y + TILE, _size.y - 1)):
		for x in range(first.x, mini(first.x + TILE, _size.x - 1)):
			var at := z * _size.x + x
			var a := Vector3(x, _heights[at], z)
			var b := Vector3(x + 1, _heights[at + 1], z)
			var c := Vector3(x, _heights[at + _size.x], z + 1)
			var d := Vector3(x + 1, _heights[at + _size.x + 1], z + 1)
			if is_finite(a.y + b.y + c.y + d.y):
				corners.append_array([a, b, c, b, d, c])
	return corners
