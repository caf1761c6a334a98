// What a trace stores. A frame's rows have no ranges, since a refused frame is recorded too, and a
// call is checked again when it is replayed.
#include "replay/put_row.h"
#include "replay/trace_format.h"

// clang-format off
DG_TABLE(dg_trace_header_table, dg_trace_info,
    {DG_VALUE(dg_trace_info, 1, library_version)},
    {DG_STRUCT(dg_trace_info, 2, space, dg_space_table)},
    {DG_VALUE(dg_trace_info, 3, view_id)});

DG_HOT_TABLE(dg_frame_head_table, dg_frame_head,
    {DG_VALUE(dg_frame_head, 1, number)},
    {DG_VALUE(dg_frame_head, 2, time)},
    {DG_VALUE(dg_frame_head, 3, channels)},
    {DG_VALUE(dg_frame_head, 4, has_geometry)},
    {DG_VALUE(dg_frame_head, 5, has_policy)},
    {DG_VALUE(dg_frame_head, 6, is_2d)},
    {DG_VALUE(dg_frame_head, 7, is_malformed)});

DG_HOT_TABLE(dg_frame_table, dg_frame,
    {DG_VALUE(dg_frame, 1, dt)},
    {DG_VALUE(dg_frame, 2, unscaled_dt)},
    {DG_VALUE(dg_frame, 3, sequence_dt)},
    {DG_VALUE(dg_frame, 4, has_unscaled_dt)},
    {DG_VALUE(dg_frame, 5, has_sequence_dt)},
    {DG_VALUE(dg_frame, 6, cut)},
    {DG_VALUE(dg_frame, 7, viewport)},
    {DG_VALUE(dg_frame, 8, sequence)},
    {DG_VALUE(dg_frame, 9, previous_tick)},
    {DG_VALUE(dg_frame, 10, current_tick)},
    {DG_VALUE(dg_frame, 11, alpha)},
    {DG_VALUE(dg_frame, 12, reticle)},
    {DG_VALUE(dg_frame, 13, resumed)},
    {DG_VALUE(dg_frame, 14, lens_zoom)},
    {DG_VALUE(dg_frame, 15, weights)});

DG_HOT_TABLE(dg_target_table, dg_target,
    {DG_VALUE(dg_target, 1, id)},
    {DG_VALUE(dg_target, 2, position)},
    {DG_VALUE(dg_target, 3, rotation)},
    {DG_VALUE(dg_target, 4, velocity)},
    {DG_VALUE(dg_target, 5, has_velocity)},
    {DG_VALUE(dg_target, 6, carrier_velocity)},
    {DG_VALUE(dg_target, 7, up)},
    {DG_VALUE(dg_target, 8, radius)},
    {DG_VALUE(dg_target, 9, discontinuity)},
    {DG_VALUE(dg_target, 10, ignore_count)},
    {DG_VALUE(dg_target, 11, group)},
    {DG_VALUE(dg_target, 12, weight)},
    {DG_VALUE(dg_target, 13, airborne)},
    {DG_VALUE(dg_target, 14, facing)},
    {DG_VALUE(dg_target, 15, is_centered)},
    {DG_VALUE(dg_target, 16, height)});

DG_TABLE(dg_interest_table, dg_point_of_interest,
    {DG_VALUE(dg_point_of_interest, 1, position)},
    {DG_VALUE(dg_point_of_interest, 2, radius)},
    {DG_VALUE(dg_point_of_interest, 3, weight)});

static DG_TABLE(TRACED_IMPULSE_TABLE, dg_impulse,
    {DG_VALUE(dg_impulse, 1, event_id)},
    {DG_VALUE(dg_impulse, 2, seed)},
    {DG_VALUE(dg_impulse, 3, channels)},
    {DG_VALUE(dg_impulse, 4, priority)},
    {DG_VALUE(dg_impulse, 5, clock)},
    {DG_VALUE(dg_impulse, 6, age)},
    {DG_VALUE(dg_impulse, 7, attack)},
    {DG_VALUE(dg_impulse, 8, hold)},
    {DG_VALUE(dg_impulse, 9, decay)},
    {DG_VALUE(dg_impulse, 10, wave)},
    {DG_VALUE(dg_impulse, 11, frequency)},
    {DG_VALUE(dg_impulse, 12, translation)},
    {DG_VALUE(dg_impulse, 13, in_world)},
    {DG_VALUE(dg_impulse, 14, yaw)},
    {DG_VALUE(dg_impulse, 15, pitch)},
    {DG_VALUE(dg_impulse, 16, roll)},
    {DG_VALUE(dg_impulse, 17, zoom)},
    {DG_VALUE(dg_impulse, 18, position)},
    {DG_VALUE(dg_impulse, 19, inner_radius)},
    {DG_VALUE(dg_impulse, 20, outer_radius)},
    {DG_VALUE(dg_impulse, 21, sequence)},
    {DG_VALUE(dg_impulse, 22, sequence_scale)});

DG_TABLE(dg_call_table, dg_call,
    {DG_VALUE(dg_call, 1, kind)},
    {DG_VALUE(dg_call, 2, has_value)},
    {DG_STRUCT(dg_call, 3, request, dg_request_table)},
    {DG_VALUE(dg_call, 4, slot)},
    {DG_VALUE(dg_call, 5, mask)},
    {DG_VALUE(dg_call, 6, fov_y)},
    {DG_STRUCT(dg_call, 7, transition, dg_transition_table)},
    {DG_STRUCT(dg_call, 8, transform, dg_pose_table)},
    {DG_STRUCT(dg_call, 9, impulse, TRACED_IMPULSE_TABLE)},
    {DG_STRUCT(dg_call, 10, comfort, dg_comfort_table)});

static DG_TABLE(dg_shot_edit_table, dg_shot_edit,
    {DG_VALUE(dg_shot_edit, 1, offset)},
    {DG_VALUE(dg_shot_edit, 2, yaw)},
    {DG_VALUE(dg_shot_edit, 3, pitch)},
    {DG_VALUE(dg_shot_edit, 4, roll)},
    {DG_VALUE(dg_shot_edit, 5, distance)},
    {DG_VALUE(dg_shot_edit, 6, lens)});

#define FRAME_PART(tag, member, table) \
    {(tag), &(table), offsetof(dg_frame, member), offsetof(dg_frame_parts, member)}

const dg_frame_part dg_frame_part_list[] = {
    FRAME_PART(32, aim, dg_aim_table),
    FRAME_PART(33, external, dg_stage_table),
    FRAME_PART(34, flight, dg_flight_table),
    FRAME_PART(35, strategy, dg_strategy_table),
    FRAME_PART(36, viewer, dg_viewer_table),
    FRAME_PART(37, playhead, dg_playhead_table),
    FRAME_PART(38, external_pivot, dg_point_table),
    FRAME_PART(39, edit, dg_shot_edit_table),
    {0},
};

// The record of an update. Its arrays and its error are entries of their own in a frame.
DG_HOT_TABLE(dg_stage_table, dg_camera,
    {DG_VALUE(dg_camera, 1, pose.position)},
    {DG_VALUE(dg_camera, 2, pose.rotation)},
    {DG_VALUE(dg_camera, 3, lens.projection)},
    {DG_VALUE(dg_camera, 4, lens.fov_y)},
    {DG_VALUE(dg_camera, 5, lens.height)},
    {DG_VALUE(dg_camera, 6, lens.near_clip)},
    {DG_VALUE(dg_camera, 7, lens.far_clip)});

DG_HOT_TABLE(dg_query_record_table, dg_query_record,
    {DG_VALUE(dg_query_record, 1, kind), DG_RANGE(0, DG_QUERY_KIND_POLICY)},
    {DG_VALUE(dg_query_record, 2, purpose)},
    {DG_VALUE(dg_query_record, 3, from)},
    {DG_VALUE(dg_query_record, 4, to)},
    {DG_VALUE(dg_query_record, 5, radius)},
    {DG_VALUE(dg_query_record, 6, mask)},
    {DG_VALUE(dg_query_record, 7, result), DG_RANGE(0, DG_QUERY_INVALID)},
    {DG_VALUE(dg_query_record, 8, hit.point)},
    {DG_VALUE(dg_query_record, 9, hit.normal)},
    {DG_VALUE(dg_query_record, 10, hit.fraction)},
    {DG_VALUE(dg_query_record, 11, hit.depth)},
    {DG_VALUE(dg_query_record, 12, hit.body)});

DG_HOT_TABLE(dg_contender_table, dg_contender,
    {DG_VALUE(dg_contender, 1, kind), DG_RANGE(0, DG_REQUEST_FALLBACK)},
    {DG_VALUE(dg_contender, 2, verdict), DG_RANGE(0, DG_VERDICT_TARGET_LOST)},
    {DG_VALUE(dg_contender, 3, rig)},
    {DG_VALUE(dg_contender, 4, rig_name)},
    {DG_VALUE(dg_contender, 5, follow)},
    {DG_VALUE(dg_contender, 6, look_at)},
    {DG_VALUE(dg_contender, 7, group)},
    {DG_VALUE(dg_contender, 8, priority)},
    {DG_VALUE(dg_contender, 9, owner)});

static DG_TABLE(VIEWPOINT_SCORE_TABLE, dg_viewpoint_score,
    {DG_VALUE(dg_viewpoint_score, 1, allowed)},
    {DG_VALUE(dg_viewpoint_score, 2, eye)},
    {DG_VALUE(dg_viewpoint_score, 3, visible)},
    {DG_VALUE(dg_viewpoint_score, 4, composition)},
    {DG_VALUE(dg_viewpoint_score, 5, deviation)},
    {DG_VALUE(dg_viewpoint_score, 6, travel)},
    {DG_VALUE(dg_viewpoint_score, 7, switching)},
    {DG_VALUE(dg_viewpoint_score, 8, total)});

DG_STATIC_HOT_TABLE(EFFECTS_REPORT_TABLE, dg_effects_report,
    {DG_VALUE(dg_effects_report, 1, translation)},
    {DG_VALUE(dg_effects_report, 2, yaw)},
    {DG_VALUE(dg_effects_report, 3, pitch)},
    {DG_VALUE(dg_effects_report, 4, roll)},
    {DG_VALUE(dg_effects_report, 5, zoom)},
    {DG_VALUE(dg_effects_report, 6, impulse_count)},
    {DG_VALUE(dg_effects_report, 7, dropped)},
    {DG_VALUE(dg_effects_report, 8, repeated)},
    {DG_VALUE(dg_effects_report, 9, missing_sequences)},
    {DG_VALUE(dg_effects_report, 10, last_dropped_event)},
    {DG_VALUE(dg_effects_report, 11, last_repeated_event)});

DG_STATIC_HOT_TABLE(DAMPING_RECORD_TABLE, dg_damping_record,
    {DG_VALUE(dg_damping_record, 1, pivot_lag)},
    {DG_VALUE(dg_damping_record, 2, pivot_velocity)},
    {DG_VALUE(dg_damping_record, 3, yaw_lag)},
    {DG_VALUE(dg_damping_record, 4, pitch_lag)},
    {DG_VALUE(dg_damping_record, 5, zoom_lag)},
    {DG_VALUE(dg_damping_record, 6, yaw_velocity)},
    {DG_VALUE(dg_damping_record, 7, pitch_velocity)},
    {DG_VALUE(dg_damping_record, 8, zoom_velocity)},
    {DG_VALUE(dg_damping_record, 9, framing_slack)},
    {DG_VALUE(dg_damping_record, 10, framing_lag)},
    {DG_VALUE(dg_damping_record, 11, framing_lead)},
    {DG_VALUE(dg_damping_record, 12, turn_lag)});

DG_STATIC_HOT_TABLE(BLEND_RECORD_TABLE, dg_blend_record,
    {DG_VALUE(dg_blend_record, 1, active)},
    {DG_VALUE(dg_blend_record, 2, from_interruption)},
    {DG_VALUE(dg_blend_record, 3, from_rig)},
    {DG_VALUE(dg_blend_record, 4, from_name)},
    {DG_STRUCT(dg_blend_record, 5, transition, dg_transition_table)},
    {DG_VALUE(dg_blend_record, 6, elapsed)},
    {DG_VALUE(dg_blend_record, 7, duration)},
    {DG_VALUE(dg_blend_record, 8, weight)});

DG_HOT_TABLE(dg_record_table, dg_record,
    {DG_VALUE(dg_record, 1, sequence)},
    {DG_VALUE(dg_record, 2, status)},
    {DG_VALUE(dg_record, 3, dt)},
    {DG_VALUE(dg_record, 4, cut)},
    {DG_VALUE(dg_record, 5, quality)},
    {DG_VALUE(dg_record, 6, scene_revision)},
    {DG_VALUE(dg_record, 7, stage_count), DG_RANGE(0, DG_STAGE_COUNT)},
    {DG_LIST(dg_record, 8, viewpoints, viewpoint_count, VIEWPOINT_SCORE_TABLE)},
    {DG_STRUCT(dg_record, 9, effects, EFFECTS_REPORT_TABLE)},
    {DG_VALUE(dg_record, 10, elapsed)},
    {DG_VALUE(dg_record, 11, steps)},
    {DG_VALUE(dg_record, 12, clock), DG_BELOW(DG_CLOCK_COUNT)},
    {DG_VALUE(dg_record, 13, rig)},
    {DG_VALUE(dg_record, 14, rig_name)},
    {DG_VALUE(dg_record, 15, events)},
    {DG_VALUE(dg_record, 16, jump)},
    {DG_STRUCT(dg_record, 17, damping, DAMPING_RECORD_TABLE)},
    {DG_STRUCT(dg_record, 18, blend, BLEND_RECORD_TABLE)},
    {DG_VALUE(dg_record, 19, pivot)},
    {DG_VALUE(dg_record, 20, guard_radius)});

// The definitions of rooms, paths and sequences. Their lists are entries of their own.
DG_TABLE(dg_room_table, dg_planar_room,
    {DG_VALUE(dg_planar_room, 1, rect)});

DG_TABLE(dg_path_def_table, dg_path_def,
    {DG_VALUE(dg_path_def, 1, name)},
    {DG_STRUCT(dg_path_def, 2, space, dg_space_table)},
    {DG_VALUE(dg_path_def, 3, kind)},
    {DG_VALUE(dg_path_def, 4, closed)},
    {DG_VALUE(dg_path_def, 5, frame)},
    {DG_VALUE(dg_path_def, 6, up)});

DG_TABLE(dg_path_point_table, dg_path_point,
    {DG_VALUE(dg_path_point, 1, position)},
    {DG_VALUE(dg_path_point, 2, handle_in)},
    {DG_VALUE(dg_path_point, 3, handle_out)},
    {DG_VALUE(dg_path_point, 4, roll)});

DG_TABLE(dg_sequence_def_table, dg_sequence_def,
    {DG_VALUE(dg_sequence_def, 1, name)},
    {DG_STRUCT(dg_sequence_def, 2, space, dg_space_table)},
    {DG_VALUE(dg_sequence_def, 3, path)},
    {DG_VALUE(dg_sequence_def, 4, duration)},
    {DG_VALUE(dg_sequence_def, 5, loop)});

DG_TABLE(dg_key_table, dg_key,
    {DG_VALUE(dg_key, 1, time)},
    {DG_VALUE(dg_key, 2, value)},
    {DG_VALUE(dg_key, 3, interpolation)},
    {DG_VALUE(dg_key, 4, has_tangents)},
    {DG_VALUE(dg_key, 5, tangent_in)},
    {DG_VALUE(dg_key, 6, tangent_out)},
    {DG_VALUE(dg_key, 7, winding)},
    {DG_VALUE(dg_key, 8, winding_axis)});
// clang-format on
