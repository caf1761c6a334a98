// Reads a whole file: its bytes, its version, its space, and then each section. The `transitions`
// section is read here; the others have files of their own.
#include "rigfile/keys.h"
#include "rigfile/number.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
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

static dg_status read_word(const dg_key_reader *reader, const dg_entry *entry,
                           const char *(*word_for)(int32_t), int32_t *out) {
    const char *words[MOST_WORDS + 1] = {NULL};
    for (int32_t i = 0; i < MOST_WORDS && word_for(i); i++) words[i] = word_for(i);
    return dg_key_read_word(reader, entry, words, out);
}

static dg_status read_duration(const dg_document *document, const dg_entry *entry,
                               dg_transition *out) {
    dg_field field = {.name = entry->name, .type = DG_FIELD_FLOAT, .unit = DG_UNIT_TIME};
    double seconds = 0;
    DG_TRY(dg_value_read_scalar(document, entry->value, &field, &seconds));
    out->duration = (float)seconds;
    return dg_blame(entry->value, dg_transition_validate(out, NULL));
}

static dg_status read_rule_member(const dg_document *document, const dg_entry *entry,
                                  const dg_rigfile *file, dg_transition_rule *rule) {
    const dg_key_reader reader = {.document = document};
    const char *key = entry->name;
    dg_transition *out = &rule->transition;
    if (!strcmp(key, "from")) return read_end(entry, file, rule->from);
    if (!strcmp(key, "to")) return read_end(entry, file, rule->to);
    if (!strcmp(key, "duration")) return read_duration(document, entry, out);
    if (!strcmp(key, "easing")) return read_word(&reader, entry, dg_easing_name, &out->easing);
    if (!strcmp(key, "path")) return read_word(&reader, entry, dg_blend_path_name, &out->path);
    if (!strcmp(key, "clock")) return read_word(&reader, entry, dg_clock_name, &out->clock);
    if (!strcmp(key, "handover")) {
        return read_word(&reader, entry, dg_handover_name, &out->handover);
    }
    if (!strcmp(key, "keep_velocity")) return dg_key_read_flag(&reader, entry, &out->keep_velocity);
    return dg_key_refuse_unknown(
        &reader, entry,
        "a transition has from, to, duration, easing, path, clock, handover and keep_velocity");
}

static dg_status read_rule(const dg_document *document, const yaml_node_t *row,
                           const dg_rigfile *file, dg_transition_rule *rule) {
    if (row->type != YAML_MAPPING_NODE) {
        return dg_refuse(row, "a transition",
                         "a mapping, such as {from: \"*\", to: shoulder, duration: 0.3s}");
    }
    dg_status status = DG_OK;
    for (dg_entry entry = {0}; dg_map_next(document, row, &entry, &status);)
        status = read_rule_member(document, &entry, file, rule);
    if (status != DG_OK || dg_map_find(document, row, "duration")) return status;
    dg_report(DG_ERROR_SYNTAX, "a transition needs a duration; 0 is a cut");
    dg_report_field("duration");
    return dg_blame(row, DG_ERROR_SYNTAX);
}

// Reads the `transitions` section.
static dg_status read_transitions(const dg_document *document, const yaml_node_t *node,
                                  dg_rigfile *file) {
    if (node->type != YAML_SEQUENCE_NODE && !dg_node_is_null(node)) {
        return dg_refuse(node, "transitions", "a list of rows, each starting with '- '");
    }
    for (size_t i = 0; i < dg_node_count(node); i++) {
        const yaml_node_t *row = dg_list_item(document, node, i);
        dg_transition_rule rule = {.from = "*", .to = "*"};
        DG_TRY(read_rule(document, row, file, &rule));
        dg_status status = dg_rigfile_add_transition(file, &rule, NULL);
        if (status == DG_ERROR_DUPLICATE) {
            const yaml_node_t *first =
                dg_list_item(document, node, dg_rigfile_find_pair(file, &rule));
            dg_report_more(", on line %zu", first->start_mark.line + 1);
        }
        if (status != DG_OK) return dg_blame(row, status);
    }
    return DG_OK;
}

// Read in this order, wherever they stand in the file, so that one may refer to those before it.
static const struct section {
    const char *name;
    dg_status (*read)(const dg_document *document, const yaml_node_t *node, dg_rigfile *file);
    bool required;
} SECTIONS[] = {
    {"rigs", dg_rigfile_read_rigs, true},
    {"transitions", read_transitions, false},
    {"paths", dg_rigfile_read_paths, false},
    {"sequences", dg_rigfile_read_sequences, false},
};
enum { SECTION_COUNT = sizeof SECTIONS / sizeof *SECTIONS };

dg_status dg_document_check_version(const dg_document *document, const char *form, int newest) {
    if (!document->root) return dg_report(DG_ERROR_SYNTAX, "the file is empty");
    if (document->root->type != YAML_MAPPING_NODE)
        return dg_refuse(document->root, "the file", form);
    const yaml_node_t *node = dg_map_find(document, document->root, "version");
    if (!node) {
        return dg_report_at(document->root, DG_ERROR_SYNTAX, "the file needs the key 'version: %d'",
                            newest);
    }
    const char *text = dg_node_text(node);
    double version = 0;
    if (!text || !dg_quantity_parse(text, DG_UNIT_NONE, 1, &version) || version < 1 ||
        version != floor(version)) {
        return dg_refuse(node, "version", "a whole number, 1 or more");
    }
    if (version <= newest) return DG_OK;
    return dg_report_at(
        node, DG_ERROR_VERSION,
        "the file is version %.32s, but dollygrip %s reads up to version %d; it needs a "
        "newer dollygrip",
        text, dg_version(), newest);
}

static dg_status check_section_name(const dg_entry *entry) {
    if (strcmp(entry->name, "version") == 0 || strcmp(entry->name, "space") == 0) return DG_OK;
    for (size_t i = 0; i < SECTION_COUNT; i++) {
        if (strcmp(entry->name, SECTIONS[i].name) == 0) return DG_OK;
    }
    dg_report(DG_ERROR_NOT_FOUND,
              "unknown key '%.64s'; the top level of a rig file has 'version', 'space'",
              entry->name);
    for (size_t i = 0; i < SECTION_COUNT; i++) {
        const char *separator = i + 1 < SECTION_COUNT ? ", " : " and ";
        dg_report_more("%s'%s'", separator, SECTIONS[i].name);
    }
    return dg_blame(entry->key, DG_ERROR_NOT_FOUND);
}

static dg_status read_section(const dg_document *document, const struct section *section,
                              dg_rigfile *file) {
    const yaml_node_t *node = dg_map_find(document, document->root, section->name);
    if (node) return section->read(document, node, file);
    if (!section->required) return DG_OK;
    return dg_report_at(document->root, DG_ERROR_SYNTAX, "the file needs the key '%s'",
                        section->name);
}

static dg_status read_document(const dg_document *document, dg_rigfile *file) {
    // The version comes first: a newer file is likely to have keys that are unknown here.
    dg_status status = dg_document_check_version(document, "a mapping with 'version' and 'rigs'",
                                                 DG_RIGFILE_VERSION);
    for (dg_entry entry = {0}; dg_map_next(document, document->root, &entry, &status);)
        status = check_section_name(&entry);
    if (status == DG_OK) status = dg_read_stated_space(document, &file->space, &file->text_space);
    for (size_t i = 0; status == DG_OK && i < SECTION_COUNT; i++) {
        status = read_section(document, &SECTIONS[i], file);
    }
    return status;
}

dg_status dg_rigfile_parse(dg_rigfile **out, const char *text, size_t size, const char *label,
                           const dg_space *space, dg_error *error) {
    if (dg_is_null("out", out) || dg_is_null("text", text))
        return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_rigfile *file = NULL;
    dg_status status = dg_rigfile_create(&file, space, NULL);
    if (status != DG_OK) return dg_end_call(error, status);
    dg_document document;
    status = dg_document_open(&document, text, size);
    if (status == DG_OK) {
        dg_document_fold_keys(&document);
        status = read_document(&document, file);
        dg_document_close(&document);
    }
    if (status == DG_OK) {
        *out = file;
        return DG_OK;
    }
    dg_rigfile_destroy(file);
    dg_report_source(label ? label : "<text>");
    return dg_end_call(error, status);
}

// Stops once it is past the limit, which parsing then reports. The caller frees `*text`.
static dg_status read_stream(FILE *stream, char **text, size_t *size) {
    for (size_t capacity = 16384; *size <= DG_RIGFILE_MAX_BYTES; capacity *= 2) {
        char *larger = realloc(*text, capacity);
        if (!larger) return dg_report_memory();
        *text = larger;
        *size += fread(*text + *size, 1, capacity - *size, stream);
        if (ferror(stream)) return dg_report_about(DG_ERROR_IO, "path", "%s", strerror(errno));
        if (*size < capacity) break;
    }
    return DG_OK;
}

dg_status dg_read_whole_file(const char *path, char **text, size_t *size) {
    FILE *stream = dg_open_file(path);
    dg_status status = stream ? read_stream(stream, text, size)
                              : dg_report_about(DG_ERROR_IO, "path", "%s", strerror(errno));
    if (stream) (void)fclose(stream);
    if (status != DG_OK) dg_report_source(path);
    return status;
}

dg_status dg_rigfile_load(dg_rigfile **out, const char *path, const dg_space *space,
                          dg_error *error) {
    if (dg_is_null("out", out) || dg_is_null("path", path))
        return dg_end_call(error, DG_ERROR_ARGUMENT);
    char *text = NULL;
    size_t size = 0;
    dg_status status = dg_read_whole_file(path, &text, &size);
    if (status == DG_OK) status = dg_rigfile_parse(out, text, size, path, space, NULL);
    free(text);
    return dg_end_call(error, status);
}
