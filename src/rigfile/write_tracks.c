// Writes the `paths` and `sequences` sections, one point or key a line.
#include "rigfile/keys.h"
#include "rigfile/number.h"

static void put_number(dg_writer *out, const char *before, double number, dg_unit unit,
                       bool as_float) {
    char text[DG_QUANTITY_SIZE];
    dg_quantity_format(number, unit, as_float, text);
    dg_put(out, before);
    dg_put(out, text);
}

static void put_run(dg_writer *out, const double *numbers, uint32_t count, dg_unit unit) {
    for (uint32_t i = 0; i < count; i++) put_number(out, ", ", numbers[i], unit, false);
}

// A list, or one number by itself.
static void put_numbers(dg_writer *out, const char *before, const double *numbers, uint32_t count,
                        dg_unit unit) {
    dg_put(out, before);
    put_number(out, count > 1 ? "[" : "", numbers[0], unit, false);
    put_run(out, numbers + 1, count - 1, unit);
    dg_put(out, count > 1 ? "]" : "");
}

static void put_place(dg_writer *out, const char *before, dg_dvec3 place) {
    put_numbers(out, before, (double[]){place.x, place.y, place.z}, 3, DG_UNIT_LENGTH);
}

static bool has_direction(dg_vec3 v) { return v.x != 0 || v.y != 0 || v.z != 0; }
static bool has_handle(dg_dvec3 v) { return v.x != 0 || v.y != 0 || v.z != 0; }

static void put_direction(dg_writer *out, const char *before, dg_vec3 direction) {
    if (!has_direction(direction)) return;
    dg_put(out, before);
    put_number(out, "[", direction.x, DG_UNIT_NONE, true);
    put_number(out, ", ", direction.y, DG_UNIT_NONE, true);
    put_number(out, ", ", direction.z, DG_UNIT_NONE, true);
    dg_put(out, "]");
}

static void put_point(dg_writer *out, const dg_path_point *point) {
    bool has_in = has_handle(point->handle_in), has_out = has_handle(point->handle_out);
    bool is_plain = !has_in && !has_out && point->roll == 0;
    put_place(out, is_plain ? "      - " : "      - {position: ", point->position);
    if (has_in) put_place(out, ", handle_in: ", point->handle_in);
    if (has_out) put_place(out, ", handle_out: ", point->handle_out);
    if (point->roll != 0) put_number(out, ", roll: ", point->roll, DG_UNIT_ANGLE, false);
    dg_put(out, is_plain ? "\n" : "}\n");
}

static void put_path(dg_writer *out, const dg_path_def *path) {
    dg_put(out, "  ");
    dg_put_quoted(out, path->name);
    dg_put_format(out, ":\n    kind: %s", DG_PATH_KIND_WORDS[path->kind]);
    dg_put_format(out, "\n    closed: %s", path->closed ? "true" : "false");
    dg_put_format(out, "\n    frame: %s", DG_PATH_FRAME_WORDS[path->frame]);
    put_direction(out, "\n    up: ", path->up);
    dg_put(out, "\n    points:\n");
    for (uint32_t i = 0; i < path->point_count; i++) put_point(out, &path->points[i]);
}

static void put_flat_key(dg_writer *out, const dg_key *key, dg_track_form form) {
    put_number(out, "        - [", key->time, DG_UNIT_TIME, false);
    put_run(out, key->value, form.width, form.unit);
    if (key->has_tangents) {
        put_run(out, key->tangent_in, form.rate_width, form.rate_unit);
        put_run(out, key->tangent_out, form.rate_width, form.rate_unit);
    }
    dg_put(out, "]\n");
}

static void put_key(dg_writer *out, const dg_key *key, dg_track_id track, dg_interpolation usual) {
    dg_track_form form = dg_track_form_of(track);
    bool winds = track == DG_TRACK_ROTATION && (key->winding || has_direction(key->winding_axis));
    if (key->interpolation == usual && !winds) {
        put_flat_key(out, key, form);
        return;
    }
    put_number(out, "        - {time: ", key->time, DG_UNIT_TIME, false);
    put_numbers(out, ", value: ", key->value, form.width, form.unit);
    if (key->interpolation != usual) {
        dg_put_format(out, ", interpolation: %s", DG_INTERPOLATION_WORDS[key->interpolation]);
    }
    if (key->has_tangents) {
        put_numbers(out, ", tangent_in: ", key->tangent_in, form.rate_width, form.rate_unit);
        put_numbers(out, ", tangent_out: ", key->tangent_out, form.rate_width, form.rate_unit);
    }
    if (winds) {
        put_number(out, ", winding: ", key->winding, DG_UNIT_NONE, false);
        put_direction(out, ", winding_axis: ", key->winding_axis);
    }
    dg_put(out, "}\n");
}

static dg_interpolation commonest_interpolation(const dg_track *track) {
    uint32_t counts[DG_INTERPOLATION_SMOOTH + 1] = {0};
    dg_interpolation commonest = DG_INTERPOLATION_LINEAR;
    for (uint32_t i = 0; i < track->key_count; i++) {
        dg_interpolation each = track->keys[i].interpolation;
        if (++counts[each] > counts[commonest]) commonest = each;
    }
    return commonest;
}

static void put_sequence(dg_writer *out, const dg_sequence_def *sequence) {
    dg_put(out, "  ");
    dg_put_quoted(out, sequence->name);
    dg_put_format(out, ":\n    loop: %s", sequence->loop ? "true" : "false");
    if (sequence->duration != 0) {
        put_number(out, "\n    duration: ", sequence->duration, DG_UNIT_TIME, false);
    }
    if (sequence->path[0]) {
        dg_put(out, "\n    path: ");
        dg_put_quoted(out, sequence->path);
    }
    for (uint32_t i = 0; i < sequence->cut_count; i++) {
        put_number(out, i == 0 ? "\n    cuts: [" : ", ", sequence->cuts[i], DG_UNIT_TIME, false);
    }
    dg_put(out, sequence->cut_count > 0 ? "]\n" : "\n");
    for (dg_track_id id = 0; id < DG_TRACK_COUNT; id++) {
        const dg_track *track = &sequence->tracks[id];
        if (track->key_count == 0) continue;
        dg_interpolation usual = commonest_interpolation(track);
        dg_put_format(out, "    %s:\n      interpolation: %s\n      keys:\n", dg_track_name(id),
                      DG_INTERPOLATION_WORDS[usual]);
        for (uint32_t i = 0; i < track->key_count; i++) put_key(out, &track->keys[i], id, usual);
    }
}

void dg_put_tracks(dg_writer *out, const dg_rigfile *file) {
    if (file->path_count > 0) dg_put(out, "paths:\n");
    for (uint32_t i = 0; i < file->path_count; i++) {
        put_path(out, dg_path_definition(file->paths[i]));
    }
    if (file->sequence_count > 0) dg_put(out, "sequences:\n");
    for (uint32_t i = 0; i < file->sequence_count; i++) {
        put_sequence(out, dg_sequence_definition(file->sequences[i]));
    }
}
