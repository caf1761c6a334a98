// What the cutaway keeps between updates, for checkpoints.
#include "replay/checkpoint.h"

// clang-format off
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
    {DG_VALUE(dg_cutaway_state, 13, heeded_cells)},
    {DG_VALUE(dg_cutaway_state, 14, grace_used)});
// clang-format on
