// A published sample, and the public structs that several tables share.
#include "replay/put_row.h"

#include <dollygrip/comfort.h>
#include <dollygrip/sample.h>
#include <dollygrip/shots.h>

#include <float.h>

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

DG_HOT_TABLE(dg_occluder_table, dg_occluder,
    {DG_VALUE(dg_occluder, 1, body)},
    {DG_VALUE(dg_occluder, 2, fade)},
    {DG_VALUE(dg_occluder, 3, coverage)});

DG_HOT_TABLE(dg_playback_report_table, dg_playback_report,
    {DG_VALUE(dg_playback_report, 1, active)},
    {DG_VALUE(dg_playback_report, 2, ended)},
    {DG_VALUE(dg_playback_report, 3, segment)},
    {DG_VALUE(dg_playback_report, 4, time)},
    {DG_VALUE(dg_playback_report, 5, duration)},
    {DG_VALUE(dg_playback_report, 6, distance)});

DG_STATIC_HOT_TABLE(dg_blend_report_table, dg_blend_report,
    {DG_VALUE(dg_blend_report, 1, active)},
    {DG_VALUE(dg_blend_report, 2, weight)},
    {DG_VALUE(dg_blend_report, 3, from_rig)},
    {DG_STRUCT(dg_blend_report, 4, from, dg_camera_table)},
    {DG_STRUCT(dg_blend_report, 5, to, dg_camera_table)});

DG_STATIC_HOT_TABLE(dg_listener_table, dg_listener,
    {DG_STRUCT(dg_listener, 1, pose, dg_pose_table)},
    {DG_VALUE(dg_listener, 2, velocity)});

DG_STATIC_HOT_TABLE(dg_aim_advice_table, dg_aim_advice,
    {DG_VALUE(dg_aim_advice, 1, has_suggestion)},
    {DG_VALUE(dg_aim_advice, 2, yaw)},
    {DG_VALUE(dg_aim_advice, 3, pitch)},
    {DG_VALUE(dg_aim_advice, 4, limit_yaw)},
    {DG_VALUE(dg_aim_advice, 5, yaw_min)},
    {DG_VALUE(dg_aim_advice, 6, yaw_max)},
    {DG_VALUE(dg_aim_advice, 7, pitch_min)},
    {DG_VALUE(dg_aim_advice, 8, pitch_max)},
    {DG_VALUE(dg_aim_advice, 9, zoom_min)},
    {DG_VALUE(dg_aim_advice, 10, zoom_max)},
    {DG_VALUE(dg_aim_advice, 11, sensitivity_scale)},
    {DG_VALUE(dg_aim_advice, 12, keep_angle_limits)},
    {DG_VALUE(dg_aim_advice, 13, turn_yaw)},
    {DG_VALUE(dg_aim_advice, 14, turn_pitch)},
    {DG_VALUE(dg_aim_advice, 15, basis_lag)},
    {DG_VALUE(dg_aim_advice, 16, sequence)});

DG_HOT_TABLE(dg_user_values_table, dg_user_values,
    {DG_VALUE(dg_user_values, 1, exposure)},
    {DG_VALUE(dg_user_values, 2, focus_distance)},
    {DG_VALUE(dg_user_values, 3, value_1)},
    {DG_VALUE(dg_user_values, 4, value_2)},
    {DG_VALUE(dg_user_values, 5, value_3)},
    {DG_VALUE(dg_user_values, 6, value_4)});

DG_STATIC_HOT_TABLE(dg_planar_report_table, dg_planar_report,
    {DG_VALUE(dg_planar_report, 1, snapped_position)},
    {DG_VALUE(dg_planar_report, 2, screen_remainder)},
    {DG_VALUE(dg_planar_report, 3, room)});

DG_HOT_TABLE(dg_sample_table, dg_sample,
    {DG_VALUE(dg_sample, 1, position)},
    {DG_VALUE(dg_sample, 2, rotation)},
    {DG_STRUCT(dg_sample, 3, lens, dg_lens_table)},
    {DG_VALUE(dg_sample, 4, viewport)},
    {DG_VALUE(dg_sample, 5, cut), DG_RANGE(0, DG_CUT_BLOCKED)},
    {DG_VALUE(dg_sample, 6, discontinuity)},
    {DG_VALUE(dg_sample, 7, quality)},
    {DG_VALUE(dg_sample, 8, pivot)},
    {DG_VALUE(dg_sample, 9, requested_distance)},
    {DG_VALUE(dg_sample, 10, distance)},
    {DG_VALUE(dg_sample, 11, guard_radius)},
    {DG_VALUE(dg_sample, 12, visible)},
    {DG_VALUE(dg_sample, 13, viewpoint), DG_BELOW(DG_VIEWPOINT_COUNT)},
    {DG_VALUE(dg_sample, 14, subject_fade)},
    {DG_LIST(dg_sample, 15, occluders, occluder_count, dg_occluder_table)},
    {DG_VALUE(dg_sample, 16, view_id)},
    {DG_VALUE(dg_sample, 17, sequence)},
    {DG_VALUE(dg_sample, 18, previous_tick)},
    {DG_VALUE(dg_sample, 19, current_tick)},
    {DG_VALUE(dg_sample, 20, alpha)},
    {DG_VALUE(dg_sample, 21, discarded_time), DG_RANGE(0, DBL_MAX)},
    {DG_VALUE(dg_sample, 22, queries)},
    {DG_VALUE(dg_sample, 23, rig)},
    {DG_STRUCT(dg_sample, 24, blend, dg_blend_report_table)},
    {DG_VALUE(dg_sample, 25, events)},
    {DG_VALUE(dg_sample, 26, at_rest)},
    {DG_STRUCT(dg_sample, 27, listener, dg_listener_table)},
    {DG_STRUCT(dg_sample, 28, reticle_ray, dg_ray_table)},
    {DG_STRUCT(dg_sample, 29, aim_advice, dg_aim_advice_table)},
    {DG_STRUCT(dg_sample, 30, user, dg_user_values_table)},
    {DG_VALUE(dg_sample, 31, motion_blur)},
    {DG_STRUCT(dg_sample, 32, planar, dg_planar_report_table)},
    {DG_STRUCT(dg_sample, 33, playback, dg_playback_report_table)},
    {DG_STRUCT(dg_sample, 34, cutaway, dg_cutaway_report_table)},
    {DG_VALUE(dg_sample, 35, lost_target)},
    {DG_VALUE(dg_sample, 36, lost_edges)},
    {DG_VALUE(dg_sample, 37, guard_lead)},
    {DG_VALUE(dg_sample, 38, followed)});
// clang-format on
