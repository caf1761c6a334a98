// What each frame reads from nodes and writes to them, which costs several times more in a script.
#include "engine.h"

// The hashes are those of Godot's extension_api.json, which it keeps from release to release.
static engine_method is_inside_tree = {"Node", "is_inside_tree", .hash = 36873697},
                     get_placement = {"Node3D", "get_global_transform", .hash = 3229777777},
                     get_drawn = {"Node3D", "get_global_transform_interpolated",
                                  .hash = 4183770049},
                     set_placement = {"Node3D", "set_global_transform", .hash = 2952846383},
                     get_motion_mode = {"CharacterBody3D", "get_motion_mode", .hash = 3529553604},
                     is_on_floor = {"CharacterBody3D", "is_on_floor", .hash = 36873697},
                     set_perspective = {"Camera3D", "set_perspective", .hash = 2385087082},
                     set_orthogonal = {"Camera3D", "set_orthogonal", .hash = 2385087082};

bool node_placement(int64_t node, bool is_interpolated, transform *out) {
    uint8_t is_there = false;
    call_method(&is_inside_tree, node, NULL, &is_there);
    return is_there && call_method(is_interpolated ? &get_drawn : &get_placement, node, NULL, out);
}

bool node_is_airborne(int64_t character) {
    enum { MOTION_MODE_GROUNDED = 0 };
    int64_t mode = 0;
    uint8_t stands = false;
    return call_method(&get_motion_mode, character, NULL, &mode) && mode == MOTION_MODE_GROUNDED &&
           call_method(&is_on_floor, character, NULL, &stands) && !stands;
}

void place_camera(int64_t camera, const dg_sample *sample) {
    transform placed = transform_of(dg_sample_pose(sample));
    call_method(&set_placement, camera, (const void *[]){&placed}, NULL);
    const dg_lens *lens = &sample->lens;
    bool is_flat = lens->projection == DG_PROJECTION_ORTHOGRAPHIC;
    double size = is_flat ? lens->height : lens->fov_y / dg_radians(1);
    double clips[] = {lens->near_clip, lens->far_clip};
    call_method(is_flat ? &set_orthogonal : &set_perspective, camera,
                (const void *[]){&size, &clips[0], &clips[1]}, NULL);
}
