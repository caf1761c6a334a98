// Public structs that several others hold.
#include "replay/put_row.h"

#include <dollygrip/comfort.h>
#include <dollygrip/shots.h>

// clang-format off
DG_TABLE(dg_point_table, dg_dvec3,
    {DG_VALUE(dg_dvec3, 1, x)},
    {DG_VALUE(dg_dvec3, 2, y)},
    {DG_VALUE(dg_dvec3, 3, z)});

DG_HOT_TABLE(dg_space_table, dg_space,
    {DG_VALUE(dg_space, 1, right)},
    {DG_VALUE(dg_space, 2, up)},
    {DG_VALUE(dg_space, 3, forward)},
    {DG_VALUE(dg_space, 4, units_per_meter)});

// A valid lens may have anything in the members that its projection does not use.
DG_HOT_TABLE(dg_lens_table, dg_lens,
    {DG_VALUE(dg_lens, 1, projection), DG_RANGE(0, DG_PROJECTION_ORTHOGRAPHIC)},
    {DG_VALUE(dg_lens, 2, fov_y), DG_ANY_NUMBER},
    {DG_VALUE(dg_lens, 3, height), DG_ANY_NUMBER},
    {DG_VALUE(dg_lens, 4, near_clip)},
    {DG_VALUE(dg_lens, 5, far_clip), DG_ANY_NUMBER});

DG_HOT_TABLE(dg_pose_table, dg_pose,
    {DG_VALUE(dg_pose, 1, position)},
    {DG_VALUE(dg_pose, 2, rotation)});

DG_HOT_TABLE(dg_camera_table, dg_camera,
    {DG_STRUCT(dg_camera, 1, pose, dg_pose_table)},
    {DG_STRUCT(dg_camera, 2, lens, dg_lens_table)});

DG_HOT_TABLE(dg_ray_table, dg_ray,
    {DG_VALUE(dg_ray, 1, origin)},
    {DG_VALUE(dg_ray, 2, direction)});

DG_HOT_TABLE(dg_transition_table, dg_transition,
    {DG_VALUE(dg_transition, 1, duration)},
    {DG_VALUE(dg_transition, 2, easing), DG_BELOW(DG_EASING_COUNT)},
    {DG_VALUE(dg_transition, 3, path), DG_BELOW(DG_BLEND_PATH_COUNT)},
    {DG_VALUE(dg_transition, 4, clock), DG_BELOW(DG_CLOCK_COUNT)},
    {DG_VALUE(dg_transition, 5, handover), DG_BELOW(DG_HANDOVER_COUNT)},
    {DG_VALUE(dg_transition, 6, keep_velocity)});

DG_TABLE(dg_roles_table, dg_roles,
    {DG_VALUE(dg_roles, 1, follow)},
    {DG_VALUE(dg_roles, 2, look_at)},
    {DG_VALUE(dg_roles, 3, group)});

DG_TABLE(dg_request_table, dg_request,
    {DG_VALUE(dg_request, 1, rig)},
    {DG_STRUCT(dg_request, 2, roles, dg_roles_table)},
    {DG_VALUE(dg_request, 3, priority)},
    {DG_VALUE(dg_request, 4, owner)});

DG_TABLE(dg_token_table, dg_token,
    {DG_VALUE(dg_token, 1, director)},
    {DG_VALUE(dg_token, 2, slot)},
    {DG_VALUE(dg_token, 3, generation)});

DG_TABLE(dg_comfort_table, dg_comfort,
    {DG_VALUE(dg_comfort, 1, translation)},
    {DG_VALUE(dg_comfort, 2, rotation)},
    {DG_VALUE(dg_comfort, 3, roll)},
    {DG_VALUE(dg_comfort, 4, bob)},
    {DG_VALUE(dg_comfort, 5, zoom_kick)},
    {DG_VALUE(dg_comfort, 6, motion_blur)},
    {DG_VALUE(dg_comfort, 7, max_turn_rate)},
    {DG_VALUE(dg_comfort, 8, max_zoom_rate)},
    {DG_VALUE(dg_comfort, 9, max_recenter_rate)},
    {DG_VALUE(dg_comfort, 10, max_aperture_rate)});
// clang-format on
