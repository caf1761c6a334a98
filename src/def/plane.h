// A definition's plane, and the rules for the rooms on it.
#ifndef DG_DEF_PLANE_H
#define DG_DEF_PLANE_H

#include "base/space.h"
#include "math/vec2.h"

#include <dollygrip/rig.h>

static inline quat dg_plane_rotation(const dg_planar_def *planar) {
    return dg_quat_yaw_pitch(planar->yaw, planar->pitch);
}

/// For each plane coordinate of a space, 1 if it counts to the view's right or up, and else -1.
vec2 dg_plane_signs(quat rotation, const dg_converter *space);

/// Reverses the coordinates of a definition's rooms that count the other way in `to`.
void dg_convert_region(dg_rig_def *rig, const dg_converter *from, const dg_converter *to);

/// Checks the `rooms` of a frame.
bool dg_need_rooms(const dg_planar_room *rooms, uint32_t count);

dg_status dg_check_region(const dg_region_def *region);

#endif
