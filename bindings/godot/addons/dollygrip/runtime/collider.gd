@tool
extends RefCounted
## One physics body's shapes, as bodies of a DollyWorld.

const CYLINDER_SIDES := 24

static var _last_id := 0

var rid: RID
## Its node. A GridMap or a CSG shape has bodies that are no node's own.
var node: Node3D
## A sphere in the world that holds it.
var centre := Vector3.ZERO
var radius := 0.0

var _world: DollyWorld
var _placed: Transform3D
var _scale := Vector3.ONE
var _local_centre := Vector3.ZERO
var _signature := []
var _ids := PackedInt64Array()
var _offsets: Array[Transform3D] = []
var _is_stale := true
var _is_body: bool


func _init(body: RID, owner_node: Node3D, world: DollyWorld) -> void:
	rid = body
	node = owner_node
	_is_body = node is CollisionObject3D
	_world = world


func clear() -> void:
	for id in _ids:
		_world.remove(id)
	_ids.clear()
	_offsets.clear()
	_is_stale = true


## Copies the shapes again if they have changed. False if the body has left the physics space.
func audit(mask: int) -> bool:
	if not is_instance_valid(node) or not node.is_inside_tree():
		return false
	if node is CSGShape3D and not (node as CSGShape3D).use_collision:
		return false
	if not PhysicsServer3D.body_get_space(rid).is_valid():
		return false
	var layers := PhysicsServer3D.body_get_collision_layer(rid) & mask
	var signature := [layers, _list_shapes()]
	if _is_stale or signature != _signature:
		_signature = signature
		_copy(layers, signature[1])
	return layers != 0


## Moves the shapes to where the body is drawn.
func follow() -> void:
	var placed := _get_placement()
	if placed == _placed:
		return
	_placed = placed
	_is_stale = _is_stale or not placed.basis.get_scale().is_equal_approx(_scale)
	var rigid := _rigid(placed)
	centre = rigid * _local_centre
	for i in _ids.size():
		_world.move(_ids[i], rigid * _offsets[i])


func _get_placement() -> Transform3D:
	return node.get_global_transform_interpolated() if _is_body else node.global_transform


## Each shape's RID and its place on the node, in turn.
func _list_shapes() -> Array:
	var shapes := []
	var body := node as CollisionObject3D
	if not body:
		var state: Transform3D = PhysicsServer3D.body_get_state(rid, PhysicsServer3D.BODY_STATE_TRANSFORM)
		var offset := Transform3D.IDENTITY if state.is_equal_approx(node.global_transform) else node.global_transform.affine_inverse() * state
		for i in PhysicsServer3D.body_get_shape_count(rid):
			shapes += [PhysicsServer3D.body_get_shape(rid, i), offset * PhysicsServer3D.body_get_shape_transform(rid, i)]
		if node is CSGShape3D:
			shapes.append_array([RID(), (node as CSGShape3D).get_aabb()])
		return shapes
	for holder in body.get_shape_owners():
		if body.is_shape_owner_disabled(holder):
			continue
		for i in body.shape_owner_get_shape_count(holder):
			var shape := body.shape_owner_get_shape(holder, i)
			shapes.append_array([shape.get_rid(), body.shape_owner_get_transform(holder)])
			if not shape.changed.is_connected(_mark_stale):
				shape.changed.connect(_mark_stale)
	return shapes


func _mark_stale() -> void:
	_is_stale = true


static func _rigid(placed: Transform3D) -> Transform3D:
	if is_zero_approx(placed.basis.determinant()):
		return Transform3D(Basis.IDENTITY, placed.origin)
	return Transform3D(Basis(placed.basis.get_rotation_quaternion()), placed.origin)


func _copy(layers: int, shapes: Array) -> void:
	clear()
	_is_stale = false
	_placed = _get_placement()
	_scale = _placed.basis.get_scale()
	var into_body := _rigid(_placed).inverse()
	var bounds := AABB(_placed.origin, Vector3.ZERO)
	for i in range(0, shapes.size() if layers else 0, 2):
		var shape: RID = shapes[i]
		if not shape.is_valid():
			continue
		var local: Transform3D = shapes[i + 1]
		var placed := _placed * local
		var rigid := _rigid(placed)
		_last_id += 1
		_ids.append(_last_id)
		_offsets.append(into_body * rigid)
		var box := rigid * _add_shape(shape, rigid, layers, rigid.inverse() * placed)
		bounds = box if i == 0 else bounds.merge(box)
	centre = bounds.get_center()
	radius = bounds.size.length() / 2.0
	_local_centre = into_body * centre


## `stretch` is the scale that a placement cannot have. Returns a box round the shape.
func _add_shape(shape: RID, rigid: Transform3D, layers: int, stretch: Transform3D) -> AABB:
	var data: Variant = PhysicsServer3D.shape_get_data(shape)
	var sizes := stretch.basis.get_scale().abs()
	var half := Vector3.ZERO
	var points := PackedVector3Array()
	match PhysicsServer3D.shape_get_type(shape):
		PhysicsServer3D.SHAPE_BOX:
			half = data
			half *= sizes
			_world.add_box(_last_id, rigid, layers, half)
		PhysicsServer3D.SHAPE_SPHERE:
			var ball: float = data
			half = Vector3.ONE * ball * sizes[sizes.max_axis_index()]
			_world.add_capsule(_last_id, rigid, layers, half.x, 0.0)
		PhysicsServer3D.SHAPE_CAPSULE:
			half = _half_size_of(data) * sizes
			half.x = maxf(half.x, half.z)
			_world.add_capsule(_last_id, rigid, layers, half.x, maxf(half.y - half.x, 0.0))
		PhysicsServer3D.SHAPE_WORLD_BOUNDARY:
			var given: Plane = data
			var plane := stretch * given
			_offsets[-1] = _offsets[-1].translated_local(plane.get_center())
			_world.add_plane(_last_id, rigid.translated_local(plane.get_center()), layers, plane.normal)
			half = Vector3.ONE * 1e9
		PhysicsServer3D.SHAPE_CYLINDER:
			points = stretch * _cylinder_points(_half_size_of(data))
			_world.add_hull(_last_id, rigid, layers, points)
		PhysicsServer3D.SHAPE_CONVEX_POLYGON:
			points = data
			points = stretch * points
			_world.add_hull(_last_id, rigid, layers, points)
		PhysicsServer3D.SHAPE_CONCAVE_POLYGON:
			points = data["faces"]
			points = stretch * points
			_world.add_mesh(_last_id, rigid, layers, points)
		PhysicsServer3D.SHAPE_HEIGHTMAP:
			points = stretch * _terrain_corners(data)
			_world.add_mesh(_last_id, rigid, layers, points)
	var box := AABB(points[0], Vector3.ZERO) if points else AABB(-half, 2.0 * half)
	for point in points:
		box = box.expand(point)
	return box


static func _half_size_of(data: Variant) -> Vector3:
	var across: float = data["radius"]
	var tall: float = data["height"]
	return Vector3(across, tall / 2.0, across)


# The polygon is outside the circle, so that the camera is too.
static func _cylinder_points(half: Vector3) -> PackedVector3Array:
	var points := PackedVector3Array()
	for side in CYLINDER_SIDES:
		var rim := Vector2.from_angle(TAU * side / CYLINDER_SIDES) * half.x / cos(PI / CYLINDER_SIDES)
		points.append_array([Vector3(rim.x, -half.y, rim.y), Vector3(rim.x, half.y, rim.y)])
	return points


# A height that is not a number is a hole.
static func _terrain_corners(data: Variant) -> PackedVector3Array:
	var width: int = data["width"]
	var depth: int = data["depth"]
	var heights: PackedFloat32Array = data["heights"]
	var corners := PackedVector3Array()
	for z in depth - 1:
		for x in width - 1:
			var at := z * width + x
			var a := Vector3(x - (width - 1) / 2.0, heights[at], z - (depth - 1) / 2.0)
			var b := Vector3(a.x + 1.0, heights[at + 1], a.z)
			var c := Vector3(a.x, heights[at + width], a.z + 1.0)
			var d := Vector3(b.x, heights[at + width + 1], c.z)
			if is_finite(a.y + b.y + c.y + d.y):
				corners.append_array([a, b, c, b, d, c])
	return corners
