// The cutaway's part of a sample.
#include "trace/table.h"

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
    {DG_VALUE(dg_aperture, 10, fillet)});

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
    {DG_VALUE(dg_cutaway_receipt, 12, invalidated)});

DG_TABLE(dg_cutaway_report_table, dg_cutaway_report,
    {DG_STRUCT(dg_cutaway_report, 1, aperture, dg_aperture_table)},
    {DG_VALUE(dg_cutaway_report, 2, input_forward)},
    {DG_VALUE(dg_cutaway_report, 3, input_right)},
    {DG_STRUCT(dg_cutaway_report, 4, receipt, dg_cutaway_receipt_table)});
// clang-format on
