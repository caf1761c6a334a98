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
## The bodies of a GridMap or a CSG shape may be freed unannounced, so each survey finds them anew.
var _lent: Dictionary[RID, Collider] = {}
var _terrains: Array[Collider] = []
var _excluded_is_stale := true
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
		if collider.rid in ignored or not _audit_one(collider):
			_forget(collider)
	_excluded_is_stale = true
	return true


## Brings the copies up to date, within reach of a point. Physics must not be running.
func survey(physics: World3D, centre: Vector3, reach: float) -> void:
	if physics.space != _space:
		_space = physics.space
		for collider: Collider in _known.duplicate() + _lent.values():
			_forget(collider)
	_audit(centre, reach)
	if absf(_probe.radius - reach) > 0.1 * reach:
		_probe.radius = reach
	_query.transform = Transform3D(Basis.IDENTITY, centre)
	_discover(physics.direct_space_state)
	for collider in _terrains:
		if collider.terrains:
			collider.cover(centre, reach)


func _audit(centre: Vector3, reach: float) -> void:
	for i in mini(_known.size(), MOST_AUDITS):
		_next_audit = (_next_audit + 1) % _known.size()
		var collider := _known[_next_audit]
		var stays := _audit_one(collider)
		var gap := collider.centre.distance_to(centre) - collider.radius
		if not stays or gap > FORGOTTEN_AT * reach:
			_forget(collider)
			_next_audit -= 1


func _audit_one(collider: Collider) -> bool:
	var stays := collider.audit(_mask)
	if collider.terrains and collider not in _terrains:
		_terrains.append(collider)
	return stays


# A mesh answers once for each triangle, so each body is left out as soon as it is found.
func _discover(state: PhysicsDirectSpaceState3D) -> void:
	if _excluded_is_stale:
		_excluded_is_stale = false
		var excluded := _ignored.duplicate()
		for collider in _known:
			excluded.append(collider.rid)
		_query.exclude = excluded
	var seen: Dictionary[RID, bool] = {}
	while state and _mask:
		var found := state.intersect_shape(_query, 4 + seen.size())
		if found.is_empty():
			break
		var excluded := _query.exclude
		for hit in found:
			var rid: RID = hit["rid"]
			var node: Object = hit["collider"]
			if not seen.has(rid):
				seen[rid] = true
				excluded.append(rid)
				_adopt(rid, node as Node3D)
		_query.exclude = excluded
		_excluded_is_stale = true
	for rid: RID in _lent.keys():
		if not seen.has(rid):
			_forget(_lent[rid])


func _adopt(rid: RID, node: Node3D) -> void:
	if not node or node is SoftBody3D:
		return
	var collider: Collider = _lent[rid] if _lent.has(rid) else Collider.new(rid, node, world)
	if not _audit_one(collider):
		_forget(collider)
	elif collider.is_own:
		_known.append(collider)
	else:
		_lent[rid] = collider


func _forget(collider: Collider) -> void:
	collider.clear()
	_known.erase(collider)
	_terrains.erase(collider)
	_lent.erase(collider.rid)
	_excluded_is_stale = true
