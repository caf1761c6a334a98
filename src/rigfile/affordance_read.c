// Reads an affordance file item by item, as the tables of keys say, converts each to the store's
// space, and publishes them all as one change.
#include "math/scalar.h"
#include "rigfile/affordance_keys.h"
#include "rigfile/file.h"
#include "rigfile/keys.h"

#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void restate_reals(dg_space_change change, const dg_member_key *key, double *numbers) {
    bool is_length = key->unit == DG_UNIT_LENGTH;
    if (key->count == 4) {
        dg_restate_turn(change, numbers);
    } else if (key->is_extent) {
        dg_restate_extent(change, numbers);
    } else if (key->count == 3) {
        (is_length ? dg_restate_point : dg_restate_direction)(change, numbers);
    } else if (is_length) {
        *numbers = dg_restate_length(change, *numbers);
    }
}

static void restate_member(dg_space_change change, const dg_member_key *key, void *item) {
    void *member = (char *)item + key->offset;
    if (key->type == DG_MEMBER_DOUBLES) restate_reals(change, key, member);
    if (key->type != DG_MEMBER_FLOATS) return;
    float *floats = member;
    double numbers[4] = {0};
    for (uint32_t i = 0; i < key->count; i++) numbers[i] = floats[i];
    restate_reals(change, key, numbers);
    // The store refuses anything near this large.
    for (uint32_t i = 0; i < key->count; i++)
        floats[i] = (float)dg_clamp(numbers[i], -FLT_MAX, FLT_MAX);
}

static void restate_sections(dg_space_change change, const dg_volume *volume) {
    for (uint32_t i = 0; i < volume->section_count; i++) {
        for (const dg_member_key *key = DG_SECTION_KEYS; key->name; key++)
            restate_member(change, key, (void *)&volume->sections[i]);
    }
}

// The item's sections are changed in place, so they must be its own.
static void restate_item(dg_space_change change, const dg_member_key *keys, void *item) {
    for (const dg_member_key *key = keys; key->name; key++) {
        if (key->type == DG_MEMBER_SECTIONS) {
            restate_sections(change, (void *)((char *)item + key->offset));
        } else {
            restate_member(change, key, item);
        }
    }
}

// Decimal or hexadecimal digits, read exactly: a double would lose the end of a large id.
static bool parse_whole(const char *text, uint64_t *out) {
    bool is_hex = text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
    if (is_hex) text += 2;
    const char *end = text + strspn(text, is_hex ? "0123456789abcdefABCDEF" : "0123456789");
    if (end == text) return false;
    // Programs that hold every number as a float write 7 as 7.0.
    if (!is_hex && *end == '.') end += 1 + strspn(end + 1, "0");
    errno = 0;
    *out = strtoull(text, NULL, is_hex ? 16 : 10);
    return *end == '\0' && errno == 0;
}

static dg_status read_whole(const dg_key_reader *reader, const yaml_node_t *node, const char *name,
                            uint64_t most, uint64_t *out) {
    const char *text = dg_node_text(node);
    if (text && parse_whole(text, out) && *out <= most) return DG_OK;
    return dg_key_refuse(reader, node, name,
                         most == UINT64_MAX ? "a whole number from 0 to 2^64 - 1"
                                            : "a whole number from 0 to 2^32 - 1");
}

static dg_status read_signed(const dg_key_reader *reader, const dg_entry *entry, int32_t *out) {
    const char *text = dg_node_text(entry->value);
    bool is_negative = text && *text == '-';
    uint64_t size = 0;
    if (!text || !parse_whole(text + is_negative, &size) ||
        size > (uint64_t)INT32_MAX + is_negative) {
        return dg_key_refuse(reader, entry->value, entry->name, "a whole number of 32 bits");
    }
    *out = (int32_t)(is_negative ? -(int64_t)size : (int64_t)size);
    return DG_OK;
}

static dg_status read_id_list(const dg_key_reader *reader, const dg_entry *entry, uint64_t *out) {
    for (size_t i = 0; i < dg_node_count(entry->value); i++) {
        const yaml_node_t *item = dg_list_item(reader->document, entry->value, i);
        DG_TRY(read_whole(reader, item, entry->name, UINT64_MAX, &out[i]));
    }
    return DG_OK;
}

static dg_status read_counted_ids(const dg_key_reader *reader, const dg_entry *entry,
                                  const uint64_t **list, uint32_t *count) {
    if (entry->value->type != YAML_SEQUENCE_NODE) {
        return dg_key_refuse(reader, entry->value, entry->name, "a list of ids");
    }
    *count = (uint32_t)dg_node_count(entry->value);
    uint64_t *ids = calloc((size_t)*count + 1, sizeof *ids);
    *list = ids;
    return ids ? read_id_list(reader, entry, ids) : dg_report_memory();
}

static dg_status read_reals(const dg_key_reader *reader, const dg_entry *entry,
                            const dg_member_key *key, void *member) {
    double numbers[4] = {0};
    DG_TRY(dg_key_read_numbers(reader, entry->value, key->name, key->unit, key->count, numbers));
    for (uint32_t i = 0; i < key->count; i++) {
        // The shortest text for the largest float is a little above it, and rounds down to it.
        if (fabs(numbers[i]) >= 0x1.ffffffp127)
            return dg_key_refuse(reader, entry->value, key->name, "smaller");
        if (key->type == DG_MEMBER_DOUBLES) {
            ((double *)member)[i] = numbers[i];
        } else {
            ((float *)member)[i] = (float)dg_clamp(numbers[i], -FLT_MAX, FLT_MAX);
        }
    }
    return DG_OK;
}

static dg_status read_derive(const dg_key_reader *reader, const dg_entry *entry,
                             dg_affordance *region) {
    bool is_wanted = false;
    dg_status status = dg_key_read_flag(reader, entry, &is_wanted);
    if (status != DG_OK || !is_wanted) return status;
    status = dg_affordance_derive(region, reader->space, NULL);
    return dg_blame(entry->value, status);
}

// Reads any member but sections.
static dg_status read_member(const dg_key_reader *reader, const yaml_node_t *node,
                             const dg_member_key *key, void *item) {
    dg_entry entry = {.name = key->name, .key = node, .value = node};
    void *member = (char *)item + key->offset;
    bool is_list = node->type == YAML_SEQUENCE_NODE && dg_node_count(node) == key->count;
    if (key->count == 2 && !is_list) return dg_key_refuse(reader, node, key->name, "two ids");
    if (key->count == 4 && !is_list) {
        dg_status status = dg_key_check_commas(reader, node, key->name, key->count);
        return status != DG_OK ? status : dg_key_refuse(reader, node, key->name, "[x, y, z, w]");
    }
    switch (key->type) {
    case DG_MEMBER_IDS:
        return key->count == 1 ? read_whole(reader, node, key->name, UINT64_MAX, member)
                               : read_id_list(reader, &entry, member);
    case DG_MEMBER_UNSIGNED: {
        uint64_t whole = 0;
        dg_status status = read_whole(reader, node, key->name, UINT32_MAX, &whole);
        *(uint32_t *)member = (uint32_t)whole;
        return status;
    }
    case DG_MEMBER_SIGNED: return read_signed(reader, &entry, member);
    case DG_MEMBER_WORD: return dg_key_read_word(reader, &entry, key->words, member);
    case DG_MEMBER_FLAG: return dg_key_read_flag(reader, &entry, member);
    case DG_MEMBER_ID_LIST:
        return read_counted_ids(reader, &entry, member, (void *)((char *)item + key->count_offset));
    case DG_MEMBER_DERIVE: return read_derive(reader, &entry, item);
    default: return read_reals(reader, &entry, key, member);
    }
}

static dg_status refuse_item_key(const dg_key_reader *reader, const dg_entry *entry,
                                 const dg_member_key *keys) {
    dg_status status = dg_key_refuse_unknown(reader, entry, "the keys are ");
    for (const dg_member_key *key = keys; key->name; key++) {
        dg_report_more("%s%s", key == keys ? "" : ", ", key->name);
    }
    return status;
}

// Checks that a node is a mapping with none but these keys, and with all that are required.
static dg_status check_item_keys(const dg_key_reader *reader, const yaml_node_t *node,
                                 const dg_member_key *keys) {
    const dg_document *document = reader->document;
    if (node->type != YAML_MAPPING_NODE) return dg_key_refuse(reader, node, "", "a mapping");
    dg_status status = DG_OK;
    for (dg_entry entry = {0}; dg_map_next(document, node, &entry, &status);) {
        const dg_member_key *key = keys;
        while (key->name && strcmp(key->name, entry.name) != 0) key++;
        if (!key->name) return refuse_item_key(reader, &entry, keys);
        if (key->is_of_box && dg_map_find(document, node, "sections")) {
            return dg_key_refuse(reader, entry.value, key->name, "left out, as there are sections");
        }
    }
    for (const dg_member_key *key = keys; status == DG_OK && key->name; key++) {
        if (!key->is_required || dg_map_find(document, node, key->name)) continue;
        return dg_report_at(node, DG_ERROR_SYNTAX, "%s needs the key '%s'", reader->item,
                            key->name);
    }
    return status;
}

static dg_status read_cross_sections(const dg_key_reader *owner, const yaml_node_t *list,
                                     dg_volume *volume) {
    if (list->type != YAML_SEQUENCE_NODE || dg_node_count(list) < 2) {
        return dg_key_refuse(owner, list, "sections", "a list of two or more");
    }
    volume->section_count = (uint32_t)dg_node_count(list);
    dg_cross_section *sections = calloc(volume->section_count, sizeof *sections);
    volume->sections = sections;
    if (!sections) return dg_report_memory();
    dg_key_reader reader = *owner;
    for (uint32_t i = 0; i < volume->section_count; i++) {
        (void)snprintf(reader.item, sizeof reader.item, "%.32s.sections[%u]", owner->item, i);
        const yaml_node_t *node = dg_list_item(reader.document, list, i);
        DG_TRY(check_item_keys(&reader, node, DG_SECTION_KEYS));
        for (const dg_member_key *key = DG_SECTION_KEYS; key->name; key++) {
            const yaml_node_t *value = dg_map_find(reader.document, node, key->name);
            if (value) DG_TRY(read_member(&reader, value, key, &sections[i]));
        }
    }
    return DG_OK;
}

// `item` comes with its defaults in the space of the text, and ends in the target space. Whether
// or not this succeeds, the caller frees its sections and lists of ids.
static dg_status read_affordance_item(const dg_key_reader *reader, const yaml_node_t *node,
                                      const dg_member_key *keys, void *item) {
    dg_status status = check_item_keys(reader, node, keys);
    for (const dg_member_key *key = keys; status == DG_OK && key->name; key++) {
        const yaml_node_t *value = dg_map_find(reader->document, node, key->name);
        if (!value) continue;
        void *member = (char *)item + key->offset;
        status = key->type == DG_MEMBER_SECTIONS ? read_cross_sections(reader, value, member)
                                                 : read_member(reader, value, key, item);
    }
    // Last, so that defaults and derived values are restated too.
    if (status == DG_OK) restate_item(dg_key_change(reader), keys, item);
    return status;
}

enum { CELL_LIST, PORTAL_LIST, REGION_LIST, LIST_COUNT };

static const dg_member_key TOP_KEYS[] = {{.name = "cells"},   {.name = "portals"},
                                         {.name = "regions"}, {.name = "version"},
                                         {.name = "space"},   {0}};

typedef struct item_lists {
    /// NULL for a list that the file lacks.
    const yaml_node_t *nodes[LIST_COUNT];
    uint32_t counts[LIST_COUNT];
    dg_cell *cells;
    dg_portal *portals;
    dg_affordance *regions;
} item_lists;

static dg_status find_item_lists(const dg_key_reader *reader, item_lists *lists) {
    const dg_document *document = reader->document;
    const yaml_node_t *root = document->root;
    dg_status status = dg_document_check_version(document, "a mapping with 'version' and 'cells'",
                                                 DG_AFFORDANCE_FILE_VERSION);
    if (status == DG_OK) status = check_item_keys(reader, root, TOP_KEYS);
    for (size_t i = 0; status == DG_OK && i < LIST_COUNT; i++) {
        const yaml_node_t *node = dg_map_find(document, root, TOP_KEYS[i].name);
        if (!node || dg_node_is_null(node)) continue;
        if (node->type != YAML_SEQUENCE_NODE) {
            return dg_refuse(node, TOP_KEYS[i].name, "a list");
        }
        lists->nodes[i] = node;
        lists->counts[i] = (uint32_t)dg_node_count(node);
    }
    return status;
}

// Reads an item, and has an empty store check it, so that a fault is placed at its own line.
static dg_status read_listed_item(dg_key_reader *reader, item_lists *lists, size_t list,
                                  uint32_t index, dg_affordances *scratch) {
    const dg_document *document = reader->document;
    const yaml_node_t *node = dg_list_item(document, lists->nodes[list], index);
    (void)snprintf(reader->item, sizeof reader->item, "%s[%u]", TOP_KEYS[list].name, index);
    dg_affordance_change alone = {.evicted_count = 1};
    if (list == CELL_LIST) {
        alone.put = (dg_affordance_set){.cells = &lists->cells[index], .cell_count = 1};
        alone.evicted = &lists->cells[index].id;
        DG_TRY(read_affordance_item(reader, node, DG_CELL_KEYS, &lists->cells[index]));
    } else if (list == PORTAL_LIST) {
        alone.put = (dg_affordance_set){.portals = &lists->portals[index], .portal_count = 1};
        alone.evicted = &lists->portals[index].id;
        DG_TRY(read_affordance_item(reader, node, DG_PORTAL_KEYS, &lists->portals[index]));
    } else {
        lists->regions[index] = dg_affordance_default(reader->space);
        alone.put = (dg_affordance_set){.regions = &lists->regions[index], .region_count = 1};
        alone.evicted = &lists->regions[index].id;
        DG_TRY(read_affordance_item(reader, node, DG_REGION_KEYS, &lists->regions[index]));
    }
    dg_status status = dg_affordances_publish(scratch, &alone, NULL);
    if (status != DG_OK) {
        const yaml_node_t *fault = dg_map_find(document, node, dg_last_error()->field);
        return dg_blame(fault ? fault : node, status);
    }
    alone.put = (dg_affordance_set){0};
    return dg_affordances_publish(scratch, &alone, NULL);
}

static dg_status read_item_lists(dg_key_reader *reader, item_lists *lists) {
    dg_affordances *scratch = NULL;
    dg_affordances_config config = dg_affordances_config_default(reader->target);
    dg_status status = dg_affordances_create(&scratch, &config, NULL);
    for (size_t list = 0; list < LIST_COUNT; list++) {
        for (uint32_t i = 0; status == DG_OK && i < lists->counts[list]; i++) {
            status = read_listed_item(reader, lists, list, i, scratch);
        }
    }
    dg_affordances_destroy(scratch);
    return status;
}

static uint64_t listed_id(const item_lists *lists, size_t list, uint32_t index) {
    if (list == CELL_LIST) return lists->cells[index].id;
    return list == PORTAL_LIST ? lists->portals[index].id : lists->regions[index].id;
}

// The store refuses a clash of ids or epochs by naming the id, which is the first number in its
// message. That is placed at the last item to have it.
static dg_status blame_named_item(const dg_document *document, const item_lists *lists,
                                  dg_status status) {
    if (status != DG_ERROR_DUPLICATE && status != DG_ERROR_STALE) return status;
    const char *message = dg_last_error()->message;
    uint64_t id = strtoull(message + strcspn(message, "0123456789"), NULL, 10);
    const yaml_node_t *last = NULL;
    for (size_t list = 0; list < LIST_COUNT; list++) {
        for (uint32_t i = 0; i < lists->counts[list]; i++) {
            if (listed_id(lists, list, i) != id) continue;
            const yaml_node_t *node = dg_list_item(document, lists->nodes[list], i);
            if (!last || node > last) last = node;
        }
    }
    return last ? dg_blame(last, status) : status;
}

static void free_item_lists(item_lists *lists) {
    for (uint32_t i = 0; lists->cells && i < lists->counts[CELL_LIST]; i++) {
        free((void *)lists->cells[i].volume.sections);
        free((void *)lists->cells[i].bodies);
    }
    for (uint32_t i = 0; lists->regions && i < lists->counts[REGION_LIST]; i++) {
        free((void *)lists->regions[i].volume.sections);
        free((void *)lists->regions[i].dependencies);
    }
    free(lists->cells);
    free(lists->portals);
    free(lists->regions);
}

static dg_status publish_document(dg_affordances *store, const dg_document *document) {
    dg_affordance_contents contents = {0};
    (void)dg_affordances_get_contents(store, &contents);
    dg_space text_space = contents.space;
    dg_key_reader reader = {.document = document, .space = &text_space, .target = &contents.space};
    item_lists lists = {0};
    DG_TRY(find_item_lists(&reader, &lists));
    DG_TRY(dg_read_stated_space(document, &contents.space, &text_space));
    const uint32_t *counts = lists.counts;
    lists.cells = calloc((size_t)counts[CELL_LIST] + 1, sizeof *lists.cells);
    lists.portals = calloc((size_t)counts[PORTAL_LIST] + 1, sizeof *lists.portals);
    lists.regions = calloc((size_t)counts[REGION_LIST] + 1, sizeof *lists.regions);
    dg_status status = lists.cells && lists.portals && lists.regions
                           ? read_item_lists(&reader, &lists)
                           : dg_report_memory();
    dg_affordance_change change = {.put = {lists.cells, lists.portals, lists.regions,
                                           counts[CELL_LIST], counts[PORTAL_LIST],
                                           counts[REGION_LIST]}};
    if (status == DG_OK) {
        status = dg_affordances_publish(store, &change, NULL);
        status = blame_named_item(document, &lists, status);
    }
    free_item_lists(&lists);
    return status;
}

dg_status dg_affordances_parse(dg_affordances *store, const char *text, size_t size,
                               const char *label, dg_error *error) {
    if (dg_is_null("store", store) || dg_is_null("text", text))
        return dg_end_call(error, DG_ERROR_ARGUMENT);

    dg_document document;
    dg_status status = dg_document_open(&document, text, size);
    if (status == DG_OK) {
        dg_document_fold_keys(&document);
        status = publish_document(store, &document);
        dg_document_close(&document);
    }
    if (status != DG_OK) dg_report_source(label ? label : "<text>");
    return dg_end_call(error, status);
}

dg_status dg_affordances_load(dg_affordances *store, const char *path, dg_error *error) {
    if (dg_is_null("store", store) || dg_is_null("path", path))
        return dg_end_call(error, DG_ERROR_ARGUMENT);
    char *text = NULL;
    size_t size = 0;
    dg_status status = dg_read_whole_file(path, &text, &size);
    if (status == DG_OK) status = dg_affordances_parse(store, text, size, path, NULL);
    free(text);
    return dg_end_call(error, status);
}
