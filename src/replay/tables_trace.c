// What a game gives a director: frames and calls. A frame may hold anything, since one that was
// refused is recorded too, and a call is checked again when it is replayed.
#include "replay/frames.h"
#include "replay/put_row.h"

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
    {DG_VALUE(dg_frame, 14, lens_zoom)});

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
    {DG_VALUE(dg_target, 15, is_centered)});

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
// clang-format on
