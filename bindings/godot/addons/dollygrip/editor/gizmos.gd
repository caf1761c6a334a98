@tool
extends EditorNode3DGizmoPlugin
## Draws where a 3D shot stands: its frustum, its boom, and the frustums along its rail.

const Picture := preload("picture.gd")

## How long a frustum is drawn, and how far apart those on a rail are, in metres.
const DEPTH := 0.8
const RAIL_STEP := 4.0
const MOST_RAIL_STEPS := 32
## A choice of [member DollyRig.rail_look].
const LOOKS_AT_TARGET := 1

## The preview's picture, which has met the walls.
var previewed: Picture


func _init() -> void:
	create_material("frustum", Color("ff8a1f"))
	create_material("boom", Color("ff4fd8"), false, true)


func _get_gizmo_name() -> String:
	return "dollygrip"


func _has_gizmo(node: Node3D) -> bool:
	return Picture.can_show(node)


func _redraw(gizmo: EditorNode3DGizmo) -> void:
	gizmo.clear()
	var node := gizmo.get_node_3d()
	var is_previewed := previewed and is_same(previewed.shot.node, node)
	var picture := previewed if is_previewed else Picture.new(node)
	if picture.problem or is_zero_approx(node.global_basis.determinant()):
		return
	# The shots that follow a character would all be drawn on top of each other.
	if not is_previewed and picture.shot.rig.get_recipe_name() not in ["fixed", "rail"]:
		return
	var inwards := node.global_transform.affine_inverse()
	var lines := inwards * (frustum_of(picture) + _rail_of(picture))
	gizmo.add_lines(lines, get_material("frustum", gizmo))
	gizmo.add_collision_segments(lines)
	if is_previewed:
		gizmo.add_lines(inwards * boom_of(picture), get_material("boom", gizmo))


## Pairs of points in the world.
static func frustum_of(picture: Picture) -> PackedVector3Array:
	var near := picture.get_corners(0.0)
	var far := picture.get_corners(DEPTH)
	var peak := (far[0] + far[1]) / 2.0 + (far[0] - far[3]) / 4.0
	var lines: PackedVector3Array = [far[0].lerp(far[1], 0.4), peak, peak, far[0].lerp(far[1], 0.6)]
	for i in 4:
		lines.append_array([near[i], far[i], far[i], far[i - 1], near[i], near[i - 1]])
	return lines


## From the eye to the pivot, which has a cross, and on to each target.
static func boom_of(picture: Picture) -> PackedVector3Array:
	var lines: PackedVector3Array = [picture.eye.origin, picture.pivot]
	for axis: Vector3 in [Vector3.RIGHT, Vector3.UP, Vector3.BACK]:
		lines.append_array([picture.pivot - 0.15 * axis, picture.pivot + 0.15 * axis])
	var shot := picture.shot
	for target: Variant in [shot.follow, shot.look_at] + Array(shot.members):
		if is_instance_valid(target):
			lines.append_array([picture.pivot, (target as Node3D).global_position])
	return lines


static func _rail_of(picture: Picture) -> PackedVector3Array:
	var lines := PackedVector3Array()
	var shot := picture.shot.node as DollyShot3D
	if not shot or picture.shot.rig.get_recipe_name() != "rail":
		return lines
	var curve := shot.path.curve
	var steps := clampi(ceili(curve.get_baked_length() / RAIL_STEP), 1, MOST_RAIL_STEPS)
	var frustum := picture.eye.affine_inverse() * frustum_of(picture)
	var asked := picture.shot
	var watched := (asked.look_at if asked.look_at else asked.follow) as Node3D
	var watches: bool = watched and asked.rig.rail_look == LOOKS_AT_TARGET
	for i in steps + 1 if curve.get_baked_length() > 0.0 else 0:
		var placed := shot.path.global_transform
		placed *= curve.sample_baked_with_rotation(curve.get_baked_length() * i / steps)
		if watches and (watched.global_position - placed.origin).cross(Vector3.UP).length() > 0.01:
			placed = placed.looking_at(watched.global_position)
		lines += placed.orthonormalized().scaled_local(Vector3.ONE / 2.0) * frustum
	return lines
