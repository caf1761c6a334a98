// The record of an update. Its arrays and its error are entries of their own in a frame.
#include "replay/frames.h"
#include "replay/put_row.h"

// clang-format off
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
// clang-format on
