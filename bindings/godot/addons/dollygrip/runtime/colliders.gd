@tool
extends RefCounted
## Keeps a DollyWorld in step with the physics bodies round a camera.
##
## Godot's own sphere casts may be 15 cm out, miss a wall that they start in, and cost more than a
## whole update. So the engine is only asked which bodies are near, and their shapes are copied.

const Collider := preload("collider.gd")

## An audit checks at most this many bodies, in turn.
const MOST_AUDITS := 32
## A body is forgotten this many reaches away.
const FORGOTTEN_AT := 2.0

var world := DollyWorld.new()

var _known: Array[Collider] = []
var _ignored: Array[RID] = []
var _mask := 0
var _next_audit := 0
var _space: RID
var _probe := SphereShape3D.new()
var _query := PhysicsShapeQueryParameters3D.new()


func _init() -> void:
	_query.shape = _probe


## The bodies that the camera passes through, and the layers that it keeps out of. False if
## they are as before.
func set_filter(ignored: Array[RID], mask: int) -> bool:
	if ignored == _ignored and mask == _mask:
		return false
	_ignored = ignored
	_mask = mask
	_query.collision_mask = mask
	for collider: Collider in _known.duplicate():
		if collider.rid in ignored or not collider.audit(mask):
			_forget(collider)
	_exclude_known()
	return true


## Finds the bodies that have come within reach of a point. Physics must not be running.
func discover(physics: World3D, centre: Vector3, reach: float) -> void:
	if physics.space != _space:
		_space = physics.space
		while _known:
			_forget(_known[-1])
		_exclude_known()
	if absf(_probe.radius - reach) > 0.1 * reach:
		_probe.radius = reach
	_query.transform = Transform3D(Basis.IDENTITY, centre)
	var state := physics.direct_space_state
	# A mesh answers once for each triangle, so each body is left out as soon as it is found.
	while state and _mask:
		var found := state.intersect_shape(_query, 4)
		if found.is_empty():
			return
		for hit in found:
			var rid: RID = hit["rid"]
			var node: Object = hit["collider"]
			if rid not in _query.exclude:
				_adopt(rid, node as Node3D)


## Copies again the bodies whose shapes or layers have changed, and forgets those that have gone.
func audit(centre: Vector3, reach: float) -> void:
	for i in mini(_known.size(), MOST_AUDITS):
		_next_audit = (_next_audit + 1) % _known.size()
		var collider := _known[_next_audit]
		var stays := collider.audit(_mask)
		var gap := collider.centre.distance_to(centre) - collider.radius
		if not stays or gap > FORGOTTEN_AT * reach:
			_forget(collider)
			_exclude_known()
			_next_audit -= 1


func _adopt(rid: RID, node: Node3D) -> void:
	var collider := Collider.new(rid, node, world)
	if node and collider.audit(_mask):
		_known.append(collider)
	_query.exclude = _query.exclude + [rid]


func _forget(collider: Collider) -> void:
	collider.clear()
	_known.erase(collider)


func _exclude_known() -> void:
	var excluded := _ignored.duplicate()
	for collider in _known:
		excluded.append(collider.rid)
	_query.exclude = excluded
