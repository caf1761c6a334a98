#include "explain/explanation.h"
#include "figure/dvec3.h"

#include <inttypes.h>

double facts_metres(const frame_facts *facts, double length) {
    return length / facts->space.units_per_meter;
}

double facts_length(const frame_facts *facts, dg_vec3 vector) {
    return facts_metres(facts, dvec3_length((dg_dvec3){vector.x, vector.y, vector.z}));
}

bool query_is_blocked(const dg_query_record *query) {
    if (query->kind == DG_QUERY_KIND_POLICY) return query->hit.fraction < 1;
    return query->result == DG_QUERY_HIT || query->result == DG_QUERY_STARTED_OVERLAPPING;
}

/// Whether a blocked query can shorten the boom.
static bool query_limits_boom(const dg_query_record *query) {
    dg_query_purpose purpose = query->purpose;
    return query_is_blocked(query) &&
           (purpose == DG_PURPOSE_BOOM || purpose == DG_PURPOSE_ANTICIPATION ||
            purpose == DG_PURPOSE_BEND || purpose == DG_PURPOSE_PATH ||
            purpose == DG_PURPOSE_POLICY);
}

static void take_from_sample(frame_facts *facts, const dg_sample *sample) {
    facts->pivot = sample->pivot;
    facts->safe = sample->listener.pose.position;
    facts->eye = sample->position;
    facts->rotation = sample->rotation;
    facts->desired_distance = facts_metres(facts, sample->requested_distance);
}

static void take_from_stages(frame_facts *facts, const dg_record *record) {
    if (record->stage_count <= DG_STAGE_TRANSITION) return;
    facts->pivot = record->pivot;
    facts->wanted = record->stages[DG_STAGE_TRANSITION].pose.position;
    facts->rotation = record->stages[DG_STAGE_TRANSITION].pose.rotation;
    facts->desired_distance = facts_metres(facts, dvec3_distance(facts->wanted, facts->pivot));
    if (record->status != DG_OK) return;
    facts->safe = record->stages[DG_STAGE_CONSTRAIN].pose.position;
    facts->eye = record->stages[DG_STAGE_PUBLISH].pose.position;
    facts->rotation = record->stages[DG_STAGE_PUBLISH].pose.rotation;
}

static void take_lag(frame_facts *facts, const dg_damping_record *damping) {
    dg_vec3 pivot = damping->pivot_lag, framing = damping->framing_lag;
    facts->lag = facts_length(
        facts, (dg_vec3){pivot.x + framing.x, pivot.y + framing.y, pivot.z + framing.z});
    facts->look_lag =
        dg_degrees(hypotf(hypotf(damping->yaw_lag, damping->pitch_lag), damping->turn_lag));
}

static void count_up(tally *counted, uint64_t total) {
    *counted = (tally){total, total > counted->total ? total - counted->total : 0};
}

static bool was_restored(const dg_trace_frame *frame) {
    for (uint32_t i = 0; i < frame->call_count; i++)
        if (frame->calls[i].kind == DG_CALL_RESTORE) return true;
    return false;
}

static void remember(frame_facts *facts, const dg_trace_frame *frame) {
    const dg_record *record = &frame->record;
    if (frame->number != facts->next_number || was_restored(frame))
        facts->activation = facts->reset = facts->contact = (optional_frame){0};
    facts->next_number = frame->number + 1;
    if (record->status != DG_OK) return;
    count_up(&facts->dropped, record->effects.dropped);
    count_up(&facts->repeated, record->effects.repeated);
    optional_frame now = {true, frame->number};
    if (record->events & DG_EVENT_ACTIVATED) facts->activation = now;
    if (record->cut != DG_CUT_NONE) {
        facts->reset = now;
        facts->reset_reason = record->cut;
    }
    if (!(frame->channels & DG_TRACE_QUERIES)) facts->contact = (optional_frame){0};
    for (uint32_t i = 0; i < record->query_count; i++)
        if (query_limits_boom(&record->queries[i])) facts->contact = now;
}

bool facts_read(frame_facts *facts, dg_trace_reader *reader, uint64_t index, dg_trace_frame *frame,
                const char *path, failure *why) {
    dg_status status = dg_trace_reader_read(reader, index, frame);
    if (status != DG_OK)
        return fail(why, "%s: the frame at index %" PRIu64 " cannot be read: %s", path, index,
                    dg_status_name(status));
    const dg_record *record = &frame->record;
    facts->frame = frame;
    facts->pivot = facts->wanted = facts->safe = facts->eye = (dg_dvec3){NAN, NAN, NAN};
    facts->rotation = (dg_quat){0};
    facts->desired_distance = NAN;
    if (frame->has_sample) take_from_sample(facts, &frame->sample);
    if (frame->channels & DG_TRACE_STAGES) take_from_stages(facts, record);
    facts->final_distance = facts_metres(facts, dvec3_distance(facts->safe, facts->pivot));
    facts->correction = facts_metres(facts, dvec3_distance(facts->safe, facts->wanted));
    take_lag(facts, &record->damping);
    remember(facts, frame);
    return true;
}
