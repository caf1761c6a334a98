// The fallback ladder: the candidates in order of preference, of which the first legal one wins.
// The aperture handles the third rung, and the region or collision the seventh.
#include "cutaway/cutaway.h"

// A candidate's rank is its place in the order. The two sides of a slide share theirs, so that
// neither is ever better than the other.
enum {
    SLIDE_STEPS = 3,
    RANK_OF_HIGH = SLIDE_STEPS + 1,
    RANK_OF_LOW,
    RANK_OF_DOLLY,
    RANK_OF_AXIAL,
    RANK_OF_COMPRESS,
    MOST_CANDIDATES = RANK_OF_COMPRESS + SLIDE_STEPS,
};

// Compression leaves this many of the body's radii. Any nearer is for the boom to decide.
static const double CLOSEST_RADII = 2;

typedef struct ladder_step {
    dg_swing swing;
    dg_rung rung;
    uint32_t rank;
} ladder_step;

// The side that the camera is already on, or else the region's. A positive yaw puts it on the
// right.
static double first_side(const dg_cutaway *cutaway) {
    double yaw = cutaway->state->ladder.choice.yaw;
    if (yaw != 0) return yaw > 0 ? 1 : -1;
    return cutaway->inputs.shoulder == DG_SHOULDER_LEFT ? -1 : 1;
}

static uint32_t list_candidates(const dg_cutaway *cutaway, ladder_step *list) {
    const dg_cutaway_def *def = &cutaway->def->cutaway;
    uint32_t count = 0;
    list[count++] = (ladder_step){.rung = DG_RUNG_PREFERRED};
    for (uint32_t step = 1; step <= SLIDE_STEPS && def->slide_yaw > 0; step++) {
        double yaw = first_side(cutaway) * def->slide_yaw * step / SLIDE_STEPS;
        list[count++] = (ladder_step){{.yaw = yaw}, DG_RUNG_SLIDE, step};
        list[count++] = (ladder_step){{.yaw = -yaw}, DG_RUNG_SLIDE, step};
    }
    if (def->slide_pitch > 0) {
        list[count++] = (ladder_step){{.pitch = -def->slide_pitch}, DG_RUNG_SLIDE, RANK_OF_HIGH};
        list[count++] = (ladder_step){{.pitch = def->slide_pitch}, DG_RUNG_SLIDE, RANK_OF_LOW};
    }
    if (def->dolly > 0)
        list[count++] = (ladder_step){{.compression = def->dolly}, DG_RUNG_DOLLY, RANK_OF_DOLLY};
    dg_swing axial;
    if (dg_axial_swing(cutaway, &axial))
        list[count++] = (ladder_step){axial, DG_RUNG_AXIAL, RANK_OF_AXIAL};
    return count;
}

static void take_step(dg_cutaway *cutaway, ladder_step step) {
    dg_ladder_state *state = &cutaway->state->ladder;
    state->choice = step.swing;
    state->rung = step.rung;
    state->rank = step.rank;
    state->dwell_left = cutaway->def->cutaway.dwell;
}

static void note_rejection(dg_ladder_state *state, uint32_t rank, dg_constraint fault) {
    if (rank == 0) state->first_failure = fault;
    if (fault) state->rejected = fault;
}

// Takes the first legal candidate that ranks before `worst`, and hides at most `most_hidden` of an
// opponent's points. One that hides the legs will do only if the present view is lost and no other
// is legal.
static bool search_ladder(dg_view_test *test, uint32_t worst, uint32_t most_hidden, bool is_lost) {
    dg_cutaway *cutaway = test->cutaway;
    dg_ladder_state *state = &cutaway->state->ladder;
    ladder_step list[MOST_CANDIDATES];
    uint32_t count = list_candidates(cutaway, list);
    const ladder_step *passable = NULL;
    state->rejected = DG_CONSTRAINT_NONE;
    for (const ladder_step *step = list; step < list + count && step->rank < worst; step++) {
        dg_swing view = dg_confine_swing(cutaway, step->swing);
        bool hides_threat =
            most_hidden < DG_THREAT_POINTS &&
            dg_threat_points_hidden(test, view, DG_BEAM_TAKE, most_hidden) > most_hidden;
        dg_constraint fault =
            hides_threat ? DG_CONSTRAINT_THREAT_HIDDEN : dg_view_fault(test, view, DG_BEAM_TAKE);
        if (!fault && !dg_can_swing_to(test, view)) fault = DG_CONSTRAINT_UNREACHABLE;
        if (!fault && !dg_shows_legs(test, view, DG_BEAM_TAKE)) {
            if (!passable) passable = step;
            fault = DG_CONSTRAINT_PROTECTED;
        }
        if (test->is_unanswered) break;
        note_rejection(state, step->rank, fault);
        if (fault) continue;
        take_step(cutaway, *step);
        return true;
    }
    if (passable && is_lost) take_step(cutaway, *passable);
    return passable && is_lost;
}

// The camera moves in along its present line, and returns to the rig's line once there is room.
static ladder_step compressed_step(dg_view_test *test) {
    dg_cutaway *cutaway = test->cutaway;
    dg_swing home = dg_confine_swing(cutaway, (dg_swing){0});
    dg_swing view = cutaway->state->motion.paced;
    view.compression = home.compression;
    double needed = dg_needed_compression(test, home, DG_BEAM_TAKE, DG_VIEW_TEST_TIMES);
    if (view.yaw != home.yaw || view.pitch != home.pitch)
        needed =
            dg_max(needed, dg_needed_compression(test, view, DG_BEAM_TAKE, DG_VIEW_TEST_TIMES));
    if (dg_can_swing_to(test, home)) view = (dg_swing){0};
    // While the camera leaves the rock the boom is not yet active, so the ladder may come all the
    // way in.
    bool withdraws = cutaway->state->cutting && !dg_may_cut(cutaway);
    double closest = withdraws ? 0 : CLOSEST_RADII * cutaway->def->cutaway.body_radius;
    double length = dg_rig_distance(cutaway);
    view.compression = dg_min(needed, dg_max(1 - closest / length, 0));
    return (ladder_step){view, DG_RUNG_COMPRESS, RANK_OF_COMPRESS};
}

// Compression grows at once, and eases only after the dwell and by more than the clearance.
static void compress_view(dg_view_test *test, bool is_lost) {
    dg_cutaway *cutaway = test->cutaway;
    dg_ladder_state *state = &cutaway->state->ladder;
    ladder_step step = compressed_step(test);
    if (test->is_unanswered) return;
    double eased = (state->choice.compression - step.swing.compression) * dg_rig_distance(cutaway);
    if (state->rung != DG_RUNG_COMPRESS || (is_lost && eased < 0)) {
        take_step(cutaway, step);
        return;
    }
    state->choice.yaw = step.swing.yaw;
    state->choice.pitch = step.swing.pitch;
    if (state->dwell_left == 0 && eased > cutaway->def->cutaway.clearance)
        state->choice.compression = step.swing.compression;
}

// With the subject in sight, the camera slides to see more of an opponent, or else goes back to an
// earlier view that shows as much.
static void improve_view(dg_view_test *test, dg_swing view) {
    dg_ladder_state *state = &test->cutaway->state->ladder;
    uint32_t hidden = dg_threat_points_hidden(test, view, DG_BEAM_KEEP, DG_THREAT_POINTS);
    if (test->is_unanswered || (hidden == 0 && state->rank == 0)) return;
    if (state->rank > 0 && search_ladder(test, state->rank, hidden, false)) return;
    dg_ladder_state before = *state;
    if (hidden > 0 && search_ladder(test, RANK_OF_DOLLY, hidden - 1, false)) return;
    *state = before;
    state->dwell_left = test->cutaway->def->cutaway.dwell / 4.0;
}

static void review_choice(dg_view_test *test) {
    dg_cutaway *cutaway = test->cutaway;
    dg_ladder_state *state = &cutaway->state->ladder;
    bool is_due = state->dwell_left == 0;
    bool is_lost = state->rung == DG_RUNG_AXIAL && !dg_axial_swing(cutaway, &state->choice);
    dg_swing view = dg_confine_swing(cutaway, state->choice);
    is_lost = is_lost || dg_view_fault(test, view, DG_BEAM_KEEP);
    if (test->is_unanswered) return;

    if (state->rung == DG_RUNG_COMPRESS) {
        compress_view(test, is_lost);
        if (state->dwell_left == 0)
            (void)search_ladder(test, RANK_OF_COMPRESS, DG_THREAT_POINTS, true);
    } else if (is_lost) {
        // The last resort is tested first, so that the search cannot use up its queries.
        ladder_step last_resort = compressed_step(test);
        if (!test->is_unanswered && !search_ladder(test, RANK_OF_COMPRESS, DG_THREAT_POINTS, true))
            take_step(cutaway, last_resort);
    } else if (is_due && !dg_shows_legs(test, view, DG_BEAM_KEEP)) {
        (void)search_ladder(test, RANK_OF_COMPRESS, DG_THREAT_POINTS, true);
    } else if (is_due) {
        improve_view(test, view);
    }
}

// A longer view may be clear at the goal's angle but not yet at the present one.
static double limit_extension(dg_view_test *test, dg_swing goal) {
    dg_swing now = test->cutaway->state->motion.paced;
    if (test->cutaway->snaps || goal.compression >= now.compression) return goal.compression;
    dg_swing grown = test->cutaway->state->motion.now;
    grown.compression = goal.compression;
    return dg_min(dg_needed_compression(test, grown, DG_BEAM_KEEP, 1), now.compression);
}

dg_swing dg_choose_view(dg_view_test *test) {
    dg_cutaway *cutaway = test->cutaway;
    dg_ladder_state *state = &cutaway->state->ladder;
    state->dwell_left = dg_max(state->dwell_left - cutaway->dt, 0);
    if (cutaway->dt > 0 || cutaway->snaps) review_choice(test);
    dg_swing goal = dg_confine_swing(cutaway, state->choice);
    goal.compression = limit_extension(test, goal);
    return goal;
}
