// Keeps a choice among scored candidates until another is clearly and lastingly better.
#include "base/check.h"

#include <dollygrip/chooser.h>

static bool need_chooser(const dg_chooser *chooser) {
    return DG_GIVEN(chooser) && dg_need_duration("chooser.margin", chooser->margin) &&
           dg_need_duration("chooser.dwell", chooser->dwell) &&
           dg_need_duration("chooser.delay", chooser->delay) &&
           dg_need(chooser->held_time >= 0 && chooser->beaten_time >= 0, "chooser",
                   " has times that did not start at zero");
}

static bool need_candidates(const dg_candidate *candidates, uint32_t count) {
    if (!dg_need_list("candidates", candidates, count)) return false;
    for (uint32_t i = 0; i < count; i++) {
        bool holds = candidates[i].unusable || dg_need_finite("score", candidates[i].score);
        for (uint32_t j = 0; holds && j < i; j++)
            holds = dg_need(candidates[j].id != candidates[i].id, "id", " is an earlier one's");
        if (!holds) return dg_fault_in_item("candidates", i);
    }
    return true;
}

static void adopt_candidate(dg_chooser *chooser, const dg_candidate *best) {
    chooser->changed =
        best ? !chooser->has_choice || chooser->choice != best->id : chooser->has_choice;
    chooser->has_choice = best != NULL;
    chooser->choice = best ? best->id : 0;
    chooser->held_time = chooser->beaten_time = 0;
}

dg_status dg_chooser_update(dg_chooser *chooser, const dg_candidate *candidates, uint32_t count,
                            double dt, bool cut) {
    if (!need_chooser(chooser) || !dg_need_duration("dt", dt) ||
        !need_candidates(candidates, count)) {
        return DG_ERROR_ARGUMENT;
    }
    const dg_candidate *best = NULL;
    const dg_candidate *incumbent = NULL;
    for (uint32_t i = 0; i < count; i++) {
        const dg_candidate *candidate = &candidates[i];
        if (candidate->unusable) continue;
        if (!best || candidate->score > best->score) best = candidate;
        if (chooser->has_choice && candidate->id == chooser->choice) incumbent = candidate;
    }
    if (cut || !incumbent) {
        adopt_candidate(chooser, best);
        return DG_OK;
    }

    bool beaten = (double)best->score - incumbent->score > chooser->margin;
    chooser->changed = false;
    chooser->held_time += dt;
    chooser->beaten_time = beaten ? chooser->beaten_time + dt : 0;
    if (beaten && chooser->held_time >= chooser->dwell && chooser->beaten_time >= chooser->delay) {
        adopt_candidate(chooser, best);
    }
    return DG_OK;
}
