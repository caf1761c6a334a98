#include "rigfile/keys.h"

#include "rigfile/number.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SUBJECT_SIZE = 2 * DG_ERROR_FIELD_SIZE };

const char *const DG_PATH_KIND_WORDS[] = {"catmull-rom", "polyline", "bezier", NULL};
const char *const DG_PATH_FRAME_WORDS[] = {"transported", "upright", NULL};
const char *const DG_INTERPOLATION_WORDS[] = {"linear", "step", "smooth", NULL};

dg_track_form dg_track_form_of(dg_track_id track) {
    switch (track) {
    case DG_TRACK_POSITION: return (dg_track_form){DG_UNIT_LENGTH, DG_UNIT_SPEED, 3, 3};
    case DG_TRACK_ROTATION: return (dg_track_form){DG_UNIT_NONE, DG_UNIT_ANGULAR_SPEED, 4, 3};
    case DG_TRACK_DISTANCE:
    case DG_TRACK_HEIGHT:
    case DG_TRACK_FOCUS_DISTANCE: return (dg_track_form){DG_UNIT_LENGTH, DG_UNIT_SPEED, 1, 1};
    case DG_TRACK_ROLL:
    case DG_TRACK_FOV_Y: return (dg_track_form){DG_UNIT_ANGLE, DG_UNIT_ANGULAR_SPEED, 1, 1};
    default: return (dg_track_form){DG_UNIT_NONE, DG_UNIT_NONE, 1, 1};
    }
}

static void name_subject(const dg_key_reader *reader, const char *member, char out[SUBJECT_SIZE]) {
    (void)snprintf(out, SUBJECT_SIZE, "%s%s%.32s", reader->item,
                   *reader->item && *member ? "." : "", member);
}

dg_status dg_key_refuse(const dg_key_reader *reader, const yaml_node_t *node, const char *member,
                        const char *expected) {
    char subject[SUBJECT_SIZE];
    name_subject(reader, member, subject);
    dg_status status = dg_refuse(node, subject, expected);
    dg_report_field(subject);
    return status;
}

dg_status dg_key_check_commas(const dg_key_reader *reader, const yaml_node_t *list,
                              const char *member, size_t count) {
    dg_status status = dg_check_commas_in_list(reader->document, list, count);
    if (status == DG_OK) return DG_OK;
    char subject[SUBJECT_SIZE];
    name_subject(reader, member, subject);
    dg_report_field(subject);
    return status;
}

dg_status dg_key_read_number(const dg_key_reader *reader, const yaml_node_t *node,
                             const char *member, dg_unit unit, double *out) {
    const char *text = dg_node_text(node);
    if (text && dg_quantity_parse(text, unit, reader->space->units_per_meter, out)) return DG_OK;
    dg_status status = dg_key_refuse(reader, node, member, dg_quantity_hint(unit));
    return dg_advise_on_comma(node, status);
}

dg_status dg_key_read_run(const dg_key_reader *reader, const yaml_node_t *list, size_t first,
                          size_t count, const char *member, dg_unit unit, double *out) {
    for (size_t i = 0; i < count; i++) {
        const yaml_node_t *item = dg_list_item(reader->document, list, first + i);
        DG_TRY(dg_key_read_number(reader, item, member, unit, &out[i]));
    }
    return DG_OK;
}

dg_status dg_key_read_numbers(const dg_key_reader *reader, const yaml_node_t *node,
                              const char *member, dg_unit unit, uint32_t count, double *out) {
    if (count == 1) return dg_key_read_number(reader, node, member, unit, out);
    DG_TRY(dg_key_check_commas(reader, node, member, count));
    if (node->type != YAML_SEQUENCE_NODE || dg_node_count(node) != count) {
        return dg_key_refuse(reader, node, member,
                             count == 3 ? "a list of three, [x, y, z]"
                                        : "[x, y, z, w] or [yaw, pitch]");
    }
    return dg_key_read_run(reader, node, 0, count, member, unit, out);
}

dg_status dg_key_read_direction(const dg_key_reader *reader, const dg_entry *entry, dg_vec3 *out) {
    double v[3] = {0};
    DG_TRY(dg_key_read_numbers(reader, entry->value, entry->name, DG_UNIT_NONE, 3, v));
    if (fabs(v[0]) + fabs(v[1]) + fabs(v[2]) > FLT_MAX) {
        return dg_key_refuse(reader, entry->value, entry->name, "a direction, such as [0, 1, 0]");
    }
    dg_restate_direction(dg_key_change(reader), v);
    *out = (dg_vec3){(float)v[0], (float)v[1], (float)v[2]};
    return DG_OK;
}

dg_status dg_key_read_word(const dg_key_reader *reader, const dg_entry *entry,
                           const char *const *words, int32_t *out) {
    char subject[SUBJECT_SIZE];
    name_subject(reader, entry->name, subject);
    dg_field field = {.name = subject, .type = DG_FIELD_CHOICE, .choices = words};
    while (words[field.choice_count]) field.choice_count++;
    double index = 0;
    dg_status status = dg_value_read_scalar(reader->document, entry->value, &field, &index);
    *out = (int32_t)index;
    return status;
}

dg_status dg_key_read_flag(const dg_key_reader *reader, const dg_entry *entry, bool *out) {
    dg_field field = {.name = entry->name, .type = DG_FIELD_BOOL};
    double flag = 0;
    dg_status status = dg_value_read_scalar(reader->document, entry->value, &field, &flag);
    *out = flag != 0;
    return status;
}

dg_status dg_key_refuse_unknown(const dg_key_reader *reader, const dg_entry *entry,
                                const char *known) {
    dg_report(DG_ERROR_NOT_FOUND, "unknown key '%.64s'%s%s; %s", entry->name,
              *reader->item ? " in " : "", reader->item, known);
    dg_report_field(reader->item);
    return dg_blame(entry->key, DG_ERROR_NOT_FOUND);
}

static void name_owner(const char *kind, const char *name) {
    char owner[2 * DG_NAME_SIZE];
    (void)snprintf(owner, sizeof owner, "the %s '%s'", kind, name);
    dg_report_before(owner);
}

dg_status dg_read_named(const dg_document *document, const yaml_node_t *section, const char *kind,
                        dg_status (*read)(dg_key_reader *, const dg_entry *, dg_rigfile *),
                        dg_rigfile *file) {
    if (section->type != YAML_MAPPING_NODE && !dg_node_is_null(section)) {
        char subject[SUBJECT_SIZE];
        (void)snprintf(subject, sizeof subject, "%ss", kind);
        return dg_refuse(section, subject, "a mapping from names to definitions");
    }
    dg_status status = DG_OK;
    for (dg_entry entry = {0}; dg_map_next(document, section, &entry, &status);) {
        status = dg_rigfile_check_name(entry.name);
        if (status != DG_OK) return dg_blame(entry.key, status);
        dg_key_reader reader = {
            .document = document, .space = &file->text_space, .target = &file->space};
        status = entry.value->type == YAML_MAPPING_NODE
                     ? read(&reader, &entry, file)
                     : dg_refuse(entry.value, "it", "a mapping, each 'name: value'");
        if (status != DG_OK) name_owner(kind, entry.name);
    }
    return status;
}

dg_status dg_blame_named_key(const dg_document *document, const dg_entry *definition,
                             dg_status status) {
    if (status == DG_OK) return status;
    const char *field = dg_last_error()->field;
    size_t length = strcspn(field, "[.");
    char member[DG_ERROR_FIELD_SIZE];
    (void)snprintf(member, sizeof member, "%.*s", (int)length, field);
    const yaml_node_t *node = dg_map_find(document, definition->value, member);
    if (!node) return dg_blame(definition->key, status);
    const yaml_node_t *keys = dg_map_find(document, node, "keys");
    if (keys) node = keys;
    size_t index = field[length] == '[' ? strtoul(field + length + 1, NULL, 10) : SIZE_MAX;
    if (node->type == YAML_SEQUENCE_NODE && index < dg_node_count(node)) {
        node = dg_list_item(document, node, index);
    }
    return dg_blame(node, status);
}
