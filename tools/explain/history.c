// Whether the frame continues from the one before, and why not.
#include "explain/explanation.h"

#include <inttypes.h>

static void explain_reset(const frame_facts *facts, GPtrArray *sentences) {
    const dg_record *record = &facts->frame->record;
    if (record->status != DG_OK)
        say(sentences, "No shot was published, so the game keeps the last good one.");
    else if (record->cut != DG_CUT_NONE)
        say(sentences, "History was reset, because %s.", cut_wording(record->cut).phrase);
    else if (facts->reset.is_known)
        say(sentences, "History was kept. It was last reset in frame %" PRIu64 ", because %s.",
            facts->reset.frame, cut_wording(facts->reset_reason).phrase);
    else
        say(sentences, "History was kept.");
    double jump = facts_length(facts, record->jump);
    if (record->cut == DG_CUT_TELEPORT && jump > 0) say(sentences, "It jumped by %.2f m.", jump);
}

static void explain_call(const frame_facts *facts, const dg_call *call, GPtrArray *sentences) {
    dg_dvec3 by = call->transform.position;
    if (call->kind == DG_CALL_WARP)
        say(sentences,
            "Before this frame the game warped the camera, which carries its history along.");
    else if (call->kind == DG_CALL_SHIFT_ORIGIN)
        say(sentences, "Before this frame the game shifted the origin by (%.2f, %.2f, %.2f).", by.x,
            by.y, by.z);
    else if (call->kind == DG_CALL_RESTORE)
        say(sentences,
            "Before this frame the game restored a checkpoint, and with it that moment's history.");
    else if (call->kind == DG_CALL_EDIT_RIG && call->request.rig == facts->frame->record.rig)
        say(sentences, "Before this frame the game edited the live rig.");
}

static void explain_time(const dg_record *record, GPtrArray *sentences) {
    if (record->status != DG_OK || record->clock < 0 || record->clock >= DG_CLOCK_COUNT) return;
    if (record->quality & DG_QUALITY_TIME_CLAMPED)
        say(sentences, "The frame lasted %.3f s, of which the camera took only %.3f s.",
            record->elapsed[record->clock], record->dt);
    else if (record->dt == 0 && record->cut == DG_CUT_NONE)
        say(sentences, "No time passed on the rig's %s clock, so nothing that is smoothed moved.",
            dg_clock_name(record->clock));
}

void explain_history(const frame_facts *facts, GPtrArray *sentences) {
    explain_reset(facts, sentences);
    for (uint32_t i = 0; i < facts->frame->call_count; i++)
        explain_call(facts, &facts->frame->calls[i], sentences);
    explain_time(&facts->frame->record, sentences);
}
