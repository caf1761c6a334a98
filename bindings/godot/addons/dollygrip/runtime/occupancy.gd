extends RefCounted
## Which areas keep each shot active. Several may share one.

static var _occupied: Dictionary[int, int] = {}


## Whether one of these bodies is the target, or a part of it, or what carries it.
static func holds(bodies: Array, target: Node) -> bool:
	for body: Node in bodies:
		if body == target or body.is_ancestor_of(target) or target.is_ancestor_of(body):
			return true
	return false


static func note(area: Node, shot: Node, is_occupied: bool) -> void:
	_occupied.erase(area.get_instance_id())
	if not shot:
		return
	if is_occupied:
		_occupied[area.get_instance_id()] = shot.get_instance_id()
	shot.set(&"active", _occupied.find_key(shot.get_instance_id()) != null)
