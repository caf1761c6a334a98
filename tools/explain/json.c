// An explanation as JSON: its sentences, and the facts behind them.
#include "explain/explanation.h"

#include <inttypes.h>
#include <math.h>

json_t *number_json(double value) { return isfinite(value) ? json_real(value) : json_null(); }

json_t *point_json(dg_dvec3 point) {
    if (!isfinite(point.x) || !isfinite(point.y) || !isfinite(point.z)) return json_null();
    return json_pack("[fff]", point.x, point.y, point.z);
}

json_t *text_json(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

json_t *flags_json(uint32_t quality) {
    json_t *names = json_array();
    for (int bit = 0; bit < 32; bit++)
        if (quality >> bit & 1)
            json_array_append_new(names, json_string(quality_wording(bit).name));
    return names;
}

json_t *sentences_json(const frame_facts *facts) {
    explanation why = explanation_of(facts);
    json_t *topics = json_object();
    for (topic each = 0; each < TOPIC_COUNT; each++) {
        json_t *sentences = json_array();
        for (size_t i = 0; i < why.sentences[each]->len; i++)
            json_array_append_new(sentences, json_string(why.sentences[each]->pdata[i]));
        json_object_set_new(topics, TOPICS[each].name, sentences);
    }
    explanation_free(&why);
    return topics;
}

// Many readers of JSON would round 64 bits to a double.
static json_t *id_json(uint64_t id) { return json_sprintf("%" PRIu64, id); }

static json_t *rig_json(dg_rig_id id, const char *name) {
    return json_pack("{sI so}", "id", (json_int_t)id, "name", text_json(name));
}

static json_t *contenders_json(const dg_record *record) {
    json_t *list = json_array();
    for (uint32_t i = 0; i < record->contender_count; i++) {
        const dg_contender *each = &record->contenders[i];
        json_array_append_new(
            list, json_pack("{ss ss so si so so so so}", "kind", request_kind_name(each->kind),
                            "verdict", verdict_name(each->verdict), "rig",
                            rig_json(each->rig, each->rig_name), "priority", each->priority,
                            "owner", id_json(each->owner), "follow", id_json(each->follow),
                            "look_at", id_json(each->look_at), "group", id_json(each->group)));
    }
    return list;
}

static json_t *blend_json(const dg_blend_record *blend) {
    if (!blend->active) return json_null();
    return json_pack("{so so so so}", "from", rig_json(blend->from_rig, blend->from_name),
                     "elapsed", number_json(blend->elapsed), "duration",
                     number_json(blend->duration), "weight", number_json(blend->weight));
}

static json_t *stages_json(const dg_record *record) {
    json_t *list = json_array();
    for (dg_stage i = 0; i < DG_STAGE_COUNT && (uint32_t)i < record->stage_count; i++)
        json_array_append_new(list, json_pack("{ss so sI sI}", "stage", dg_stage_name(i), "eye",
                                              point_json(record->stages[i].pose.position),
                                              "queries", (json_int_t)record->stage_queries[i],
                                              "nanoseconds", (json_int_t)record->stage_times[i]));
    return list;
}

static json_t *hit_json(const dg_query_record *query) {
    const dg_hit *hit = &query->hit;
    if (!query_is_blocked(query)) return json_null();
    return json_pack("{so so so so so}", "body", id_json(hit->body), "point",
                     point_json(hit->point), "normal",
                     point_json((dg_dvec3){hit->normal.x, hit->normal.y, hit->normal.z}),
                     "fraction", number_json(hit->fraction), "depth", number_json(hit->depth));
}

static json_t *queries_json(const dg_record *record) {
    json_t *list = json_array();
    for (uint32_t i = 0; i < record->query_count; i++) {
        const dg_query_record *each = &record->queries[i];
        json_array_append_new(
            list,
            json_pack("{ss ss so so so ss so}", "kind", query_kind_name(each->kind), "purpose",
                      dg_query_purpose_name(each->purpose), "from", point_json(each->from), "to",
                      point_json(each->to), "radius", number_json(each->radius), "result",
                      query_result_name(each->result), "hit", hit_json(each)));
    }
    return list;
}

void explanation_write_json(const frame_facts *facts, FILE *stream) {
    const dg_trace_frame *frame = facts->frame;
    const dg_record *record = &frame->record;
    bool is_ok = record->status == DG_OK;
    const struct {
        const char *key;
        json_t *value;
    } members[] = {
        {"version", json_integer(1)},
        {"frame", json_integer((json_int_t)frame->number)},
        {"time", number_json(frame->time)},
        {"sentences", sentences_json(facts)},
        {"error", is_ok ? json_null() : text_json(record->error ? record->error : "")},
        {"rig", rig_json(record->rig, record->rig_name)},
        {"blend", blend_json(&record->blend)},
        {"reset", is_ok && record->cut ? json_string(cut_wording(record->cut).name) : json_null()},
        {"flags", flags_json(record->quality)},
        {"desired_distance", number_json(facts->desired_distance)},
        {"final_distance", number_json(facts->final_distance)},
        {"moved", number_json(facts->correction)},
        {"lag", number_json(facts->lag)},
        {"look_lag", number_json(facts->look_lag)},
        {"pivot", point_json(facts->pivot)},
        {"wanted", point_json(facts->wanted)},
        {"eye", point_json(facts->eye)},
        {"contenders",
         frame->channels & DG_TRACE_CONTENDERS ? contenders_json(record) : json_null()},
        {"stages", frame->channels & DG_TRACE_STAGES ? stages_json(record) : json_null()},
        {"queries", frame->channels & DG_TRACE_QUERIES ? queries_json(record) : json_null()},
    };
    json_t *root = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(members); i++)
        json_object_set_new(root, members[i].key, members[i].value);
    json_dumpf(root, stream, JSON_INDENT(2));
    fputc('\n', stream);
    json_decref(root);
}
