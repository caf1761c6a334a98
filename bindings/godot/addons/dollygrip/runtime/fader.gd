extends RefCounted
## Dithers a character away as the camera comes close.
##
## It goes by each pixel's distance from the camera that draws it, so it works in every renderer,
## and the other half of a split screen still sees the character. The renderer is given copies of
## the materials, and the nodes keep their own.

## A copy takes these from its material in every frame, and the rest once in so many.
const LIVELY: Array[StringName] = [&"albedo_color", &"emission", &"emission_energy_multiplier"]
const COPY_FRAMES := 30

var is_fading := false

var _subject: Node
var _parts: Array[Node] = []
var _copies: Dictionary[Material, BaseMaterial3D] = {}
var _plain := StandardMaterial3D.new()
var _age := 0


## What hangs from the [param camera], such as a weapon, is left alone.
func fade(subject: Node, amount: float, rig: DollyRig, camera: Node) -> void:
	_age += 1
	# The old copies outlive the new ones' making, so that their shader is not compiled again.
	var old := _copies
	if not is_instance_valid(_subject) or subject != _subject or _age > COPY_FRAMES:
		restore()
		is_fading = true
		_subject = subject
		for node: Node in [subject] + subject.find_children("*", "GeometryInstance3D", true, false):
			if node is GeometryInstance3D and not camera.is_ancestor_of(node):
				_parts.append(node)
	for material in _copies:
		for property in LIVELY:
			_copies[material].set(property, material.get(property))
	_dress_parts(_dithered.bind(rig), amount)
	if not is_same(old, _copies):
		old.clear()


func restore() -> void:
	_dress_parts(Callable(), 0.0)
	_parts.clear()
	_copies = {}
	_subject = null
	_age = 0
	is_fading = false


func _dress_parts(dither: Callable, amount: float) -> void:
	for part: Variant in _parts:
		if is_instance_valid(part):
			_dress(part, dither, amount)


## With no `dither` it puts back what the node says.
func _dress(drawn: GeometryInstance3D, dither: Callable, amount: float) -> void:
	var instance := drawn.get_instance()
	var mesh := drawn as MeshInstance3D
	var is_dithered := mesh != null
	if drawn.material_override:
		var own := drawn.material_override
		is_dithered = own is BaseMaterial3D
		var worn: Material = dither.call(own) if dither and is_dithered else own
		RenderingServer.instance_geometry_set_material_override(instance, worn.get_rid())
	for i in mesh.get_surface_override_material_count() if mesh else 0:
		var active := mesh.get_active_material(i)
		var worn := mesh.get_surface_override_material(i)
		if active is ShaderMaterial:
			is_dithered = false
		elif dither:
			worn = dither.call(active if active else _plain)
		var rid := worn.get_rid() if worn else RID()
		RenderingServer.instance_set_surface_override_material(instance, i, rid)
	var transparency := drawn.transparency if is_dithered else maxf(drawn.transparency, amount)
	RenderingServer.instance_geometry_set_transparency(instance, transparency)


func _dithered(material: Material, rig: DollyRig) -> Material:
	if not _copies.has(material):
		var copy: BaseMaterial3D = material.duplicate()
		copy.distance_fade_mode = BaseMaterial3D.DISTANCE_FADE_PIXEL_DITHER
		copy.distance_fade_min_distance = rig.fade_subject_end
		copy.distance_fade_max_distance = rig.fade_subject_start
		_copies[material] = copy
	return _copies[material]
