// Reads one key of a track, which is a flat list or a mapping.
#include "rigfile/keys.h"
#include "rigfile/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TURNS = 1000000 };

static double component_of(dg_axis axis, int index) {
    return abs(axis) != index + 1 ? 0 : axis > 0 ? 1 : -1;
}

// Yaw about up and then pitch about right. Right x up is back in a right-handed space; in the other
// kind, both turns are negative.
static void set_heading(const dg_space *space, const double angles[2], double out[4]) {
    double back[3], handedness = 0;
    for (int i = 0; i < 3; i++) {
        int j = (i + 1) % 3, k = (i + 2) % 3;
        back[i] = component_of(space->right, j) * component_of(space->up, k) -
                  component_of(space->right, k) * component_of(space->up, j);
        handedness -= back[i] * component_of(space->forward, i);
    }
    double yaw = handedness * angles[0] / 2, pitch = handedness * angles[1] / 2;
    for (int i = 0; i < 3; i++) {
        out[i] = sin(yaw) * cos(pitch) * component_of(space->up, i) +
                 cos(yaw) * sin(pitch) * component_of(space->right, i) -
                 sin(yaw) * sin(pitch) * back[i];
    }
    out[3] = cos(yaw) * cos(pitch);
}

static dg_status read_heading(const dg_key_reader *reader, const yaml_node_t *list, size_t first,
                              dg_key *out) {
    double angles[2] = {0};
    dg_status status = dg_key_read_run(reader, list, first, 2, "value", DG_UNIT_ANGLE, angles);
    set_heading(reader->space, angles, out->value);
    return status;
}

static bool ends_with_an_angle(const dg_key_reader *reader, const yaml_node_t *list) {
    if (list->type != YAML_SEQUENCE_NODE || dg_node_count(list) == 0) return false;
    const char *text = dg_node_text(dg_list_item(reader->document, list, dg_node_count(list) - 1));
    return text && dg_quantity_parse(text, DG_UNIT_ANGLE, 1, &(double){0}) &&
           !dg_quantity_parse(text, DG_UNIT_NONE, 1, &(double){0});
}

// Decimal commas can give a list the length of a longer form: [1,5, 2,5] has that of a key with
// tangents. A heading is told from a quaternion by its units.
static dg_status check_key_commas(const dg_key_reader *reader, const yaml_node_t *list,
                                  dg_track_id track) {
    dg_track_form form = dg_track_form_of(track);
    size_t plain = 1 + form.width;
    DG_TRY(dg_key_check_commas(reader, list, "", plain));
    DG_TRY(dg_key_check_commas(reader, list, "", plain + 2 * (size_t)form.rate_width));
    if (track == DG_TRACK_ROTATION && ends_with_an_angle(reader, list))
        DG_TRY(dg_key_check_commas(reader, list, "", 3));
    return DG_OK;
}

static dg_status read_flat_key(const dg_key_reader *reader, const yaml_node_t *list,
                               dg_track_id track, dg_key *out) {
    DG_TRY(check_key_commas(reader, list, track));
    dg_track_form form = dg_track_form_of(track);
    size_t count = list->type == YAML_SEQUENCE_NODE ? dg_node_count(list) : 0;
    size_t plain = 1 + form.width;
    bool is_heading = track == DG_TRACK_ROTATION && count == 3;
    out->has_tangents = count == plain + 2 * (size_t)form.rate_width;
    if (count != plain && !is_heading && !out->has_tangents) {
        return dg_key_refuse(reader, list, "",
                             form.width == 1   ? "[time, value], or a mapping"
                             : form.width == 3 ? "[time, x, y, z], or a mapping"
                                               : "[time, x, y, z, w], [time, yaw, pitch], or a "
                                                 "mapping");
    }
    DG_TRY(dg_key_read_run(reader, list, 0, 1, "time", DG_UNIT_TIME, &out->time));
    if (is_heading) return read_heading(reader, list, 1, out);
    dg_status status = dg_key_read_run(reader, list, 1, form.width, "value", form.unit, out->value);
    if (status != DG_OK || !out->has_tangents) return status;
    DG_TRY(dg_key_read_run(reader, list, plain, form.rate_width, "tangent_in", form.rate_unit,
                           out->tangent_in));
    return dg_key_read_run(reader, list, plain + form.rate_width, form.rate_width, "tangent_out",
                           form.rate_unit, out->tangent_out);
}

static dg_status read_winding(const dg_key_reader *reader, const dg_entry *entry, int32_t *out) {
    double turns = 0;
    dg_status status = dg_key_read_number(reader, entry->value, entry->name, DG_UNIT_NONE, &turns);
    if (status != DG_OK || turns != floor(turns) || fabs(turns) > MOST_TURNS) {
        return dg_key_refuse(reader, entry->value, entry->name, "a whole number of turns");
    }
    *out = (int32_t)turns;
    return DG_OK;
}

static dg_status read_key_member(const dg_key_reader *reader, const dg_entry *entry,
                                 dg_track_id track, dg_key *out) {
    dg_track_form form = dg_track_form_of(track);
    const char *key = entry->name;
    const yaml_node_t *node = entry->value;
    bool turns = track == DG_TRACK_ROTATION;
    if (!strcmp(key, "time"))
        return dg_key_read_number(reader, node, key, DG_UNIT_TIME, &out->time);
    if (!strcmp(key, "value")) {
        bool has_angles = turns && ends_with_an_angle(reader, node);
        if (has_angles) DG_TRY(dg_key_check_commas(reader, node, key, 2));
        return turns && node->type == YAML_SEQUENCE_NODE && dg_node_count(node) == 2
                   ? read_heading(reader, node, 0, out)
                   : dg_key_read_numbers(reader, node, key, form.unit, form.width, out->value);
    }
    if (!strcmp(key, "interpolation")) {
        return dg_key_read_word(reader, entry, DG_INTERPOLATION_WORDS, &out->interpolation);
    }
    if (!strcmp(key, "tangent_in") || !strcmp(key, "tangent_out")) {
        double *rate = !strcmp(key, "tangent_in") ? out->tangent_in : out->tangent_out;
        return dg_key_read_numbers(reader, node, key, form.rate_unit, form.rate_width, rate);
    }
    if (turns && !strcmp(key, "winding")) return read_winding(reader, entry, &out->winding);
    if (turns && !strcmp(key, "winding_axis")) {
        return dg_key_read_direction(reader, entry, &out->winding_axis);
    }
    return dg_key_refuse_unknown(reader, entry,
                                 "a key has time, value, interpolation, tangent_in, tangent_out "
                                 "and, for a rotation, winding and winding_axis");
}

static dg_status read_mapped_key(const dg_key_reader *reader, const yaml_node_t *node,
                                 dg_track_id track, dg_key *out) {
    const dg_document *document = reader->document;
    dg_status status = DG_OK;
    for (dg_entry entry = {0}; dg_map_next(document, node, &entry, &status);)
        status = read_key_member(reader, &entry, track, out);
    if (status != DG_OK) return status;
    // One tangent alone serves for both sides.
    bool has_in = dg_map_find(document, node, "tangent_in") != NULL;
    bool has_out = dg_map_find(document, node, "tangent_out") != NULL;
    if (!has_in) memcpy(out->tangent_in, out->tangent_out, sizeof out->tangent_in);
    if (!has_out) memcpy(out->tangent_out, out->tangent_in, sizeof out->tangent_out);
    out->has_tangents = has_in || has_out;
    if (dg_map_find(document, node, "time") && dg_map_find(document, node, "value")) return DG_OK;
    return dg_key_refuse(reader, node, "", "one with both a time and a value");
}

// For a value or a tangent, which change alike.
static void restate_key_part(dg_space_change change, dg_track_id track, double *numbers) {
    if (track == DG_TRACK_POSITION) {
        dg_restate_point(change, numbers);
    } else if (track == DG_TRACK_ROTATION) {
        dg_restate_turn(change, numbers);
    } else if (dg_track_form_of(track).unit == DG_UNIT_LENGTH) {
        *numbers = dg_restate_length(change, *numbers);
    }
}

dg_status dg_key_read(const dg_key_reader *reader, const yaml_node_t *node, dg_track_id track,
                      dg_key *out) {
    DG_TRY(node->type == YAML_MAPPING_NODE ? read_mapped_key(reader, node, track, out)
                                           : read_flat_key(reader, node, track, out));
    restate_key_part(dg_key_change(reader), track, out->value);
    restate_key_part(dg_key_change(reader), track, out->tangent_in);
    restate_key_part(dg_key_change(reader), track, out->tangent_out);
    return DG_OK;
}
