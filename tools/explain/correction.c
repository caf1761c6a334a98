// Why this position: the lag, what collision and the cutaway changed, and the effects.
#include "explain/explanation.h"
#include "figure/dvec3.h"

#include <inttypes.h>

/// In metres and degrees, the least that two decimals show.
#define NOTICEABLE 0.005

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

static void explain_cutaway(const frame_facts *facts, GPtrArray *sentences) {
    const dg_cutaway_report *report = &facts->frame->sample.cutaway;
    if (!facts->frame->has_sample || report->receipt.rung == DG_RUNG_NONE) return;
    explain_ladder(&report->receipt, sentences);
    explain_aperture(report, sentences);
}

static bool was_corrected(const frame_facts *facts) {
    return facts->correction >= NOTICEABLE ||
           fabs(facts->desired_distance - facts->final_distance) >= NOTICEABLE ||
           (facts->frame->record.quality &
            (DG_QUALITY_COMPRESSED | DG_QUALITY_BENT | DG_QUALITY_FALLBACK));
}

static void explain_outcome(const frame_facts *facts, GPtrArray *sentences) {
    const dg_record *record = &facts->frame->record;
    if (record->status != DG_OK)
        say(sentences, "The update failed in the %s stage: %s.",
            dg_stage_name((dg_stage)record->stage_count),
            record->error && *record->error ? record->error : dg_status_name(record->status));
    else if (isnan(facts->final_distance))
        say(sentences, "The trace left out the poses%s.",
            record->quality & DG_QUALITY_COMPRESSED
                ? ", but the boom is shorter than the rig asked for"
                : "");
    else if (isnan(facts->correction))
        say(sentences, "The rig wanted the eye %.2f m from the pivot, and it is %.2f m from it.",
            facts->desired_distance, facts->final_distance);
    else if (was_corrected(facts))
        say(sentences,
            "The rig wanted the eye %.2f m from the pivot. Safety moved it by %.2f m, to %.2f m "
            "from the pivot.",
            facts->desired_distance, facts->correction, facts->final_distance);
    else if (facts->final_distance < NOTICEABLE)
        say(sentences, "The eye is where the rig wanted it.");
    else
        say(sentences, "The eye is where the rig wanted it, %.2f m from the pivot.",
            facts->final_distance);
}

static double free_length(const dg_query_record *query) {
    return query->result == DG_QUERY_STARTED_OVERLAPPING
               ? 0
               : dvec3_distance(query->from, query->to) * query->hit.fraction;
}

static void explain_contact(const frame_facts *facts, const dg_query_record *query,
                            GPtrArray *sentences) {
    const char *who = purpose_phrase(query->purpose);
    const dg_hit *hit = &query->hit;
    double free = facts_metres(facts, free_length(query));
    double whole = facts_metres(facts, dvec3_distance(query->from, query->to));
    if (query->kind == DG_QUERY_KIND_POLICY)
        say(sentences, "%s allowed %.2f m of %.2f m.", who, free, whole);
    else if (query->result == DG_QUERY_STARTED_OVERLAPPING)
        say(sentences, "%s began in contact with body %" PRIu64 ".", who, hit->body);
    else if (query->kind == DG_QUERY_KIND_OVERLAP)
        say(sentences,
            "%s met body %" PRIu64 " at (%.2f, %.2f, %.2f), %.2f m inside its radius of %.2f m.",
            who, hit->body, hit->point.x, hit->point.y, hit->point.z,
            facts_metres(facts, hit->depth), facts_metres(facts, query->radius));
    else
        say(sentences, "%s met body %" PRIu64 " at (%.2f, %.2f, %.2f), after %.2f m of %.2f m.",
            who, hit->body, hit->point.x, hit->point.y, hit->point.z, free, whole);
}

static const dg_query_record *nearest_contact(const dg_record *record, dg_query_purpose purpose) {
    const dg_query_record *nearest = NULL;
    for (uint32_t i = 0; i < record->query_count; i++) {
        const dg_query_record *query = &record->queries[i];
        if (query->purpose == purpose && query_is_blocked(query) &&
            (!nearest || free_length(query) < free_length(nearest)))
            nearest = query;
    }
    return nearest;
}

// Leave out contacts that changed nothing, so that the others stand out.
static bool matters(const frame_facts *facts, dg_query_purpose purpose) {
    const dg_record *record = &facts->frame->record;
    if (purpose == DG_PURPOSE_TRAVEL || purpose == DG_PURPOSE_VIEWPOINT ||
        purpose == DG_PURPOSE_AIM_POINT || purpose == DG_PURPOSE_APERTURE)
        return false;
    if (record->status != DG_OK || purpose == DG_PURPOSE_VISIBILITY) return true;
    if (purpose == DG_PURPOSE_DETOUR) return record->cut == DG_CUT_BLOCKED;
    if (purpose == DG_PURPOSE_EFFECTS) return record->quality & DG_QUALITY_EFFECTS_REDUCED;
    if (purpose == DG_PURPOSE_STEERING) return record->quality & DG_QUALITY_BENT;
    return was_corrected(facts) || (record->quality & DG_QUALITY_COLLIDING);
}

static void explain_queries(const frame_facts *facts, GPtrArray *sentences) {
    const dg_record *record = &facts->frame->record;
    // The boom comes first, since it decides the final distance.
    const dg_query_record *boom = nearest_contact(record, DG_PURPOSE_BOOM), *unanswered = NULL;
    if (boom && matters(facts, DG_PURPOSE_BOOM)) explain_contact(facts, boom, sentences);
    for (uint32_t i = 0; i < record->query_count; i++) {
        const dg_query_record *query = &record->queries[i];
        if (query_is_blocked(query)) {
            if (query != boom && matters(facts, query->purpose) &&
                nearest_contact(record, query->purpose) == query)
                explain_contact(facts, query, sentences);
        } else if (query->result != DG_QUERY_CLEAR && query->result != DG_QUERY_HIT &&
                   !unanswered) {
            unanswered = query;
        }
    }
    if (unanswered)
        say(sentences, "%s got no usable answer from the scene: %s.",
            purpose_phrase(unanswered->purpose), query_result_name(unanswered->result));
}

static void explain_scene(const frame_facts *facts, GPtrArray *sentences) {
    const dg_trace_frame *frame = facts->frame;
    if (!(frame->channels & DG_TRACE_QUERIES)) {
        say(sentences, "The trace left out the scene's answers.");
        return;
    }
    explain_queries(facts, sentences);
    if (frame->record.status != DG_OK) return;
    if (frame->record.query_count == 0)
        say(sentences, "Nothing was checked against walls%s.",
            (frame->channels & DG_TRACE_INPUTS) && !frame->has_geometry
                ? ", since the game gave no scene"
                : "");
    bool is_by_choice = frame->has_sample && frame->sample.cutaway.receipt.rung != DG_RUNG_NONE;
    if (is_by_choice || !(frame->record.quality & DG_QUALITY_COMPRESSED)) return;
    if (!facts->contact.is_known)
        say(sentences, "Nothing blocks the boom now; it is still recovering from earlier.");
    else if (facts->contact.frame != frame->number)
        say(sentences,
            "Nothing blocks the boom now; it is still recovering from frame %" PRIu64
            ", the last in which something did.",
            facts->contact.frame);
}

static void explain_viewpoint(const dg_trace_frame *frame, GPtrArray *sentences) {
    const dg_record *record = &frame->record;
    const dg_viewpoint_score *scores = record->viewpoints;
    dg_viewpoint best = -1;
    for (dg_viewpoint i = 0;
         (uint32_t)i < MIN(record->viewpoint_count, (uint32_t)DG_VIEWPOINT_COUNT); i++)
        if (scores[i].allowed && (best < 0 || scores[i].total > scores[best].total)) best = i;
    if (best >= 0)
        say(sentences,
            "A search for a better view gave the %s viewpoint the best score, %.2f, with %.0f%% of "
            "the subject in sight.",
            viewpoint_name(best), scores[best].total, 100.0 * scores[best].visible);
    if (frame->has_sample && frame->sample.viewpoint != DG_VIEWPOINT_RIG)
        say(sentences, "To keep the subject in sight, the camera has taken the %s viewpoint.",
            viewpoint_name(frame->sample.viewpoint));
}

static void explain_effects(const frame_facts *facts, GPtrArray *sentences) {
    const dg_effects_report *effects = &facts->frame->record.effects;
    double moved = facts_length(facts, effects->translation);
    double turned = dg_degrees(hypotf(hypotf(effects->yaw, effects->pitch), effects->roll));
    if (moved >= NOTICEABLE || turned >= NOTICEABLE)
        say(sentences,
            "Effects, with %" PRIu32
            " impulse%s, then moved the eye by %.2f m and turned it by %.2f degrees.",
            effects->impulse_count, effects->impulse_count == 1 ? "" : "s", moved, turned);
    else if (effects->impulse_count > 0 && effects->zoom == 1)
        say(sentences, "No impulse is felt: each is waiting, faint, out of reach, on another "
                       "channel or turned off for comfort.");
}

static void explain_lost_impulses(const frame_facts *facts, GPtrArray *sentences) {
    const dg_record *record = &facts->frame->record;
    if (record->status != DG_OK) return;
    if (facts->dropped.rise > 0)
        say(sentences,
            "Impulses dropped for want of room, or in a suspension, rose by %" PRIu64
            "; the last had event id %" PRIu64 ".",
            facts->dropped.rise, record->effects.last_dropped_event);
    if (facts->repeated.rise > 0)
        say(sentences,
            "Impulses ignored as repeats rose by %" PRIu64 "; the last had event id %" PRIu64 ".",
            facts->repeated.rise, record->effects.last_repeated_event);
}

static void explain_lag(const frame_facts *facts, GPtrArray *sentences) {
    const dg_damping_record *damping = &facts->frame->record.damping;
    double framing = facts_length(facts, damping->framing_lag);
    double slack = facts_length(facts, damping->framing_slack);
    double lead = facts_length(facts, damping->framing_lead);
    if (facts->lag >= NOTICEABLE)
        say(sentences, "Smoothing leaves the rig %.2f m behind what it follows.", facts->lag);
    if (framing >= NOTICEABLE)
        say(sentences, "The framing's half-life and limits move the view by %.2f m.", framing);
    if (slack >= NOTICEABLE)
        say(sentences, "The dead zone lets the subject stray %.2f m from its place.", slack);
    if (lead >= NOTICEABLE) say(sentences, "The view leads the subject by %.2f m.", lead);
    if (facts->look_lag >= NOTICEABLE)
        say(sentences, "Smoothing leaves the view %.2f degrees behind its goal.", facts->look_lag);
}

static void explain_offscreen(const dg_trace_frame *frame, GPtrArray *sentences) {
    static const char *const EDGES[] = {"left", "right", "top", "bottom", "near", "far"};
    uint32_t lost = frame->has_sample ? frame->sample.lost_edges : 0;
    g_autofree char *what = lost & DG_LOST_FOCUS
                                ? g_strdup("The shot's focus")
                                : g_strdup_printf("Target %" PRIu64, frame->sample.lost_target);
    for (size_t bit = 0; bit < G_N_ELEMENTS(EDGES); bit++)
        if (lost >> bit & 1)
            say(sentences, "%s is past the %s edge of the %s.", what, EDGES[bit],
                lost & DG_LOST_LIMIT ? "hard limit" : "view");
}

void explain_correction(const frame_facts *facts, GPtrArray *sentences) {
    explain_lag(facts, sentences);
    explain_outcome(facts, sentences);
    explain_cutaway(facts, sentences);
    explain_scene(facts, sentences);
    explain_viewpoint(facts->frame, sentences);
    for (int bit = 0; bit < 32; bit++)
        if ((facts->frame->record.quality >> bit & 1) && *quality_wording(bit).phrase)
            say(sentences, "%s", quality_wording(bit).phrase);
    explain_offscreen(facts->frame, sentences);
    explain_effects(facts, sentences);
    explain_lost_impulses(facts, sentences);
}
