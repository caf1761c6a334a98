// Reads an affordance file, and publishes it as one change.
#include "rigfile/affordance_item.h"
#include "rigfile/stated_space.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
    if (!root) return dg_report(DG_ERROR_SYNTAX, "the file is empty");
    if (root->type != YAML_MAPPING_NODE) {
        return dg_refuse(root, "the file", "a mapping with 'version' and 'cells'");
    }
    dg_status status = dg_document_check_version(document, DG_AFFORDANCE_FILE_VERSION);
    if (status == DG_OK) status = dg_item_check_keys(reader, root, TOP_KEYS);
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
    dg_status status;
    if (list == CELL_LIST) {
        alone.put = (dg_affordance_set){.cells = &lists->cells[index], .cell_count = 1};
        alone.evicted = &lists->cells[index].id;
        status = dg_item_read(reader, node, DG_CELL_KEYS, &lists->cells[index]);
    } else if (list == PORTAL_LIST) {
        alone.put = (dg_affordance_set){.portals = &lists->portals[index], .portal_count = 1};
        alone.evicted = &lists->portals[index].id;
        status = dg_item_read(reader, node, DG_PORTAL_KEYS, &lists->portals[index]);
    } else {
        lists->regions[index] = dg_affordance_default(reader->space);
        alone.put = (dg_affordance_set){.regions = &lists->regions[index], .region_count = 1};
        alone.evicted = &lists->regions[index].id;
        status = dg_item_read(reader, node, DG_REGION_KEYS, &lists->regions[index]);
    }
    if (status != DG_OK) return status;
    status = dg_affordances_publish(scratch, &alone, NULL);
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
    dg_status status = find_item_lists(&reader, &lists);
    if (status == DG_OK) status = dg_read_stated_space(document, &contents.space, &text_space);
    if (status != DG_OK) return status;
    const uint32_t *counts = lists.counts;
    lists.cells = calloc((size_t)counts[CELL_LIST] + 1, sizeof *lists.cells);
    lists.portals = calloc((size_t)counts[PORTAL_LIST] + 1, sizeof *lists.portals);
    lists.regions = calloc((size_t)counts[REGION_LIST] + 1, sizeof *lists.regions);
    status = lists.cells && lists.portals && lists.regions ? read_item_lists(&reader, &lists)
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
    if (status == DG_OK) {
        status = dg_affordances_parse(store, text, size, path, NULL);
    } else {
        dg_report_source(path);
    }
    free(text);
    return dg_end_call(error, status);
}
