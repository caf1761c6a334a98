// The cutaway's report in a sample, its inputs in a trace, and its state in a checkpoint.
#include "cutaway/inputs.h"
#include "replay/checkpoint.h"
#include "replay/table.h"

// clang-format off
static DG_TABLE(dg_aperture_table, dg_aperture,
    {DG_VALUE(dg_aperture, 1, openness), DG_RANGE(0, 1)},
    {DG_VALUE(dg_aperture, 2, eye)},
    {DG_VALUE(dg_aperture, 3, hull)},
    {DG_VALUE(dg_aperture, 4, eye_radius)},
    {DG_VALUE(dg_aperture, 5, hull_radius)},
    {DG_VALUE(dg_aperture, 6, floor_point)},
    {DG_VALUE(dg_aperture, 7, far_point)},
    {DG_VALUE(dg_aperture, 8, floor_normal)},
    {DG_VALUE(dg_aperture, 9, far_normal)},
    {DG_VALUE(dg_aperture, 10, fillet)},
    {DG_VALUE(dg_aperture, 11, cap_material)},
    {DG_VALUE(dg_aperture, 12, previous_cap_material)},
    {DG_VALUE(dg_aperture, 13, previous_cap_share), DG_RANGE(0, 1)});

static DG_TABLE(dg_window_table, dg_window,
    {DG_VALUE(dg_window, 1, low)},
    {DG_VALUE(dg_window, 2, high)},
    {DG_VALUE(dg_window, 3, radius)},
    {DG_VALUE(dg_window, 4, rim)},
    {DG_VALUE(dg_window, 5, immersion), DG_RANGE(0, 1)},
    {DG_VALUE(dg_window, 6, immersed_radius)},
    {DG_VALUE(dg_window, 7, body_radius)},
    {DG_VALUE(dg_window, 8, cap_radius)});

static DG_TABLE(dg_cutaway_candidate_table, dg_cutaway_candidate,
    {DG_VALUE(dg_cutaway_candidate, 1, yaw)},
    {DG_VALUE(dg_cutaway_candidate, 2, pitch)},
    {DG_VALUE(dg_cutaway_candidate, 3, compression)});

static DG_TABLE(dg_cutaway_receipt_table, dg_cutaway_receipt,
    {DG_VALUE(dg_cutaway_receipt, 1, rung), DG_BELOW(DG_RUNG_COUNT)},
    {DG_STRUCT(dg_cutaway_receipt, 2, candidate, dg_cutaway_candidate_table)},
    {DG_VALUE(dg_cutaway_receipt, 3, first_failure), DG_BELOW(DG_CONSTRAINT_COUNT)},
    {DG_VALUE(dg_cutaway_receipt, 4, rejected), DG_BELOW(DG_CONSTRAINT_COUNT)},
    {DG_VALUE(dg_cutaway_receipt, 5, interest), DG_BELOW(DG_INTEREST_COUNT)},
    {DG_VALUE(dg_cutaway_receipt, 6, obstructed)},
    {DG_VALUE(dg_cutaway_receipt, 7, hurried)},
    {DG_VALUE(dg_cutaway_receipt, 8, has_perception)},
    {DG_VALUE(dg_cutaway_receipt, 9, threat_count)},
    {DG_VALUE(dg_cutaway_receipt, 10, region)},
    {DG_VALUE(dg_cutaway_receipt, 11, region_epoch)},
    {DG_VALUE(dg_cutaway_receipt, 12, invalidated)},
    {DG_VALUE(dg_cutaway_receipt, 13, invalidated_region)},
    {DG_VALUE(dg_cutaway_receipt, 14, threat_sources)},
    {DG_VALUE(dg_cutaway_receipt, 15, threat_hidden)},
    {DG_VALUE(dg_cutaway_receipt, 16, shot)});

DG_TABLE(dg_cutaway_report_table, dg_cutaway_report,
    {DG_STRUCT(dg_cutaway_report, 1, aperture, dg_aperture_table)},
    {DG_VALUE(dg_cutaway_report, 2, input_forward)},
    {DG_VALUE(dg_cutaway_report, 3, input_right)},
    {DG_STRUCT(dg_cutaway_report, 4, receipt, dg_cutaway_receipt_table)},
    {DG_STRUCT(dg_cutaway_report, 5, window, dg_window_table)},
    {DG_VALUE(dg_cutaway_report, 6, sight)});

static DG_TABLE(dg_ball_table, dg_ball,
    {DG_VALUE(dg_ball, 1, centre)},
    {DG_VALUE(dg_ball, 2, radius)});

static DG_TABLE(dg_unexplored_portal_table, dg_unexplored_portal,
    {DG_VALUE(dg_unexplored_portal, 1, centre)},
    {DG_VALUE(dg_unexplored_portal, 2, normal)},
    {DG_VALUE(dg_unexplored_portal, 3, radius)});

static DG_TABLE(dg_unexplored_portals_table, dg_unexplored_portals,
    {DG_LIST(dg_unexplored_portals, 1, list, count, dg_unexplored_portal_table)});

static DG_TABLE(dg_judged_body_table, dg_judged_body,
    {DG_VALUE(dg_judged_body, 1, body)},
    {DG_VALUE(dg_judged_body, 2, is_known)});

static DG_TABLE(dg_judged_bodies_table, dg_judged_bodies,
    // Tag 1 is retired.
    {DG_LIST(dg_judged_bodies, 2, list, count, dg_judged_body_table)});

DG_TABLE(dg_cutaway_inputs_table, dg_cutaway_inputs,
    {DG_VALUE(dg_cutaway_inputs, 1, fault), DG_BELOW(DG_INPUTS_FAULT_COUNT)},
    {DG_VALUE(dg_cutaway_inputs, 2, has_no_region)},
    {DG_VALUE(dg_cutaway_inputs, 3, forbids_cutting)},
    {DG_VALUE(dg_cutaway_inputs, 4, region)},
    {DG_VALUE(dg_cutaway_inputs, 5, epoch)},
    {DG_VALUE(dg_cutaway_inputs, 6, passage)},
    {DG_VALUE(dg_cutaway_inputs, 7, shoulder)},
    {DG_VALUE(dg_cutaway_inputs, 8, tangent)},
    {DG_VALUE(dg_cutaway_inputs, 9, distance_min)},
    {DG_VALUE(dg_cutaway_inputs, 10, distance_max)},
    {DG_VALUE(dg_cutaway_inputs, 11, pitch_min)},
    {DG_VALUE(dg_cutaway_inputs, 12, pitch_max)},
    {DG_VALUE(dg_cutaway_inputs, 13, yaw_min)},
    {DG_VALUE(dg_cutaway_inputs, 14, yaw_max)},
    {DG_VALUE(dg_cutaway_inputs, 15, transition_time)},
    {DG_VALUE(dg_cutaway_inputs, 16, has_perception)},
    {DG_VALUE(dg_cutaway_inputs, 17, threat_count)},
    {DG_STRUCT(dg_cutaway_inputs, 18, threats, dg_ball_table)},
    // Tag 19 is retired.
    {DG_VALUE(dg_cutaway_inputs, 20, drift)},
    {DG_STRUCT(dg_cutaway_inputs, 21, unexplored_portals, dg_unexplored_portals_table)},
    {DG_STRUCT(dg_cutaway_inputs, 22, judged_bodies, dg_judged_bodies_table)},
    {DG_VALUE(dg_cutaway_inputs, 23, was_invalidated)},
    {DG_VALUE(dg_cutaway_inputs, 24, cap_material)},
    {DG_VALUE(dg_cutaway_inputs, 25, shot)},
    {DG_VALUE(dg_cutaway_inputs, 26, always)},
    {DG_VALUE(dg_cutaway_inputs, 27, threat_sources)},
    {DG_VALUE(dg_cutaway_inputs, 28, sees_threat)},
    {DG_STRUCT(dg_cutaway_inputs, 29, nearest_threat, dg_ball_table)});

static DG_TABLE(dg_swing_table, dg_swing,
    {DG_VALUE(dg_swing, 1, yaw)},
    {DG_VALUE(dg_swing, 2, pitch)},
    {DG_VALUE(dg_swing, 3, compression)});

static DG_TABLE(dg_swing_motion_table, dg_swing_motion,
    {DG_STRUCT(dg_swing_motion, 1, paced, dg_swing_table)},
    {DG_STRUCT(dg_swing_motion, 2, eased, dg_swing_table)},
    {DG_STRUCT(dg_swing_motion, 3, now, dg_swing_table)});

static DG_TABLE(dg_ladder_state_table, dg_ladder_state,
    {DG_STRUCT(dg_ladder_state, 1, choice, dg_swing_table)},
    {DG_VALUE(dg_ladder_state, 2, rung), DG_BELOW(DG_RUNG_COUNT)},
    {DG_VALUE(dg_ladder_state, 3, rank)},
    {DG_VALUE(dg_ladder_state, 4, first_failure), DG_BELOW(DG_CONSTRAINT_COUNT)},
    {DG_VALUE(dg_ladder_state, 5, rejected), DG_BELOW(DG_CONSTRAINT_COUNT)},
    {DG_VALUE(dg_ladder_state, 6, dwell_left)},
    {DG_VALUE(dg_ladder_state, 7, entry_left)},
    {DG_VALUE(dg_ladder_state, 8, region)},
    {DG_VALUE(dg_ladder_state, 9, region_epoch)});

static DG_TABLE(dg_aperture_state_table, dg_aperture_state,
    {DG_VALUE(dg_aperture_state, 1, openness), DG_RANGE(0, 1)},
    {DG_VALUE(dg_aperture_state, 2, hold_left)},
    {DG_VALUE(dg_aperture_state, 3, hull_offset)},
    {DG_VALUE(dg_aperture_state, 4, hull_growth)},
    {DG_VALUE(dg_aperture_state, 5, ground_normal)},
    {DG_VALUE(dg_aperture_state, 6, ground_drop)},
    {DG_VALUE(dg_aperture_state, 7, cap_material)},
    {DG_VALUE(dg_aperture_state, 8, previous_cap_material)},
    {DG_VALUE(dg_aperture_state, 9, previous_cap_share), DG_RANGE(0, 1)});

static DG_TABLE(dg_immersion_table, dg_immersion,
    {DG_VALUE(dg_immersion, 1, has_eye)},
    {DG_VALUE(dg_immersion, 2, is_buried)},
    {DG_VALUE(dg_immersion, 3, eye)},
    {DG_VALUE(dg_immersion, 4, arm)},
    {DG_VALUE(dg_immersion, 5, share), DG_RANGE(0, 1)},
    {DG_VALUE(dg_immersion, 6, hold_left)});

static DG_TABLE(dg_timed_body_table, dg_timed_body,
    {DG_VALUE(dg_timed_body, 1, body)},
    {DG_VALUE(dg_timed_body, 2, time_left)},
    {DG_VALUE(dg_timed_body, 3, point)});

static DG_TABLE(dg_timed_bodies_table, dg_timed_bodies,
    {DG_LIST(dg_timed_bodies, 1, list, count, dg_timed_body_table)});

DG_TABLE(dg_cutaway_state_table, dg_cutaway_state,
    {DG_VALUE(dg_cutaway_state, 1, cutting)},
    {DG_VALUE(dg_cutaway_state, 2, cuttable_mask)},
    {DG_VALUE(dg_cutaway_state, 3, protected_mask)},
    {DG_VALUE(dg_cutaway_state, 4, rig_rotation)},
    {DG_VALUE(dg_cutaway_state, 5, yaw_rate)},
    {DG_STRUCT(dg_cutaway_state, 6, ladder, dg_ladder_state_table)},
    {DG_STRUCT(dg_cutaway_state, 7, motion, dg_swing_motion_table)},
    {DG_VALUE(dg_cutaway_state, 8, widening), DG_RANGE(0, 1)},
    {DG_VALUE(dg_cutaway_state, 9, input_yaw)},
    {DG_STRUCT(dg_cutaway_state, 10, aperture, dg_aperture_state_table)},
    {DG_VALUE(dg_cutaway_state, 11, velocity)},
    {DG_VALUE(dg_cutaway_state, 12, tilt), DG_RANGE(0, 4)},
    // Tags 13 and 14 are retired.
    {DG_STRUCT(dg_cutaway_state, 15, immersion, dg_immersion_table)},
    {DG_STRUCT(dg_cutaway_state, 16, seen, dg_timed_bodies_table)},
    {DG_STRUCT(dg_cutaway_state, 17, excused, dg_timed_bodies_table)});
// clang-format on
