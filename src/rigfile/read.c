// Reads a whole file: its bytes, its version, its space, and then each section.
#include "rigfile/file.h"
#include "rigfile/number.h"
#include "rigfile/stated_space.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Read in this order, wherever they stand in the file, so that one may refer to those before it.
static const struct section {
    const char *name;
    dg_status (*read)(const dg_document *document, const yaml_node_t *node, dg_rigfile *file);
    bool required;
} SECTIONS[] = {
    {"rigs", dg_rigfile_read_rigs, true},
    {"transitions", dg_rigfile_read_transitions, false},
    {"paths", dg_rigfile_read_paths, false},
    {"sequences", dg_rigfile_read_sequences, false},
};
enum { SECTION_COUNT = sizeof SECTIONS / sizeof *SECTIONS };

dg_status dg_document_check_version(const dg_document *document, int newest) {
    const yaml_node_t *node = dg_map_find(document, document->root, "version");
    if (!node) {
        dg_report(DG_ERROR_SYNTAX, "the file needs the key 'version: %d'", newest);
        return dg_blame(document->root, DG_ERROR_SYNTAX);
    }
    const char *text = dg_node_text(node);
    double version = 0;
    if (!text || !dg_quantity_parse(text, DG_UNIT_NONE, 1, &version) || version < 1 ||
        version != floor(version)) {
        return dg_refuse(node, "version", "a whole number, 1 or more");
    }
    if (version <= newest) return DG_OK;
    dg_report(DG_ERROR_VERSION,
              "the file is version %.32s, but dollygrip %s reads up to version %d; it needs a "
              "newer dollygrip",
              text, dg_version(), newest);
    return dg_blame(node, DG_ERROR_VERSION);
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
    dg_report(DG_ERROR_SYNTAX, "the file needs the key '%s'", section->name);
    return dg_blame(document->root, DG_ERROR_SYNTAX);
}

static dg_status read_document(const dg_document *document, dg_rigfile *file) {
    const yaml_node_t *root = document->root;
    if (!root) return dg_report(DG_ERROR_SYNTAX, "the file is empty");
    if (root->type != YAML_MAPPING_NODE) {
        return dg_refuse(root, "the file", "a mapping with 'version' and 'rigs'");
    }
    // The version comes first: a newer file is likely to have keys that are unknown here.
    dg_status status = dg_document_check_version(document, DG_RIGFILE_VERSION);
    for (size_t i = 0; status == DG_OK && i < dg_node_count(root); i++) {
        dg_entry entry;
        status = dg_map_entry(document, root, i, &entry);
        if (status == DG_OK) status = check_section_name(&entry);
    }
    if (status == DG_OK) status = dg_read_stated_space(document, &file->space, &file->text_space);
    for (size_t i = 0; status == DG_OK && i < SECTION_COUNT; i++) {
        status = read_section(document, &SECTIONS[i], file);
    }
    return status;
}

static dg_status parse_rigfile(dg_rigfile **out, const char *text, size_t size, const char *label,
                               const dg_space *space) {
    if (dg_is_null("out", out) || dg_is_null("text", text)) return DG_ERROR_ARGUMENT;
    dg_rigfile *file = NULL;
    dg_status status = dg_rigfile_create(&file, space, NULL);
    if (status != DG_OK) return status;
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
    return status;
}

dg_status dg_rigfile_parse(dg_rigfile **out, const char *text, size_t size, const char *label,
                           const dg_space *space, dg_error *error) {
    return dg_end_call(error, parse_rigfile(out, text, size, label, space));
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
    FILE *stream = fopen(path, "rb");
    if (!stream) return dg_report_about(DG_ERROR_IO, "path", "%s", strerror(errno));
    dg_status status = read_stream(stream, text, size);
    (void)fclose(stream);
    return status;
}

dg_status dg_rigfile_load(dg_rigfile **out, const char *path, const dg_space *space,
                          dg_error *error) {
    if (dg_is_null("out", out) || dg_is_null("path", path))
        return dg_end_call(error, DG_ERROR_ARGUMENT);
    char *text = NULL;
    size_t size = 0;
    dg_status status = dg_read_whole_file(path, &text, &size);
    if (status == DG_OK) {
        status = dg_rigfile_parse(out, text, size, path, space, NULL);
    } else {
        dg_report_source(path);
    }
    free(text);
    return dg_end_call(error, status);
}
