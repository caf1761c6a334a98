// Choosing a view: view_test.c sweeps one against the scene, now and as predicted, and ladder.c
// tries the candidates in order.
#ifndef DG_CUTAWAY_LADDER_H
#define DG_CUTAWAY_LADDER_H

#include "cutaway/cutaway.h"

/// The present, and three times up to `cutaway.lead`.
enum { DG_VIEW_TEST_TIMES = 4 };

/// An opponent is looked for at its middle, and near its top.
enum { DG_THREAT_POINTS = 2 };

/// A view is kept while the body's own width is clear, and taken only with clearance beyond that.
typedef enum dg_beam { DG_BEAM_KEEP, DG_BEAM_TAKE, DG_BEAM_COUNT } dg_beam;

/// Where sweeps towards the eye start from: a point of the subject, moved off nearby walls.
typedef struct dg_sweep_origin {
    vec3 point;
    dg_ball beams[DG_BEAM_COUNT];
    /// How far the rig will have turned.
    quat turn;
} dg_sweep_origin;

typedef struct dg_view_test {
    dg_cutaway *cutaway;
    /// Nothing is within reach of any view, so no more queries are made.
    bool is_all_clear;
    /// A query went unanswered, so the results must not be used.
    bool is_unanswered;
    uint32_t origin_count;
    dg_sweep_origin origins[DG_VIEW_TEST_TIMES], knees;
} dg_view_test;

void dg_begin_view_test(dg_view_test *test, dg_cutaway *cutaway);

/// The compression that a view needs to be clear at the first `times` predicted times. It is the
/// view's own if that is enough.
double dg_needed_compression(dg_view_test *test, dg_swing view, dg_beam beam, uint32_t times);

/// What is wrong with a view, now or soon.
dg_constraint dg_view_fault(dg_view_test *test, dg_swing view, dg_beam beam);

/// Whether the legs are seen too. Behind low cover no view may show them.
bool dg_shows_legs(dg_view_test *test, dg_swing view, dg_beam beam);

/// How many points of the nearest opponent in sight a view hides. Counting stops above `enough`.
uint32_t dg_threat_points_hidden(dg_view_test *test, dg_swing view, dg_beam beam, uint32_t enough);

/// Whether the camera can swing to a view, at its present distance, with the subject in sight.
bool dg_can_swing_to(dg_view_test *test, dg_swing view);

/// ladder.c: keeps the chosen view or finds another, and returns it within the region's limits.
dg_swing dg_choose_view(dg_view_test *test);

#endif
