// The strategy control and the viewer.
#include "replay/table.h"

#include <dollygrip/strategy.h>
#include <dollygrip/viewer.h>

// clang-format off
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
