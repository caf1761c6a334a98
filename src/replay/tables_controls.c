// The controls that a game keeps.
#include "replay/put_row.h"
#include "replay/table.h"

#include <dollygrip/aim.h>
#include <dollygrip/capture.h>
#include <dollygrip/chooser.h>
#include <dollygrip/flight.h>
#include <dollygrip/sequence.h>
#include <dollygrip/strategy.h>
#include <dollygrip/viewer.h>
#include <dollygrip/zones.h>

#include <float.h>

// clang-format off
DG_STATIC_HOT_TABLE(dg_aim_settings_table, dg_aim_settings,
    {DG_VALUE(dg_aim_settings, 1, mouse_sensitivity)},
    {DG_VALUE(dg_aim_settings, 2, stick_yaw_speed)},
    {DG_VALUE(dg_aim_settings, 3, stick_pitch_speed)},
    {DG_VALUE(dg_aim_settings, 4, stick_dead_zone)},
    {DG_VALUE(dg_aim_settings, 5, stick_curve)},
    {DG_VALUE(dg_aim_settings, 6, stick_ramp_time)},
    {DG_VALUE(dg_aim_settings, 7, invert_yaw)},
    {DG_VALUE(dg_aim_settings, 8, invert_pitch)},
    {DG_VALUE(dg_aim_settings, 9, limit_yaw)},
    {DG_VALUE(dg_aim_settings, 10, recenter)},
    {DG_VALUE(dg_aim_settings, 11, yaw_min)},
    {DG_VALUE(dg_aim_settings, 12, yaw_max)},
    {DG_VALUE(dg_aim_settings, 13, pitch_min)},
    {DG_VALUE(dg_aim_settings, 14, pitch_max)},
    {DG_VALUE(dg_aim_settings, 15, rest_pitch)},
    {DG_VALUE(dg_aim_settings, 16, zoom_step)},
    {DG_VALUE(dg_aim_settings, 17, zoom_min)},
    {DG_VALUE(dg_aim_settings, 18, zoom_max)},
    {DG_VALUE(dg_aim_settings, 19, recenter_delay)},
    {DG_VALUE(dg_aim_settings, 20, recenter_half_life)},
    {DG_VALUE(dg_aim_settings, 21, recenter_max_speed)},
    {DG_VALUE(dg_aim_settings, 22, recenter_full_speed)});

DG_STATIC_HOT_TABLE(dg_aim_pending_table, dg_aim_pending,
    {DG_VALUE(dg_aim_pending, 1, yaw)},
    {DG_VALUE(dg_aim_pending, 2, pitch)},
    {DG_VALUE(dg_aim_pending, 3, zoom)},
    {DG_VALUE(dg_aim_pending, 4, heading)},
    {DG_VALUE(dg_aim_pending, 5, up)},
    {DG_VALUE(dg_aim_pending, 6, hold)},
    {DG_VALUE(dg_aim_pending, 7, looked)});

DG_STATIC_HOT_TABLE(dg_aim_turn_table, dg_aim_turn,
    {DG_VALUE(dg_aim_turn, 1, yaw)},
    {DG_VALUE(dg_aim_turn, 2, pitch)},
    {DG_VALUE(dg_aim_turn, 3, yaw_speed)},
    {DG_VALUE(dg_aim_turn, 4, pitch_speed)},
    {DG_VALUE(dg_aim_turn, 5, half_life)},
    {DG_VALUE(dg_aim_turn, 6, active)});

DG_STATIC_HOT_TABLE(dg_aim_history_table, dg_aim_history,
    {DG_VALUE(dg_aim_history, 1, stick_x)},
    {DG_VALUE(dg_aim_history, 2, stick_y)},
    {DG_VALUE(dg_aim_history, 3, idle_time)},
    {DG_VALUE(dg_aim_history, 4, heading_yaw)},
    {DG_VALUE(dg_aim_history, 5, has_heading)},
    {DG_VALUE(dg_aim_history, 6, steering)},
    {DG_VALUE(dg_aim_history, 7, recentred)},
    {DG_VALUE(dg_aim_history, 8, is_approached)},
    {DG_VALUE(dg_aim_history, 9, glance_yaw)},
    {DG_VALUE(dg_aim_history, 10, glance_pitch)},
    {DG_VALUE(dg_aim_history, 11, basis_lag)},
    {DG_VALUE(dg_aim_history, 12, advised)});

DG_STATIC_HOT_TABLE(dg_aim_limits_table, dg_aim_limits,
    {DG_VALUE(dg_aim_limits, 1, limit_yaw)},
    {DG_VALUE(dg_aim_limits, 2, yaw_min)},
    {DG_VALUE(dg_aim_limits, 3, yaw_max)},
    {DG_VALUE(dg_aim_limits, 4, pitch_min)},
    {DG_VALUE(dg_aim_limits, 5, pitch_max)},
    {DG_VALUE(dg_aim_limits, 6, zoom_min)},
    {DG_VALUE(dg_aim_limits, 7, zoom_max)});

DG_HOT_TABLE(dg_aim_table, dg_aim,
    {DG_VALUE(dg_aim, 1, yaw)},
    {DG_VALUE(dg_aim, 2, pitch)},
    {DG_VALUE(dg_aim, 3, zoom)},
    {DG_VALUE(dg_aim, 4, level)},
    {DG_VALUE(dg_aim, 5, sensitivity_scale)},
    {DG_STRUCT(dg_aim, 6, settings, dg_aim_settings_table)},
    {DG_STRUCT(dg_aim, 7, space, dg_space_table)},
    {DG_STRUCT(dg_aim, 8, pending, dg_aim_pending_table)},
    {DG_STRUCT(dg_aim, 9, turn, dg_aim_turn_table)},
    {DG_STRUCT(dg_aim, 10, history, dg_aim_history_table)},
    {DG_VALUE(dg_aim, 11, discontinuity)},
    {DG_VALUE(dg_aim, 12, follows_rig)},
    {DG_STRUCT(dg_aim, 13, rig_limits, dg_aim_limits_table)},
    {DG_VALUE(dg_aim, 14, follows_view)});

static DG_TABLE(dg_flight_settings_table, dg_flight_settings,
    {DG_VALUE(dg_flight_settings, 1, fixed_up)},
    {DG_VALUE(dg_flight_settings, 2, level_movement)},
    {DG_VALUE(dg_flight_settings, 3, invert_yaw)},
    {DG_VALUE(dg_flight_settings, 4, invert_pitch)},
    {DG_VALUE(dg_flight_settings, 5, pitch_limit)},
    {DG_VALUE(dg_flight_settings, 6, speed)},
    {DG_VALUE(dg_flight_settings, 7, boost)},
    {DG_VALUE(dg_flight_settings, 8, speed_ratio)},
    {DG_VALUE(dg_flight_settings, 9, speed_scale_min)},
    {DG_VALUE(dg_flight_settings, 10, speed_scale_max)},
    {DG_VALUE(dg_flight_settings, 11, move_half_life)},
    {DG_VALUE(dg_flight_settings, 12, coast_half_life)},
    {DG_VALUE(dg_flight_settings, 13, mouse_sensitivity)},
    {DG_VALUE(dg_flight_settings, 14, turn_speed)},
    {DG_VALUE(dg_flight_settings, 15, roll_speed)},
    {DG_VALUE(dg_flight_settings, 16, turn_half_life)},
    {DG_VALUE(dg_flight_settings, 17, stick_dead_zone)},
    {DG_VALUE(dg_flight_settings, 18, stick_curve)},
    {DG_VALUE(dg_flight_settings, 19, radius)},
    {DG_VALUE(dg_flight_settings, 20, tether)},
    {DG_VALUE(dg_flight_settings, 21, roll_limit)},
    {DG_VALUE(dg_flight_settings, 22, zoom_in)},
    {DG_VALUE(dg_flight_settings, 23, zoom_out)},
    {DG_VALUE(dg_flight_settings, 24, zoom_speed)});

DG_TABLE(dg_flight_table, dg_flight,
    {DG_VALUE(dg_flight, 1, position)},
    {DG_VALUE(dg_flight, 2, rotation)},
    {DG_VALUE(dg_flight, 3, up)},
    {DG_VALUE(dg_flight, 4, velocity)},
    {DG_VALUE(dg_flight, 5, yaw_rate)},
    {DG_VALUE(dg_flight, 6, pitch_rate)},
    {DG_VALUE(dg_flight, 7, roll_rate)},
    {DG_VALUE(dg_flight, 8, speed_scale)},
    {DG_STRUCT(dg_flight, 9, settings, dg_flight_settings_table)},
    {DG_STRUCT(dg_flight, 10, space, dg_space_table)},
    {DG_VALUE(dg_flight, 11, discontinuity)},
    {DG_VALUE(dg_flight, 12, anchor)},
    {DG_VALUE(dg_flight, 13, roll)},
    {DG_VALUE(dg_flight, 14, zoom)},
    {DG_VALUE(dg_flight, 15, fov_y)});

DG_TABLE(dg_playhead_table, dg_playhead,
    {DG_VALUE(dg_playhead, 1, time)},
    {DG_VALUE(dg_playhead, 2, speed)},
    {DG_VALUE(dg_playhead, 3, paused)},
    {DG_VALUE(dg_playhead, 4, discontinuity)});

DG_TABLE(dg_capture_table, dg_capture,
    {DG_VALUE(dg_capture, 1, latch)},
    {DG_VALUE(dg_capture, 2, captured)},
    {DG_VALUE(dg_capture, 3, button)},
    {DG_VALUE(dg_capture, 4, cursor)});

DG_TABLE(dg_chooser_table, dg_chooser,
    {DG_VALUE(dg_chooser, 1, margin)},
    {DG_VALUE(dg_chooser, 2, dwell)},
    {DG_VALUE(dg_chooser, 3, delay)},
    {DG_VALUE(dg_chooser, 4, has_choice)},
    {DG_VALUE(dg_chooser, 5, choice)},
    {DG_VALUE(dg_chooser, 6, changed)},
    {DG_VALUE(dg_chooser, 7, held_time)},
    {DG_VALUE(dg_chooser, 8, beaten_time)});

DG_TABLE(dg_zone_state_table, dg_zone_state,
    {DG_VALUE(dg_zone_state, 1, active)},
    {DG_VALUE(dg_zone_state, 2, active_time), DG_RANGE(0, DBL_MAX)},
    {DG_VALUE(dg_zone_state, 3, crossed_time), DG_RANGE(0, DBL_MAX)},
    {DG_VALUE(dg_zone_state, 4, fade), DG_RANGE(0, 1)});

DG_TABLE(dg_zone_set_table, dg_zone_set,
    {DG_VALUE(dg_zone_set, 1, count)},
    {DG_VALUE(dg_zone_set, 2, has_winner)},
    {DG_VALUE(dg_zone_set, 3, winner)},
    {DG_VALUE(dg_zone_set, 4, started)},
    {DG_STRUCT(dg_zone_set, 5, token, dg_token_table)},
    {DG_VALUE(dg_zone_set, 6, has_token)},
    {DG_VALUE(dg_zone_set, 7, has_edited)});

static DG_TABLE(dg_vantage_table, dg_vantage,
    {DG_VALUE(dg_vantage, 1, focus)},
    {DG_VALUE(dg_vantage, 2, yaw)},
    {DG_VALUE(dg_vantage, 3, pitch)},
    {DG_VALUE(dg_vantage, 4, distance)});

static DG_TABLE(dg_vantage_motion_table, dg_vantage_motion,
    {DG_VALUE(dg_vantage_motion, 1, velocity)},
    {DG_VALUE(dg_vantage_motion, 2, yaw_speed)},
    {DG_VALUE(dg_vantage_motion, 3, pitch_speed)},
    {DG_VALUE(dg_vantage_motion, 4, zoom_speed)},
    {DG_VALUE(dg_vantage_motion, 5, goal_yaw)},
    {DG_VALUE(dg_vantage_motion, 6, flight_half_life)});

static DG_TABLE(dg_sight_line_table, dg_sight_line,
    {DG_VALUE(dg_sight_line, 1, x)},
    {DG_VALUE(dg_sight_line, 2, y)},
    {DG_VALUE(dg_sight_line, 3, parallel)});

static DG_TABLE(dg_strategy_settings_table, dg_strategy_settings,
    {DG_VALUE(dg_strategy_settings, 1, distance)},
    {DG_VALUE(dg_strategy_settings, 2, distance_min)},
    {DG_VALUE(dg_strategy_settings, 3, distance_max)},
    {DG_VALUE(dg_strategy_settings, 4, zoom_ratio)},
    {DG_VALUE(dg_strategy_settings, 5, pitch_near)},
    {DG_VALUE(dg_strategy_settings, 6, pitch_far)},
    {DG_VALUE(dg_strategy_settings, 7, pan_speed_near)},
    {DG_VALUE(dg_strategy_settings, 8, pan_speed_far)},
    {DG_VALUE(dg_strategy_settings, 9, edge_width)},
    {DG_VALUE(dg_strategy_settings, 10, edge_speed)},
    {DG_VALUE(dg_strategy_settings, 11, turn_speed)},
    {DG_VALUE(dg_strategy_settings, 12, mouse_sensitivity)},
    {DG_VALUE(dg_strategy_settings, 13, pan_half_life)},
    {DG_VALUE(dg_strategy_settings, 14, turn_half_life)},
    {DG_VALUE(dg_strategy_settings, 15, zoom_half_life)},
    {DG_VALUE(dg_strategy_settings, 16, ground_half_life)},
    {DG_VALUE(dg_strategy_settings, 17, zoom_to_cursor)},
    {DG_VALUE(dg_strategy_settings, 18, turn_about_cursor)},
    {DG_VALUE(dg_strategy_settings, 19, follow_ground)},
    {DG_VALUE(dg_strategy_settings, 20, remember_height)},
    {DG_VALUE(dg_strategy_settings, 21, ground_mask)},
    {DG_VALUE(dg_strategy_settings, 22, ground_reach)},
    {DG_VALUE(dg_strategy_settings, 23, ground_clearance)},
    {DG_VALUE(dg_strategy_settings, 24, base_height)},
    {DG_VALUE(dg_strategy_settings, 25, boom_start)},
    {DG_VALUE(dg_strategy_settings, 26, bounded)},
    {DG_VALUE(dg_strategy_settings, 27, bounds_softness)},
    {DG_VALUE(dg_strategy_settings, 28, bounds_min)},
    {DG_VALUE(dg_strategy_settings, 29, bounds_max)});

static DG_TABLE(dg_strategy_hold_table, dg_strategy_hold,
    {DG_VALUE(dg_strategy_hold, 1, point)},
    {DG_STRUCT(dg_strategy_hold, 2, line, dg_sight_line_table)},
    {DG_VALUE(dg_strategy_hold, 3, zoom)},
    {DG_VALUE(dg_strategy_hold, 4, turn)},
    {DG_VALUE(dg_strategy_hold, 5, drag)},
    {DG_VALUE(dg_strategy_hold, 6, slipping)});

static DG_TABLE(dg_strategy_history_table, dg_strategy_history,
    {DG_VALUE(dg_strategy_history, 1, follow_id)},
    {DG_VALUE(dg_strategy_history, 2, follow_discontinuity)},
    {DG_VALUE(dg_strategy_history, 3, following)},
    {DG_VALUE(dg_strategy_history, 4, placed)},
    {DG_VALUE(dg_strategy_history, 5, knows_ground)},
    {DG_VALUE(dg_strategy_history, 6, turning)},
    {DG_VALUE(dg_strategy_history, 7, drag_turning)},
    {DG_VALUE(dg_strategy_history, 8, probed)},
    {DG_VALUE(dg_strategy_history, 9, climb)});

DG_TABLE(dg_strategy_table, dg_strategy,
    {DG_STRUCT(dg_strategy, 1, goal, dg_vantage_table)},
    {DG_VALUE(dg_strategy, 2, follow_offset)},
    {DG_STRUCT(dg_strategy, 3, settings, dg_strategy_settings_table)},
    {DG_STRUCT(dg_strategy, 4, space, dg_space_table)},
    {DG_STRUCT(dg_strategy, 5, view, dg_vantage_table)},
    {DG_VALUE(dg_strategy, 6, ground)},
    {DG_VALUE(dg_strategy, 7, has_ground)},
    {DG_VALUE(dg_strategy, 8, boom_lift)},
    {DG_STRUCT(dg_strategy, 9, hold, dg_strategy_hold_table)},
    {DG_STRUCT(dg_strategy, 10, motion, dg_vantage_motion_table)},
    {DG_STRUCT(dg_strategy, 11, history, dg_strategy_history_table)},
    {DG_ARRAY(dg_strategy, 12, bookmarks, dg_vantage_table)},
    {DG_VALUE(dg_strategy, 13, discontinuity)});

static DG_TABLE(dg_viewer_settings_table, dg_viewer_settings,
    {DG_VALUE(dg_viewer_settings, 1, distance)},
    {DG_VALUE(dg_viewer_settings, 2, distance_min)},
    {DG_VALUE(dg_viewer_settings, 3, distance_max)},
    {DG_VALUE(dg_viewer_settings, 4, zoom_ratio)},
    {DG_VALUE(dg_viewer_settings, 5, yaw)},
    {DG_VALUE(dg_viewer_settings, 6, pitch)},
    {DG_VALUE(dg_viewer_settings, 7, pitch_min)},
    {DG_VALUE(dg_viewer_settings, 8, pitch_max)},
    {DG_VALUE(dg_viewer_settings, 9, pan_speed)},
    {DG_VALUE(dg_viewer_settings, 10, turn_speed)},
    {DG_VALUE(dg_viewer_settings, 11, mouse_sensitivity)},
    {DG_VALUE(dg_viewer_settings, 12, half_life)},
    {DG_VALUE(dg_viewer_settings, 13, fill)},
    {DG_VALUE(dg_viewer_settings, 14, zoom_to_cursor)},
    {DG_VALUE(dg_viewer_settings, 15, mask)});

static DG_TABLE(dg_viewer_hold_table, dg_viewer_hold,
    {DG_STRUCT(dg_viewer_hold, 1, line, dg_sight_line_table)},
    {DG_VALUE(dg_viewer_hold, 2, depth)},
    {DG_VALUE(dg_viewer_hold, 3, zoom)},
    {DG_VALUE(dg_viewer_hold, 4, drag)});

DG_TABLE(dg_viewer_table, dg_viewer,
    {DG_STRUCT(dg_viewer, 1, goal, dg_vantage_table)},
    {DG_VALUE(dg_viewer, 2, radius)},
    {DG_STRUCT(dg_viewer, 3, settings, dg_viewer_settings_table)},
    {DG_STRUCT(dg_viewer, 4, space, dg_space_table)},
    {DG_STRUCT(dg_viewer, 5, view, dg_vantage_table)},
    {DG_STRUCT(dg_viewer, 6, hold, dg_viewer_hold_table)},
    {DG_STRUCT(dg_viewer, 7, motion, dg_vantage_motion_table)},
    {DG_VALUE(dg_viewer, 8, discontinuity)});
// clang-format on
