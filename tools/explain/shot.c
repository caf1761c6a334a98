// Why this shot: who asked for what, who won, and the blend.
#include "explain/explanation.h"

#include <inttypes.h>
#include <math.h>

typedef struct label {
    char text[DG_NAME_SIZE + 96];
} label;

static label rig_label(dg_rig_id id, const char *name) {
    label made;
    if (*name)
        snprintf(made.text, sizeof made.text, "\"%.*s\"", DG_NAME_SIZE - 1, name);
    else
        snprintf(made.text, sizeof made.text, "number %" PRIu32, id);
    return made;
}

static label request_label(const dg_contender *request) {
    label made;
    if (request->kind == DG_REQUEST_OVERRIDE)
        snprintf(made.text, sizeof made.text,
                 "override of priority %" PRId32 " from owner %" PRIu64, request->priority,
                 request->owner);
    else
        snprintf(made.text, sizeof made.text, "%s request", request_kind_name(request->kind));
    return made;
}

static const char *reason_for_loss(const dg_contender *loser) {
    if (loser->verdict == DG_VERDICT_TARGET_LOST)
        return "the frame lacks a target, a path or a pose that it needs";
    if (loser->verdict == DG_VERDICT_TIED)
        return "the winner has the same priority, and was already live or is older";
    if (loser->verdict != DG_VERDICT_OUTRANKED) return "this release does not know the reason";
    if (loser->kind == DG_REQUEST_OVERRIDE) return "the winner has a higher priority";
    return loser->kind == DG_REQUEST_BASE ? "any override beats it"
                                          : "it is only for when nothing else can be shown";
}

static void explain_selection(const dg_record *record, GPtrArray *sentences) {
    const dg_contender *all = record->contenders;
    if (record->contender_count == 0)
        say(sentences, "The frame was refused before a shot was chosen.");
    for (uint32_t i = 0; i < record->contender_count; i++) {
        if (all[i].verdict != DG_VERDICT_WON) continue;
        say(sentences, "The rig %s, on target %" PRIu64 ", was chosen by the %s%s.",
            rig_label(all[i].rig, all[i].rig_name).text, all[i].follow, request_label(&all[i]).text,
            record->contender_count == 1 ? ", and nothing else asked for the camera" : "");
    }
    for (uint32_t i = 0; i < record->contender_count; i++) {
        if (all[i].verdict == DG_VERDICT_WON) continue;
        say(sentences, "The %s, for the rig %s on target %" PRIu64 ", lost: %s.",
            request_label(&all[i]).text, rig_label(all[i].rig, all[i].rig_name).text, all[i].follow,
            reason_for_loss(&all[i]));
    }
}

static void explain_blend(const dg_record *record, GPtrArray *sentences) {
    const dg_blend_record *blend = &record->blend;
    if (record->events & DG_EVENT_BLEND_INTERRUPTED)
        say(sentences, "An earlier blend was interrupted in this frame.");
    if (record->events & DG_EVENT_BLEND_FINISHED) say(sentences, "A blend finished in this frame.");
    if (!blend->active) return;
    say(sentences,
        "It is blending in from %sthe rig %s: %.2f s of %.2f s have passed, which with %s easing "
        "gives it a weight of %.0f%%.",
        blend->from_interruption ? "the pose of an interrupted blend with " : "",
        rig_label(blend->from_rig, blend->from_name).text, blend->elapsed, blend->duration,
        or_unknown(dg_easing_name(blend->transition.easing)), 100.0 * blend->weight);
}

void explain_shot(const frame_facts *facts, GPtrArray *sentences) {
    const dg_trace_frame *frame = facts->frame;
    const dg_record *record = &frame->record;
    if (frame->channels & DG_TRACE_CONTENDERS)
        explain_selection(record, sentences);
    else
        say(sentences, "The live rig is %s. The trace left out the requests that competed.",
            rig_label(record->rig, record->rig_name).text);
    if (record->status != DG_OK) return;
    if (record->events & DG_EVENT_ACTIVATED)
        say(sentences, "The shot became live in this frame.");
    else if (facts->activation.is_known)
        say(sentences, "The shot has been live since frame %" PRIu64 ".", facts->activation.frame);
    explain_blend(record, sentences);
    const dg_shot_edit *edit = frame->input.edit;
    if (edit)
        say(sentences,
            "The game edited the shot: an offset of (%.2f, %.2f, %.2f), %.1f degrees of yaw, %.1f "
            "of "
            "pitch and %.1f of roll, %.2f times the distance and %.2f times the view's height.",
            edit->offset.x, edit->offset.y, edit->offset.z, edit->yaw * 180 / DG_PI,
            edit->pitch * 180 / DG_PI, edit->roll * 180 / DG_PI, exp2f(edit->distance),
            exp2f(edit->lens));
    const dg_playback_report *playback = &frame->sample.playback;
    if (frame->has_sample && playback->active && playback->duration > 0)
        say(sentences, "Its move is at %.2f s of %.2f s%s.", playback->time, playback->duration,
            playback->ended ? ", and has ended" : "");
}
