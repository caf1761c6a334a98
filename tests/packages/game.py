"""Runs a camera through ctypes, with no compiler. Usage: game.py LIBRARY API_JSON"""

import ctypes as c
import json
import math
import sys
from types import SimpleNamespace

PRIMITIVES = {
    "void": None, "bool": c.c_bool, "char": c.c_char, "float": c.c_float, "double": c.c_double,
    "uint8_t": c.c_uint8, "int32_t": c.c_int32, "uint32_t": c.c_uint32, "uint64_t": c.c_uint64,
    "size_t": c.c_size_t,
}


def bind(library, api):
    """Every type, constant and function of the core, by its name in C."""
    names = dict(PRIMITIVES)

    def type_of(item):
        result = names[item["type"]]
        for _ in item.get("pointers", []):
            result = c.c_char_p if result is c.c_char else c.POINTER(result)
        return result * item["length"] if "length" in item else result

    def signature_of(item):
        return c.CFUNCTYPE(type_of(item["result"]), *map(type_of, item["parameters"]))

    for item in api["aliases"] + api["enums"]:
        names[item["name"]] = type_of(item)
    for group in [api] + api["enums"] + api["flags"]:
        names.update((item["name"], item["value"]) for item in group["constants"])
    for item in api["opaque"] + api["structs"]:
        names[item["name"]] = type(item["name"], (c.Structure,), {})
    for item in api["callbacks"]:
        names[item["name"]] = signature_of(item)

    layouts = [(layout["pointer_size"], layout["double_align"]) for layout in api["layouts"]]
    layout = layouts.index((c.sizeof(c.c_void_p), c.alignment(c.c_double)))
    for item in api["structs"]:
        struct = names[item["name"]]
        struct._fields_ = [(member["name"], type_of(member)) for member in item["members"]]
        assert c.sizeof(struct) == item["size"][layout], item["name"]
        for member in item["members"]:
            assert getattr(struct, member["name"]).offset == member["offset"][layout], member

    core = {header["name"] for header in api["headers"] if header["library"] == "dollygrip"}
    for item in api["functions"]:
        if item["header"] in core:
            names[item["name"]] = signature_of(item)((item["name"], library))
    return SimpleNamespace(**names)


def require(status):
    if status != dg.DG_OK:
        sys.exit(dg.dg_last_error().contents.message.decode())


def eye_after_update():
    sample = dg.dg_sample()
    require(dg.dg_director_update(camera, frame, sample))
    position = dg.dg_sample_pose(sample).position
    return position.x, position.y, position.z


with open(sys.argv[2], encoding="utf-8") as file:
    dg = bind(c.CDLL(sys.argv[1]), json.load(file))
if dg.dg_layout_version() != dg.DG_LAYOUT_VERSION:
    sys.exit("the library's structs are not the ones described")

rig = dg.dg_rig_preset(dg.DG_PRESET_THIRD_PERSON, None)
rig.orbit.distance = 6
camera, world = c.POINTER(dg.dg_director)(), c.POINTER(dg.dg_world)()
require(dg.dg_director_create(camera, rig, None, None))
require(dg.dg_world_create(world, None, None))

frame = dg.dg_frame(
    dt=1 / 60, viewport=(0, 0, 1920, 1080), aim=c.pointer(dg.dg_aim_default(None)),
    scene=dg.dg_world_scene(world), targets=c.pointer(dg.dg_target(position=(10, 0, 0))),
    target_count=1,
)
eye = eye_after_update()
if not abs(math.dist(eye, (10, 1.5, 0)) - 6) < 1e-6:
    sys.exit(f"the eye is at {eye}, not 6 m from the pivot")

wall = dg.dg_body(id=1, pose=dg.dg_pose(position=(0, 0, 2)))
require(dg.dg_world_add_plane(world, wall, dg.dg_vec3(0, 0, -1), None))
eye = eye_after_update()
if not 0 < eye[2] < 2:
    sys.exit(f"the eye is at {eye}, not in front of the wall")

dg.dg_director_destroy(camera)
dg.dg_world_destroy(world)
