"""Runs a camera through ctypes, with no compiler. Usage: game.py LIBRARY"""

import ctypes as c
import math
import sys


def struct(**members):
    return type("Struct", (c.Structure,), {"_fields_": list(members.items())})


def block():
    """Room for a struct that only the library reads and writes."""
    return (c.c_double * 8192)()


def require(status):
    if status != 0:
        sys.exit(dg.dg_status_name(status).decode())


# Members left off the end of a struct are zeros, which are neutral.
Point = c.c_double * 3
Rest = c.c_char * 1024
Target = struct(id=c.c_uint64, position=Point, rest=Rest)
Body = struct(id=c.c_uint64, position=Point, rest=Rest)
Frame = struct(
    dt=c.c_double, other_dts=c.c_double * 2, has_other_dts=c.c_bool * 2, cut=c.c_bool,
    viewport=c.c_float * 4, aim=c.c_void_p, scene=c.c_void_p,
    targets=c.POINTER(Target), target_count=c.c_uint32, rest=Rest,
)
LAYOUT_VERSION = 2

dg = c.CDLL(sys.argv[1])
dg.dg_status_name.restype = c.c_char_p
dg.dg_world_scene.restype = c.c_void_p
if dg.dg_layout_version() != LAYOUT_VERSION:
    sys.exit("the library's structs are not the ones described here")

rig, aim, config, sample = block(), block(), block(), block()
preset, camera, world = c.c_int32(), c.c_void_p(), c.c_void_p()
require(dg.dg_preset_find(b"third-person", c.byref(preset), None))
require(dg.dg_rig_init(rig, preset, None))
require(dg.dg_rig_set(rig, b"orbit.distance", c.c_double(6), None))
require(dg.dg_aim_init(aim, None, None, None))
require(dg.dg_director_config_init(config, LAYOUT_VERSION))
require(dg.dg_director_create_with(c.byref(camera), rig, config, None))
require(dg.dg_world_config_init(config, None, LAYOUT_VERSION))
require(dg.dg_world_create_with(c.byref(world), config, None))

frame = Frame(
    dt=1 / 60, viewport=(0, 0, 1920, 1080), aim=c.addressof(aim), scene=dg.dg_world_scene(world),
    targets=c.pointer(Target(position=(10, 0, 0))), target_count=1,
)
require(dg.dg_director_update(camera, c.byref(frame), sample))
if not abs(math.dist(sample[:3], (10, 1.5, 0)) - 6) < 1e-6:
    sys.exit(f"the eye is at {sample[:3]}, not 6 m from the pivot")

wall = Body(id=1, position=(0, 0, 2))
require(dg.dg_world_add_plane(world, c.byref(wall), (c.c_float * 3)(0, 0, -1), None))
require(dg.dg_director_update(camera, c.byref(frame), sample))
if not 0 < sample[2] < 2:
    sys.exit(f"the eye is at {sample[:3]}, not in front of the wall")

dg.dg_director_destroy(camera)
dg.dg_world_destroy(world)
