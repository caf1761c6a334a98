@tool
extends RefCounted
## All that a world draws, and the part that each node plays in the cut.

const Passes := preload("passes.gd")
const Piece := preload("piece.gd")
const Twin := preload("twin.gd")

const ENTITIES := &"dolly_entities"
const LEVEL := &"dolly_level"
const UNCUT := &"dolly_uncut"
## How many pieces are checked in each frame for changes that are dear to find, or far away.
const AUDITS_A_FRAME := 8
## A piece is followed in every frame while it is within this many reaches of the eye.
const NEAR_REACHES := 1.5
## While nothing is cut, a near wall's materials are checked in one of this many frames.
const IDLE_FRAMES := 8
## A label counts as seen if it is no more than this many metres into a wall.
const LABEL_DEPTH := 0.02
## The eye map has a byte for a surface's number.
const LAST_SURFACE := 255

var _passes: Passes
var _pieces: Dictionary[Node3D, Piece] = {}
var _due: Array[Piece] = []
var _arrivals: Array[Piece] = []
var _near: Dictionary[Piece, bool] = {}
var _labels: Dictionary[Piece, bool] = {}
var _twins: Dictionary[Array, WeakRef] = {}
var _protected: Dictionary[Piece, int] = {}
var _plain := StandardMaterial3D.new()
var _subject_id := 0
var _masks := Vector2i.ZERO
var _centre := Vector3.ZERO
var _reach := 0.0


func _init(passes: Passes) -> void:
	_passes = passes
	# What Godot draws where there is no material.
	_plain.albedo_color = Color(0.6, 0.6, 0.6)
	if RenderingServer.get_current_rendering_method() != "gl_compatibility":
		_plain.albedo_color = _plain.albedo_color.linear_to_srgb()
	_plain.roughness = 0.8
	_plain.metallic = 0.2
	_plain.diffuse_mode = BaseMaterial3D.DIFFUSE_LAMBERT


## The nearest mark among a node and its ancestors decides.
static func role_of(drawn: Node, subject: Node) -> Piece.Role:
	var at := drawn
	while at:
		if at.is_in_group(UNCUT):
			return Piece.Role.ALONE
		if at == subject:
			return Piece.Role.SUBJECT
		if at.is_in_group(LEVEL):
			return Piece.Role.LEVEL
		if at.is_in_group(ENTITIES) or at is CharacterBody3D:
			var is_carried := subject and subject.is_ancestor_of(at)
			return Piece.Role.SUBJECT if is_carried else Piece.Role.ENTITY
		at = at.get_parent()
	return Piece.Role.LEVEL


func add(drawn: Node3D) -> void:
	if not _pieces.has(drawn):
		_pieces[drawn] = Piece.new(drawn, _passes, _get_twin)
		_arrivals.append(_pieces[drawn])
		if drawn is Label3D:
			_labels[_pieces[drawn]] = true


func remove(drawn: Node3D) -> void:
	var piece: Piece = _pieces.get(drawn)
	if piece:
		piece.clear()
		piece.node = null
		_pieces.erase(drawn)
		_near.erase(piece)
		_labels.erase(piece)
		_protected.erase(piece)


func clear() -> void:
	for drawn: Node3D in _pieces.keys():
		remove(drawn)


## Brings them up to date for a frame. `masks` are the camera's render layers and the protected
## physics layers. Returns how far from the eye an entity may be.
func follow(subject: Node, masks: Vector2i, eye: Vector3, reach: float, is_open: bool) -> float:
	var subject_id := subject.get_instance_id() if subject else 0
	if subject_id != _subject_id or masks != _masks:
		_subject_id = subject_id
		_masks = masks
		_arrivals.assign(_pieces.values())
	if eye.distance_to(_centre) + reach > NEAR_REACHES * _reach:
		_centre = eye
		_reach = reach
		for piece: Piece in _pieces.values():
			_sort(piece)
	if _due.is_empty():
		_due.assign(_pieces.values())
	for i in mini(AUDITS_A_FRAME, _due.size()):
		_arrivals.append(_due.pop_back())
	var audited: Dictionary[Twin, bool] = {}
	for piece in _arrivals:
		if piece.node:
			_audit(piece, subject, audited)
	_arrivals.clear()

	var furthest := 0.0
	var turn := Engine.get_process_frames()
	for piece in _near:
		turn += 1
		if is_open or piece.role == Piece.Role.ENTITY or turn % IDLE_FRAMES == 0:
			piece.follow(masks.x)
		else:
			piece.move()
		if piece.role == Piece.Role.ENTITY and piece.node.is_visible_in_tree():
			furthest = maxf(furthest, piece.get_span(eye).y)
	for piece in _labels:
		piece.gate(piece.is_in_sight or not _is_gated(piece, is_open))
	for key: Array in _twins.keys():
		var twin: Twin = _twins[key].get_ref()
		if twin:
			twin.follow()
		else:
			_twins.erase(key)
	return furthest


## Finds which labels the character has a line to. Only a tick of physics may ask.
func look_for_labels(space: PhysicsDirectSpaceState3D, eye: Vector3, mask: int) -> void:
	for piece in _labels:
		piece.is_in_sight = false
		if piece not in _near:
			continue
		var at := piece.node.global_position.move_toward(eye, LABEL_DEPTH)
		var line := PhysicsRayQueryParameters3D.create(eye, at, mask)
		var met: Node = space.intersect_ray(line).get("collider")
		piece.is_in_sight = not met or _carries(met, piece)


static func _carries(body: Node, piece: Piece) -> bool:
	return piece.role == Piece.Role.ENTITY and body.is_ancestor_of(piece.node)


func _is_gated(piece: Piece, is_open: bool) -> bool:
	var is_cut := piece.role == Piece.Role.LEVEL and is_open and piece in _near
	return is_cut or piece.role == Piece.Role.ENTITY


## The physics layers of a mesh's body: an imported mesh holds it, and others hang from it.
static func _layers_of(drawn: Node3D) -> int:
	if drawn is GridMap or drawn.get(&"use_collision"):
		return drawn.get(&"collision_layer")
	for child in drawn.get_children():
		if child is StaticBody3D:
			return (child as StaticBody3D).collision_layer
	var at := drawn.get_parent()
	while at and at is not PhysicsBody3D:
		at = at.get_parent()
	return (at as PhysicsBody3D).collision_layer if at else 0


func _audit(piece: Piece, subject: Node, audited: Dictionary[Twin, bool]) -> void:
	piece.role = role_of(piece.node, subject)
	piece.surface = Twin.ENTITY if piece.role == Piece.Role.ENTITY else 0
	if piece.role == Piece.Role.LEVEL:
		piece.surface = _number(piece)
	for twin in piece.twins:
		if twin not in audited:
			audited[twin] = true
			twin.audit()
	piece.audit(_masks.x)
	_sort(piece)


## One number for all would spare a secret pillar that stands behind a seen one. That is also why
## many things in one node are not spared.
func _number(piece: Piece) -> int:
	var is_one := piece.node is MeshInstance3D or piece.node is CSGShape3D
	if not is_one or not _layers_of(piece.node) & _masks.y:
		_protected.erase(piece)
		return Twin.LEVEL
	if not _protected.has(piece) and _protected.size() < LAST_SURFACE - Twin.LEVEL:
		var taken := _protected.values()
		var free := Twin.LEVEL + 1
		while free in taken:
			free += 1
		_protected[piece] = free
	return _protected.get(piece, Twin.LEVEL)


func _sort(piece: Piece) -> void:
	var is_near := piece.role != Piece.Role.ALONE
	if piece.role == Piece.Role.LEVEL:
		is_near = piece.get_span(_centre).x < NEAR_REACHES * _reach
	if is_near:
		_near[piece] = true
	else:
		_near.erase(piece)


func _get_twin(source: Material, surface: int) -> Twin:
	if source is not BaseMaterial3D and source is not ShaderMaterial:
		source = _plain
	var key := [source.get_instance_id(), surface]
	var twin: Twin = _twins[key].get_ref() if _twins.has(key) else null
	if not twin:
		twin = Twin.new(source, surface, _passes)
		_twins[key] = weakref(twin)
	return twin
