// Keeps a choice among scored candidates until another is clearly and lastingly better.
#include "math/scalar.h"

#include <dollygrip/chooser.h>

static bool chooser_is_valid(const dg_chooser *chooser) {
    return dg_is_duration(chooser->margin) && dg_is_duration(chooser->dwell) &&
           dg_is_duration(chooser->delay) && chooser->held_time >= 0 && chooser->beaten_time >= 0;
}

static bool candidates_are_valid(const dg_candidate *candidates, uint32_t count) {
    if (count > 0 && !candidates) return false;
    for (uint32_t i = 0; i < count; i++) {
        if (!candidates[i].unusable && !isfinite(candidates[i].score)) return false;
        for (uint32_t j = 0; j < i; j++) {
            if (candidates[j].id == candidates[i].id) return false;
        }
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
    if (!chooser || !chooser_is_valid(chooser) || !dg_is_duration(dt) ||
        !candidates_are_valid(candidates, count)) {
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
