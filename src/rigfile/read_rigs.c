// Reads the `rigs` section. Its groups and fields are whatever the core's field table names.
#include "rigfile/keys.h"
#include "rigfile/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Longer than any field's name, so that a name which was cut short matches none.
enum { DOTTED_NAME_SIZE = 2 * DG_ERROR_FIELD_SIZE };

typedef struct given_field {
    const dg_field *field;
    const yaml_node_t *key, *value;
} given_field;

typedef struct listed_rig {
    dg_entry entry;
    /// The value of `extends` and the rig that it names, or NULL.
    const yaml_node_t *extends;
    struct listed_rig *base;
    bool is_read;
    dg_rig_def rig;
} listed_rig;

typedef struct rig_reader {
    const dg_space *space;
    listed_rig *listed;
    size_t listed_count;
    const dg_document *document;
    /// The rig being read.
    dg_rig_def rig;
    /// The fields that this rig has set so far, with room for all of them.
    given_field *given;
    uint32_t given_count;
} rig_reader;

static bool is_group(const char *name) {
    size_t length = strlen(name);
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        const char *field = dg_field_at(i)->name;
        if (strncmp(field, name, length) == 0 && field[length] == '.') return true;
    }
    return false;
}

static bool is_starting_point(const char *name) {
    return strcmp(name, "preset") == 0 || strcmp(name, "extends") == 0;
}

static void join_names(char out[DOTTED_NAME_SIZE], const char *group, const char *name) {
    (void)snprintf(out, DOTTED_NAME_SIZE, "%.63s%s%.63s", group, *group ? "." : "", name);
}

// A misspelt group is looked up with its first field, so that the nearest name is a whole one.
static dg_status refuse_unknown(const rig_reader *reader, const dg_entry *entry, const char *name) {
    bool has_fields = entry->value->type == YAML_MAPPING_NODE && dg_node_count(entry->value) > 0;
    char whole_name[DOTTED_NAME_SIZE];
    dg_entry first;
    if (has_fields && dg_map_entry(reader->document, entry->value, 0, &first) == DG_OK) {
        join_names(whole_name, name, first.name);
        name = whole_name;
    }
    const dg_field *field;
    (void)dg_rig_find_field(&reader->rig, name, &field, NULL);
    if (!strchr(name, '.')) {
        dg_report_more(" (A rig may also have 'preset' or 'extends'.)");
    }
    return dg_blame(entry->key, DG_ERROR_NOT_FOUND);
}

static dg_status read_field(rig_reader *reader, const dg_entry *entry, const char *name) {
    const dg_document *document = reader->document;
    const dg_field *field;
    if (dg_field_find(name, &field, NULL) != DG_OK) return refuse_unknown(reader, entry, name);
    for (uint32_t i = 0; i < reader->given_count; i++) {
        if (reader->given[i].field != field) continue;
        dg_status status = dg_refuse_repeat(entry->key, name, reader->given[i].key);
        dg_report_field(name);
        return status;
    }
    reader->given[reader->given_count++] = (given_field){field, entry->key, entry->value};
    return dg_value_read(document, entry->value, field, &reader->rig);
}

// A rig is the group whose name is "".
// NOLINTNEXTLINE(misc-no-recursion): bounded by the dots in a field's name.
static dg_status read_group(rig_reader *reader, const yaml_node_t *node, const char *group) {
    if (node->type != YAML_MAPPING_NODE && !dg_node_is_null(node)) {
        return dg_refuse(node, *group ? group : "a rig", "a mapping of fields, each 'name: value'");
    }
    dg_status status = DG_OK;
    for (dg_entry entry = {0}; dg_map_next(reader->document, node, &entry, &status);) {
        char name[DOTTED_NAME_SIZE];
        join_names(name, group, entry.name);
        if (is_starting_point(name)) continue;
        status = is_group(name) ? read_group(reader, entry.value, name)
                                : read_field(reader, &entry, name);
    }
    return status;
}

static dg_status start_from_preset(rig_reader *reader, const yaml_node_t *node) {
    dg_preset preset = DG_PRESET_THIRD_PERSON;
    if (node) {
        const char *name = dg_node_text(node);
        if (!name || !*name) return dg_refuse(node, "preset", "the name of a preset");
        char folded[DOTTED_NAME_SIZE];
        join_names(folded, "", name);
        dg_to_lower_case(folded);
        dg_status status = dg_preset_find(folded, &preset, NULL);
        if (status != DG_OK) return dg_blame(node, status);
    }
    return dg_rig_init(&reader->rig, preset, reader->space);
}

// A rule between fields is blamed on the last of them that the rig sets.
static const yaml_node_t *place_of_fault(const rig_reader *reader, const yaml_node_t *rig_name) {
    for (uint32_t i = reader->given_count; i-- > 0;) {
        if (strstr(dg_last_error()->message, reader->given[i].field->name))
            return reader->given[i].value;
    }
    return rig_name;
}

// The starting point comes first wherever it is written, so that the order of keys means nothing.
static dg_status start_rig(rig_reader *reader, const listed_rig *listed) {
    const dg_document *document = reader->document;
    const yaml_node_t *preset = dg_map_find(document, listed->entry.value, "preset");
    reader->given_count = 0;
    if (!listed->base) return start_from_preset(reader, preset);
    reader->rig = listed->base->rig;
    if (!preset) return DG_OK;
    return dg_report_at(listed->extends, DG_ERROR_SYNTAX,
                        "a rig has 'preset' or 'extends', not both");
}

static dg_status read_rig(rig_reader *reader, listed_rig *listed) {
    const dg_entry *entry = &listed->entry;
    DG_TRY(start_rig(reader, listed));
    DG_TRY(read_group(reader, entry->value, ""));
    dg_status status = dg_rig_validate(&reader->rig, NULL);
    if (status != DG_OK) return dg_blame(place_of_fault(reader, entry->key), status);

    listed->rig = reader->rig;
    memset(listed->rig.name, 0, sizeof listed->rig.name);
    memcpy(listed->rig.name, entry->name, strlen(entry->name));
    listed->is_read = true;
    return DG_OK;
}

// Reads a rig after those that it extends, which may stand anywhere in the file.
static dg_status read_with_bases(rig_reader *reader, listed_rig *listed) {
    while (!listed->is_read) {
        listed_rig *next = listed;
        for (size_t steps = 0; next->base && !next->base->is_read; steps++, next = next->base) {
            if (steps < reader->listed_count) continue;
            return dg_report_at(next->extends, DG_ERROR_SYNTAX,
                                "'%s' extends itself, directly or through other rigs",
                                next->entry.name);
        }
        DG_TRY(read_rig(reader, next));
    }
    return DG_OK;
}

static dg_status find_base(const rig_reader *reader, listed_rig *listed) {
    listed->extends = dg_map_find(reader->document, listed->entry.value, "extends");
    if (!listed->extends) return DG_OK;
    const char *name = dg_node_text(listed->extends);
    for (size_t i = 0; name && i < reader->listed_count; i++) {
        if (strcmp(name, reader->listed[i].entry.name) != 0) continue;
        listed->base = &reader->listed[i];
        return DG_OK;
    }
    return dg_refuse(listed->extends, "extends", "the exact name of another rig in this file");
}

static dg_status list_rigs(rig_reader *reader, const yaml_node_t *node) {
    const dg_document *document = reader->document;
    for (size_t i = 0; i < reader->listed_count; i++) {
        dg_entry *entry = &reader->listed[i].entry;
        DG_TRY(dg_map_entry(document, node, i, entry));
        DG_TRY(dg_blame(entry->key, dg_rigfile_check_name(entry->name)));
    }
    for (size_t i = 0; i < reader->listed_count; i++) DG_TRY(find_base(reader, &reader->listed[i]));
    return DG_OK;
}

dg_status dg_rigfile_read_rigs(const dg_document *document, const yaml_node_t *node,
                               dg_rigfile *file) {
    size_t count = dg_node_count(node);
    if (node->type != YAML_MAPPING_NODE || count == 0) {
        return dg_refuse(node, "rigs", "a mapping from names to at least one rig");
    }
    dg_status status = dg_rigfile_check_count("rigs", count, DG_RIGFILE_MAX_RIGS);
    if (status != DG_OK) return dg_blame(node, status);

    rig_reader reader = {.document = document, .space = &file->text_space, .listed_count = count};
    reader.listed = calloc(count, sizeof *reader.listed);
    reader.given = calloc(dg_field_count(), sizeof *reader.given);
    status = reader.listed && reader.given ? list_rigs(&reader, node) : dg_report_memory();
    for (size_t i = 0; status == DG_OK && i < count; i++) {
        listed_rig *listed = &reader.listed[i];
        status = read_with_bases(&reader, listed);
        if (status != DG_OK) break;
        status = dg_rigfile_add_rig(file, &listed->rig, NULL);
        if (status == DG_ERROR_ARGUMENT) {
            dg_report_more(", once it is converted from the file's space");
            status = dg_blame(listed->entry.key, status);
        }
    }
    free(reader.listed);
    free(reader.given);
    return status;
}
