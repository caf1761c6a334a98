// Reads the `transitions` section.
#include "rigfile/file.h"
#include "rigfile/value.h"

#include <stdio.h>
#include <string.h>

enum { MOST_WORDS = 32 };

static dg_status read_end(const dg_entry *entry, const dg_rigfile *file, char out[DG_NAME_SIZE]) {
    const char *name = dg_node_text(entry->value);
    if (!name || !*name) {
        return dg_refuse(entry->value, entry->name,
                         "the name of a rig or a preset, or \"*\" for any");
    }
    dg_status status = dg_rigfile_check_end(file, entry->name, name);
    if (status == DG_OK) (void)snprintf(out, DG_NAME_SIZE, "%s", name);
    return dg_blame(entry->value, status);
}

static dg_status read_word(const dg_document *document, const dg_entry *entry,
                           const char *(*word_for)(int32_t), int32_t *out) {
    const char *words[MOST_WORDS];
    dg_field field = {.name = entry->name, .type = DG_FIELD_CHOICE, .choices = words};
    for (int32_t i = 0; i < MOST_WORDS && word_for(i); i++) {
        words[field.choice_count++] = word_for(i);
    }
    double index = 0;
    dg_status status = dg_value_read_scalar(document, entry->value, &field, &index);
    *out = (int32_t)index;
    return status;
}

static dg_status read_flag(const dg_document *document, const dg_entry *entry, bool *out) {
    dg_field field = {.name = entry->name, .type = DG_FIELD_BOOL};
    double flag = 0;
    dg_status status = dg_value_read_scalar(document, entry->value, &field, &flag);
    *out = flag != 0;
    return status;
}

static dg_status read_duration(const dg_document *document, const dg_entry *entry,
                               dg_transition *out) {
    dg_field field = {.name = entry->name, .type = DG_FIELD_FLOAT, .unit = DG_UNIT_TIME};
    double seconds = 0;
    dg_status status = dg_value_read_scalar(document, entry->value, &field, &seconds);
    if (status != DG_OK) return status;
    out->duration = (float)seconds;
    return dg_blame(entry->value, dg_transition_validate(out, NULL));
}

static dg_status read_member(const dg_document *document, const dg_entry *entry,
                             const dg_rigfile *file, dg_transition_rule *rule) {
    const char *key = entry->name;
    dg_transition *out = &rule->transition;
    if (!strcmp(key, "from")) return read_end(entry, file, rule->from);
    if (!strcmp(key, "to")) return read_end(entry, file, rule->to);
    if (!strcmp(key, "duration")) return read_duration(document, entry, out);
    if (!strcmp(key, "easing")) return read_word(document, entry, dg_easing_name, &out->easing);
    if (!strcmp(key, "path")) return read_word(document, entry, dg_blend_path_name, &out->path);
    if (!strcmp(key, "clock")) return read_word(document, entry, dg_clock_name, &out->clock);
    if (!strcmp(key, "handover")) {
        return read_word(document, entry, dg_handover_name, &out->handover);
    }
    if (!strcmp(key, "keep_velocity")) return read_flag(document, entry, &out->keep_velocity);
    dg_report(DG_ERROR_NOT_FOUND,
              "unknown key '%.64s'; a transition has from, to, duration, easing, path, clock, "
              "handover and keep_velocity",
              key);
    return dg_blame(entry->key, DG_ERROR_NOT_FOUND);
}

static dg_status read_rule(const dg_document *document, const yaml_node_t *row,
                           const dg_rigfile *file, dg_transition_rule *rule) {
    if (row->type != YAML_MAPPING_NODE) {
        return dg_refuse(row, "a transition",
                         "a mapping, such as {from: \"*\", to: shoulder, duration: 0.3s}");
    }
    dg_status status = DG_OK;
    for (size_t i = 0; status == DG_OK && i < dg_node_count(row); i++) {
        dg_entry entry;
        status = dg_map_entry(document, row, i, &entry);
        if (status == DG_OK) status = read_member(document, &entry, file, rule);
    }
    if (status != DG_OK || dg_map_find(document, row, "duration")) return status;
    dg_report(DG_ERROR_SYNTAX, "a transition needs a duration; 0 is a cut");
    dg_report_field("duration");
    return dg_blame(row, DG_ERROR_SYNTAX);
}

dg_status dg_rigfile_read_transitions(const dg_document *document, const yaml_node_t *node,
                                      dg_rigfile *file) {
    if (node->type != YAML_SEQUENCE_NODE && !dg_node_is_null(node)) {
        return dg_refuse(node, "transitions", "a list of rows, each starting with '- '");
    }
    for (size_t i = 0; i < dg_node_count(node); i++) {
        const yaml_node_t *row = dg_list_item(document, node, i);
        dg_transition_rule rule = {.from = "*", .to = "*"};
        dg_status status = read_rule(document, row, file, &rule);
        if (status != DG_OK) return status;
        status = dg_rigfile_add_transition(file, &rule, NULL);
        if (status == DG_ERROR_DUPLICATE) {
            const yaml_node_t *first =
                dg_list_item(document, node, dg_rigfile_find_pair(file, &rule));
            dg_report_more(", on line %zu", first->start_mark.line + 1);
        }
        if (status != DG_OK) return dg_blame(row, status);
    }
    return DG_OK;
}
