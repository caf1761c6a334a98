extends RefCounted
## Dithers a character away as the camera comes close.
##
## It goes by each pixel's distance from the camera that draws it, so it works in every renderer,
## and the other half of a split screen still sees the character.

var is_fading := false

var _subject: Node
var _undo: Array[Callable] = []
var _others: Array[GeometryInstance3D] = []


func fade(subject: Node, amount: float, rig: DollyRig) -> void:
	if not is_instance_valid(_subject) or subject != _subject:
		restore()
		is_fading = true
		_subject = subject
		for node: Node in [subject] + subject.find_children("*", "GeometryInstance3D", true, false):
			_begin(node as GeometryInstance3D, rig)
	for other: Variant in _others:
		if is_instance_valid(other):
			var drawn: GeometryInstance3D = other
			drawn.transparency = amount


func restore() -> void:
	for step in _undo:
		if step.is_valid():
			step.call()
	_undo.clear()
	_others.clear()
	_subject = null
	is_fading = false


func _begin(drawn: GeometryInstance3D, rig: DollyRig) -> void:
	if not drawn:
		return
	var mesh := drawn as MeshInstance3D
	var is_dithered := false
	if drawn.material_override is BaseMaterial3D:
		is_dithered = true
		_undo.append(drawn.set_material_override.bind(drawn.material_override))
		drawn.material_override = _dithered(drawn.material_override, rig)
	elif mesh and not mesh.material_override:
		is_dithered = true
		for i in mesh.get_surface_override_material_count():
			var material := mesh.get_active_material(i)
			if material is ShaderMaterial:
				is_dithered = false
				continue
			var own := mesh.get_surface_override_material(i)
			_undo.append(mesh.set_surface_override_material.bind(i, own))
			mesh.set_surface_override_material(i, _dithered(material, rig))
	if not is_dithered:
		_undo.append(drawn.set_transparency.bind(drawn.transparency))
		_others.append(drawn)


static func _dithered(material: Material, rig: DollyRig) -> BaseMaterial3D:
	var copy: BaseMaterial3D = material.duplicate() if material else StandardMaterial3D.new()
	copy.distance_fade_mode = BaseMaterial3D.DISTANCE_FADE_PIXEL_DITHER
	copy.distance_fade_min_distance = rig.fade_subject_end
	copy.distance_fade_max_distance = rig.fade_subject_start
	return copy
