@tool
extends RefCounted
## One physics body's shapes, as bodies of a DollyWorld.

const Terrain := preload("terrain.gd")

const CYLINDER_SIDES := 24

static var _last_id := 0

var rid: RID
## Its node. A GridMap or a CSG shape has bodies that are no node's own.
var node: Node3D
## A sphere in the world that holds it.
var centre := Vector3.ZERO
var radius := 0.0
## Whether the node is the body, so that its RID lasts as long as it does.
var is_own: bool
var terrains: Array[Terrain] = []

var _world: DollyWorld
var _local_centre := Vector3.ZERO
var _layers := 0
var _shapes := []
var _scale := Vector3.ONE
var _ids := PackedInt64Array()
var _is_stale := true


func _init(body: RID, owner_node: Node3D, world: DollyWorld) -> void:
	rid = body
	node = owner_node
	is_own = node is CollisionObject3D
	_world = world
	if node:
		node.tree_exiting.connect(clear)


func clear() -> void:
	for id in _ids:
		_world.remove(id)
	_ids.clear()
	terrains.clear()
	_is_stale = true


## Copies the shapes again if they have changed. False if the body has left the physics space.
func audit(mask: int) -> bool:
	if not is_instance_valid(node) or not node.is_inside_tree():
		return false
	if not PhysicsServer3D.body_get_space(rid).is_valid():
		return false
	var layers := PhysicsServer3D.body_get_collision_layer(rid) & mask
	var placed := _get_placement()
	var scale := placed.basis.get_scale()
	var shapes := _list_shapes()
	if _is_stale or layers != _layers or shapes != _shapes or not scale.is_equal_approx(_scale):
		_layers = layers
		_shapes = shapes
		_scale = scale
		_copy(placed)
	centre = placed * _local_centre
	return layers != 0


## Copies the parts of its height maps that are within reach of a point.
func cover(point: Vector3, reach: float) -> void:
	var placed := _get_placement()
	var back := placed.affine_inverse()
	var rigid := _rigid(placed)
	for terrain in terrains:
		for corners in terrain.cover(back * AABB(point, Vector3.ZERO).grow(reach)):
			_world.add_mesh(_new_id(), rigid, _layers, rigid.inverse() * placed * corners)
			_world.carry(_last_id, back * rigid, node.get_instance_id(), is_own)


func _get_placement() -> Transform3D:
	return node.get_global_transform_interpolated() if is_own else node.global_transform


func _new_id() -> int:
	_last_id += 1
	_ids.append(_last_id)
	return _last_id


## Each shape's RID and its place on the node, in turn.
func _list_shapes() -> Array:
	var shapes := []
	var body := node as CollisionObject3D
	if not body:
		var which := PhysicsServer3D.BODY_STATE_TRANSFORM
		var state: Transform3D = PhysicsServer3D.body_get_state(rid, which)
		var offset := Transform3D.IDENTITY
		if not state.is_equal_approx(node.global_transform):
			offset = node.global_transform.affine_inverse() * state
		for i in PhysicsServer3D.body_get_shape_count(rid):
			shapes.append(PhysicsServer3D.body_get_shape(rid, i))
			shapes.append(offset * PhysicsServer3D.body_get_shape_transform(rid, i))
		if node is CSGShape3D:
			# It makes a new mesh whenever it changes.
			shapes.append_array([RID(), (node as CSGShape3D).get_meshes()])
		return shapes
	for holder in body.get_shape_owners():
		if body.is_shape_owner_disabled(holder):
			continue
		for i in body.shape_owner_get_shape_count(holder):
			var shape := body.shape_owner_get_shape(holder, i)
			shapes.append(shape.get_rid())
			shapes.append(body.shape_owner_get_transform(holder))
			if not shape.changed.is_connected(_mark_stale):
				shape.changed.connect(_mark_stale)
	return shapes


func _mark_stale() -> void:
	_is_stale = true


static func _rigid(placed: Transform3D) -> Transform3D:
	if is_zero_approx(placed.basis.determinant()):
		return Transform3D(Basis.IDENTITY, placed.origin)
	return Transform3D(Basis(placed.basis.get_rotation_quaternion()), placed.origin)


func _copy(node_placed: Transform3D) -> void:
	clear()
	_is_stale = false
	if is_zero_approx(node_placed.basis.determinant()):
		return
	var back := node_placed.affine_inverse()
	var bounds := AABB(node_placed.origin, Vector3.ZERO)
	for i in range(0, _shapes.size() if _layers else 0, 2):
		var shape: RID = _shapes[i]
		if not shape.is_valid():
			continue
		var local: Transform3D = _shapes[i + 1]
		var placed := node_placed * local
		var rigid := _rigid(placed)
		match PhysicsServer3D.shape_get_type(shape):
			PhysicsServer3D.SHAPE_HEIGHTMAP:
				var data: Dictionary = PhysicsServer3D.shape_get_data(shape)
				terrains.append(Terrain.new(data, local))
				continue
			PhysicsServer3D.SHAPE_WORLD_BOUNDARY:
				var plane: Plane = PhysicsServer3D.shape_get_data(shape)
				rigid.origin = placed * plane.get_center()
		_new_id()
		var box := rigid * _add_shape(shape, rigid, _layers, rigid.inverse() * placed)
		_world.carry(_last_id, back * rigid, node.get_instance_id(), is_own)
		bounds = box if i == 0 else bounds.merge(box)
	radius = INF if terrains else bounds.size.length() / 2.0
	_local_centre = back * bounds.get_center()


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
			_world.add_plane(_last_id, rigid, layers, (stretch * given).normal)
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
	var corner := half.x / cos(PI / CYLINDER_SIDES)
	for side in CYLINDER_SIDES:
		var rim := Vector2.from_angle(TAU * side / CYLINDER_SIDES) * corner
		points.append_array([Vector3(rim.x, -half.y, rim.y), Vector3(rim.x, half.y, rim.y)])
	return points
