// The cutaway's receipt, in sentences.
#include "explain/explanation.h"

#include <inttypes.h>

static const char *rung_phrase(dg_rung rung) {
    switch (rung) {
    case DG_RUNG_PREFERRED: return "it keeps the rig's own view";
    case DG_RUNG_SLIDE: return "it goes round the subject";
    case DG_RUNG_ENLARGE: return "it opens wider, to show more than the body";
    case DG_RUNG_DOLLY: return "it changes the distance or the lens a little";
    case DG_RUNG_AXIAL: return "it lines up with the tunnel";
    case DG_RUNG_COMPRESS: return "it comes in as near as it must";
    case DG_RUNG_TRANSITION: return "no continuous view is promised here";
    default: return "this release does not know it";
    }
}

/// Follows "since".
static const char *constraint_phrase(dg_constraint constraint) {
    switch (constraint) {
    case DG_CONSTRAINT_PROTECTED: return "a protected surface is in the way";
    case DG_CONSTRAINT_PREDICTED: return "a surface that may not be cut will soon be in the way";
    case DG_CONSTRAINT_UNREACHABLE:
        return "the camera could not get there with the subject in sight";
    case DG_CONSTRAINT_REGION: return "the region does not allow it";
    case DG_CONSTRAINT_UNCUTTABLE: return "a wall is in the way, and may not be cut here";
    case DG_CONSTRAINT_MISSING_DATA: return "the scene or the affordances had no answer";
    case DG_CONSTRAINT_THREAT_HIDDEN: return "it hides an opponent that the subject sees";
    default: return "of something that this release does not know";
    }
}

static void explain_ladder(const dg_cutaway_receipt *receipt, GPtrArray *sentences) {
    const dg_cutaway_candidate *view = &receipt->candidate;
    say(sentences, "The cutaway is on rung %" PRId32 ", %s: %s.", receipt->rung,
        dg_rung_name(receipt->rung), rung_phrase(receipt->rung));
    if (view->yaw != 0 || view->pitch != 0 || view->compression != 0)
        say(sentences,
            "It is heading for a view that is turned by %.0f degrees of yaw and %.0f of pitch, at "
            "%.0f%% of the rig's distance.",
            dg_degrees(view->yaw), dg_degrees(view->pitch), 100.0 * (1 - view->compression));
    if (receipt->first_failure)
        say(sentences, "The rig's own view was turned down, since %s.",
            constraint_phrase(receipt->first_failure));
    if (receipt->rejected && receipt->rejected != receipt->first_failure)
        say(sentences, "The last candidate to fail did so since %s.",
            constraint_phrase(receipt->rejected));
    if (receipt->region)
        say(sentences, "Region %" PRIu64 " guides it, at epoch %" PRIu64 ".", receipt->region,
            receipt->region_epoch);
    if (receipt->invalidated)
        say(sentences, "An event has just invalidated region %" PRIu64 ".",
            receipt->invalidated_region);
    if (receipt->shot)
        say(sentences, "The region asks for the game's shot %" PRIu32 ".", receipt->shot);
    if (receipt->threat_hidden)
        say(sentences, "The level hides some of the nearest opponent that the subject sees.");
}

static void explain_aperture(const dg_cutaway_report *report, GPtrArray *sentences) {
    const dg_cutaway_receipt *receipt = &report->receipt;
    if (report->aperture.openness == 0)
        say(sentences, "The aperture is shut.");
    else
        say(sentences, "The aperture is %.0f%% open, %s.", 100.0 * report->aperture.openness,
            receipt->hurried      ? "having jumped for a wall that it did not foresee"
            : receipt->obstructed ? "since a cuttable surface is in the way, or nearly"
                                  : "and closes once nothing has been in the way for a while");
    if (receipt->threat_count > 0)
        say(sentences, "Its hull (%s) holds what the subject perceives of %" PRIu32 " opponent%s.",
            dg_interest_name(receipt->interest), receipt->threat_count,
            receipt->threat_count == 1 ? "" : "s");
    else
        say(sentences, "Its hull (%s) holds no opponent, since %s.",
            dg_interest_name(receipt->interest),
            receipt->has_perception ? "the subject sees none nearby"
                                    : "the game gave no perception");
}

void explain_cutaway(const frame_facts *facts, GPtrArray *sentences) {
    const dg_cutaway_report *report = &facts->frame->sample.cutaway;
    if (!facts->frame->has_sample || report->receipt.rung == DG_RUNG_NONE) return;
    explain_ladder(&report->receipt, sentences);
    explain_aperture(report, sentences);
}
