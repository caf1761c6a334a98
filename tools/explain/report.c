// A trace as one HTML page. The frames go into it as lines of JSON, gzipped and in base64, which
// keeps a long trace small and leaves no way for a name to become markup.
// page/report.ts reads what this writes.
#include "embedded_page.h"
#include "explain/explanation.h"
#include "figure/dvec3.h"

#include <gio/gio.h>

#define DATA_MARK "@DATA@"
#define SCRIPT_MARK "@SCRIPT@"

/// To a millimetre or a millisecond, since further digits would not compress.
static json_t *rounded_json(double value) { return number_json(round(value * 1000) / 1000); }

static double along(dg_dvec3 vector, dg_axis axis) {
    return axis > 0 ? dvec3_along(vector, axis - 1) : -dvec3_along(vector, -axis - 1);
}

/// Right, up and back, times `scale`.
static json_t *upright_json(const dg_space *space, dg_dvec3 vector, double scale) {
    dg_dvec3 v = dvec3_scale(vector, scale * 1000);
    return point_json((dg_dvec3){round(along(v, space->right)) / 1000,
                                 round(along(v, space->up)) / 1000,
                                 round(-along(v, space->forward)) / 1000});
}

static json_t *place_json(const frame_facts *facts, dg_dvec3 point) {
    return upright_json(&facts->space, point, facts_metres(facts, 1));
}

static json_t *direction_json(const frame_facts *facts) {
    dg_axis axis = facts->space.forward;
    dg_vec3 forward = {(float)along((dg_dvec3){1, 0, 0}, axis),
                       (float)along((dg_dvec3){0, 1, 0}, axis),
                       (float)along((dg_dvec3){0, 0, 1}, axis)};
    dg_vec3 turned;
    if (dg_quat_rotate(&facts->rotation, &forward, &turned) != DG_OK) return json_null();
    return upright_json(&facts->space, (dg_dvec3){turned.x, turned.y, turned.z}, 1);
}

static json_t *contacts_json(const frame_facts *facts) {
    const dg_record *record = &facts->frame->record;
    json_t *points = json_array();
    for (uint32_t i = 0; i < record->query_count; i++)
        if (record->queries[i].result == DG_QUERY_HIT &&
            record->queries[i].kind != DG_QUERY_KIND_POLICY)
            json_array_append_new(points, place_json(facts, record->queries[i].hit.point));
    return points;
}

static json_t *frame_json(const frame_facts *facts) {
    const dg_record *record = &facts->frame->record;
    json_t *flags = flags_json(record->quality);
    if (record->status != DG_OK) json_array_append_new(flags, json_string("failed"));
    if (record->status == DG_OK && record->cut) json_array_append_new(flags, json_string("reset"));
    if (record->events & DG_EVENT_ACTIVATED) json_array_append_new(flags, json_string("new shot"));
    return json_pack(
        "{sI so so so so so so so so so so so so so}", "number", (json_int_t)facts->frame->number,
        "time", rounded_json(facts->frame->time), "desired", rounded_json(facts->desired_distance),
        "final", rounded_json(facts->final_distance), "lag", rounded_json(facts->lag), "lookLag",
        rounded_json(facts->look_lag), "blend",
        rounded_json(record->blend.active ? record->blend.weight : 1), "flags", flags, "pivot",
        place_json(facts, facts->pivot), "wanted", place_json(facts, facts->wanted), "eye",
        place_json(facts, facts->eye), "direction", direction_json(facts), "contacts",
        contacts_json(facts), "why", sentences_json(facts));
}

static json_t *heading_json(const dg_trace_info *info, const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    json_t *topics = json_object();
    for (topic each = 0; each < TOPIC_COUNT; each++)
        json_object_set_new(topics, TOPICS[each].name, json_string(TOPICS[each].phrase));
    return json_pack("{so so sb sI sb s[iii] so}", "name", text_json(name), "release",
                     text_json(info->library_version), "sameSolver", info->same_solver, "missing",
                     (json_int_t)info->missing_frames, "truncated", info->truncated, "axes",
                     info->space.right, info->space.up, -info->space.forward, "topics", topics);
}

// Writing to memory cannot fail: GLib aborts when it runs out.
static void pack_line(GOutputStream *packer, json_t *value) {
    char *line = json_dumps(value, JSON_COMPACT | JSON_REAL_PRECISION(15));
    g_output_stream_printf(packer, NULL, NULL, NULL, "%s\n", line);
    free(line);
    json_decref(value);
}

static bool pack_trace(dg_trace_reader *reader, const char *path, GOutputStream *packer,
                       failure *why) {
    const dg_trace_info *info = dg_trace_reader_info(reader);
    pack_line(packer, heading_json(info, path));
    frame_facts facts = {.space = info->space};
    for (uint64_t i = 0; i < info->frame_count; i++) {
        dg_trace_frame frame;
        if (!facts_read(&facts, reader, i, &frame, path, why)) return false;
        pack_line(packer, frame_json(&facts));
    }
    return true;
}

static void write_page(GMemoryOutputStream *packed, FILE *stream) {
    g_autofree char *data = g_base64_encode(g_memory_output_stream_get_data(packed),
                                            g_memory_output_stream_get_data_size(packed));
    g_autoptr(GString) page = g_string_new(PAGE_REPORT_HTML);
    g_string_replace(page, SCRIPT_MARK, PAGE_REPORT_JS, 1);
    g_string_replace(page, DATA_MARK, data, 1);
    fputs(page->str, stream);
}

bool report_write(dg_trace_reader *reader, const char *path, FILE *stream, failure *why) {
    if (dg_trace_reader_info(reader)->frame_count == 0)
        return fail(why, "%s: the trace has no frames", path);
    g_autoptr(GOutputStream) packed = g_memory_output_stream_new_resizable();
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
    g_autoptr(GOutputStream) packer = g_converter_output_stream_new(packed, G_CONVERTER(gzip));
    if (!pack_trace(reader, path, packer, why)) return false;
    g_output_stream_close(packer, NULL, NULL);
    write_page(G_MEMORY_OUTPUT_STREAM(packed), stream);
    return true;
}
