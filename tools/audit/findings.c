#include "audit/audit.h"
#include "figure/svg.h"

#include <jansson.h>
#include <math.h>

static const audited_route *route_at(const audit *done, size_t index) {
    return &g_array_index(done->routes, audited_route, index);
}

static const char *plural(size_t count) { return count == 1 ? "" : "s"; }

char *findings_describe(const audit *done, fault kind, const fault_place *place) {
    g_autofree char *path = printable_copy(route_at(done, place->route)->path);
    GString *line = g_string_new(NULL);
    g_string_printf(line, "%s at %.2f s, player at (%.2f, %.2f, %.2f): %zu frame%s", path, place->t,
                    place->player.x, place->player.y, place->player.z, place->frames,
                    plural(place->frames));
    if (place->frames > 1)
        g_string_append_printf(line, " from %.2f to %.2f s", place->start, place->end);
    if (FAULT_KINDS[kind].measure)
        g_string_append_printf(line, ", %s %.2f m", FAULT_KINDS[kind].measure, place->metres);
    return g_string_free(line, FALSE);
}

static void write_tally(const audit *done, const fault_tally *tally, const char *name,
                        FILE *stream) {
    fprintf(stream, "%8zu", tally->frames);
    for (fault kind = 0; kind < done->kind_count; kind++)
        fprintf(stream, " %7zu", tally->faults[kind]);
    g_autofree char *printable = printable_copy(name);
    fprintf(stream, "  %s\n", printable);
}

static void write_table(const audit *done, FILE *stream) {
    fprintf(stream, "%8s", "frames");
    for (fault kind = 0; kind < done->kind_count; kind++)
        fprintf(stream, " %7s", FAULT_KINDS[kind].name);
    fputc('\n', stream);
    for (size_t i = 0; i < done->routes->len; i++)
        write_tally(done, &route_at(done, i)->tally, route_at(done, i)->path, stream);
    if (done->routes->len > 1) write_tally(done, &done->total, "in all", stream);
}

void findings_write_text(const audit *done, FILE *stream) {
    write_table(done, stream);
    for (fault kind = 0; kind < done->kind_count; kind++) {
        size_t count = done->place_counts[kind];
        if (count > 0)
            fprintf(stream, "\n%s: %s, in %zu place%s\n", FAULT_KINDS[kind].name,
                    FAULT_KINDS[kind].meaning, count, plural(count));
        for (size_t rank = 0; audit_worst(done, kind, rank); rank++) {
            g_autofree char *line = findings_describe(done, kind, audit_worst(done, kind, rank));
            fprintf(stream, "  %zu. %s\n", rank + 1, line);
        }
    }
    fputs(audit_passed(done) ? "\nPassed.\n" : "\n", stream);
    for (fault kind = 0; kind < done->kind_count; kind++)
        if (audit_exceeds(done, kind))
            fprintf(stream, "Failed: %s in %zu frame%s; the limit is %.0f.\n",
                    FAULT_KINDS[kind].name, done->total.faults[kind],
                    plural(done->total.faults[kind]), audit_allowance(done, kind));
    for (size_t i = 0; i < done->routes->len; i++) {
        g_autofree char *path = printable_copy(route_at(done, i)->path);
        const coverage_gap *gap = &route_at(done, i)->gap;
        if (gap->cause) fprintf(stream, "Failed: %s tests nothing: %s.\n", path, gap->message);
    }
}

static json_t *path_json(const audit *done, size_t route_index) {
    g_autofree char *valid = g_utf8_make_valid(route_at(done, route_index)->path, -1);
    return json_string(valid);
}

static json_t *counts_json(const audit *done, const fault_tally *tally) {
    json_t *counts = json_object();
    for (fault kind = 0; kind < done->kind_count; kind++)
        json_object_set_new(counts, FAULT_KINDS[kind].name,
                            json_integer((json_int_t)tally->faults[kind]));
    return counts;
}

static json_t *place_json(const audit *done, fault kind, const fault_place *place) {
    return json_pack("{ss so sI sf sf sf sI s[fff] s[fff] so*}", "kind", FAULT_KINDS[kind].name,
                     "route", path_json(done, place->route), "frame", (json_int_t)place->frame, "t",
                     place->t, "start", place->start, "end", place->end, "frames",
                     (json_int_t)place->frames, "player", place->player.x, place->player.y,
                     place->player.z, "eye", place->eye.x, place->eye.y, place->eye.z, "metres",
                     FAULT_KINDS[kind].measure ? json_real(place->metres) : NULL);
}

void findings_write_json(const audit *done, FILE *stream) {
    json_t *routes = json_array(), *places = json_array(), *exceeded = json_array(),
           *limits = json_object(), *unchecked = json_array();
    for (size_t i = 0; i < done->routes->len; i++) {
        const fault_tally *tally = &route_at(done, i)->tally;
        json_array_append_new(routes, json_pack("{so sI so}", "route", path_json(done, i), "frames",
                                                (json_int_t)tally->frames, "counts",
                                                counts_json(done, tally)));
        const coverage_gap *gap = &route_at(done, i)->gap;
        if (gap->cause)
            json_array_append_new(unchecked,
                                  json_pack("{so ss ss}", "route", path_json(done, i), "cause",
                                            gap->cause, "message", gap->message));
    }
    for (fault kind = 0; kind < done->kind_count; kind++) {
        double allowed = audit_allowance(done, kind);
        json_object_set_new(limits, FAULT_KINDS[kind].name,
                            isinf(allowed) ? json_null() : json_integer((json_int_t)allowed));
        if (audit_exceeds(done, kind))
            json_array_append_new(exceeded, json_string(FAULT_KINDS[kind].name));
        for (size_t rank = 0; audit_worst(done, kind, rank); rank++)
            json_array_append_new(places, place_json(done, kind, audit_worst(done, kind, rank)));
    }
    json_t *root = json_pack(
        "{si sb so so sI so so so so}", "version", 1, "passed", audit_passed(done), "exceeded",
        exceeded, "unchecked", unchecked, "frames", (json_int_t)done->total.frames, "counts",
        counts_json(done, &done->total), "limits", limits, "routes", routes, "places", places);
    json_dumpf(root, stream, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    fputc('\n', stream);
    json_decref(root);
}
